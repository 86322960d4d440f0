//! The players' money, the dice, the pot and the bank.

use std::cmp::Ordering;
use std::ops::Range;

use monopoly_core::{Money, PlayerId};
use monopoly_session::Message::*;
use ratatui::text::{Line, Span};

use super::dice::{DIE_COLUMNS, DIE_ROWS, Die, small_dice};
use super::draw_deeds;
use crate::names::Names;
use crate::playback::Scene;
use crate::theme;
use crate::widget::{Page, fit, width};

const NARROWEST_CASH_ENTRY: usize = 20;
const WIDEST_CASH_ENTRY: usize = 32;
/// A page with this many rows can spare some for dice with pips.
const TALL_PAGE: usize = 24;

/// Everyone's cash at the foot of `page`, under the dice, the pot and the bank's buildings.
pub(crate) fn draw_cash_and_dice(page: &mut Page<'_>, scene: &Scene<'_>, names: &Names) {
    let (has_large_dice, order) = (page.rows_left() >= TALL_PAGE, scene.view.turn_order());
    let rows = rows_of_cash(page, scene);
    let mut foot = page.bottom(rows_for_cash_and_dice(page, scene));
    foot.rule(if has_large_dice { Line::default() } else { small_dice(scene) }, bank(scene, names));
    if has_large_dice {
        for die in Die::all(scene) {
            foot.left(DIE_COLUMNS + 2).rows(die.large());
        }
    }
    let columns = order.chunks(rows);
    let each = ((foot.columns() + 2) / columns.len()).min(WIDEST_CASH_ENTRY);
    let gap = if each > NARROWEST_CASH_ENTRY { 2 } else { 1 };
    for column in columns {
        let entries =
            column.iter().map(|&player| cash_entry(scene, names, player, each.saturating_sub(gap)));
        foot.left(each).rows(entries);
    }
}

/// The rows that [`draw_cash_and_dice`] would take.
pub(crate) fn rows_for_cash_and_dice(page: &Page<'_>, scene: &Scene<'_>) -> usize {
    1 + rows_of_cash(page, scene).max(if page.rows_left() >= TALL_PAGE { DIE_ROWS } else { 0 })
}

fn rows_of_cash(page: &Page<'_>, scene: &Scene<'_>) -> usize {
    let large_dice = if page.rows_left() >= TALL_PAGE { Die::all(scene).len() } else { 0 };
    let room = page.columns().saturating_sub(large_dice * (DIE_COLUMNS + 2));
    scene.view.turn_order().len().div_ceil((room / NARROWEST_CASH_ENTRY).max(1))
}

/// What `player` is worth and why, as the heading of his deeds.
pub(crate) fn draw_assets(page: &mut Page<'_>, scene: &Scene<'_>, names: &Names, player: PlayerId) {
    let view = scene.view;
    let (cash, worth) = (view.cash(player), view.net_worth(player));
    let buildings = view.cost_of_buildings(view.deeds(player));
    let cards = view.jail_cards(player);
    let parts = [
        Some(HasCash { amount: scene.cash(player) }),
        Some(HasDeeds { amount: worth - cash - buildings }),
        (buildings > Money::ZERO).then_some(HasBuildings { amount: buildings }),
        (cards > 0).then_some(JailCards { count: cards.into() }),
        Some(IsWorth { amount: worth }),
    ]
    .map(|part| part.map(|part| names.words.say(part)));
    let owner = heading(names, player);
    // Where room is short the cash is left out first, since it is also shown under the dice.
    let some =
        |which: Range<usize>| Vec::from_iter(parts[which].iter().flatten().cloned()).join(", ");
    let fits = |assets: &String| owner.width() + width(assets) + 3 <= page.columns();
    let assets =
        [0..5, 1..5, 1..4, 3..5, 4..5].map(some).into_iter().find(fits).unwrap_or_default();
    page.rule(owner, assets);
}

/// Everyone's deeds, for a screen that is wide enough to have them beside the board.
pub(super) fn draw_all_holdings(mut page: Page<'_>, scene: &Scene<'_>, names: &Names) {
    let view = scene.view;
    let still_in = || view.turn_order().iter().copied().filter(|&player| view.is_in(player));
    let rows_at = |across: usize| -> usize {
        still_in().map(|player| view.deeds(player).len().div_ceil(across) + 1).sum()
    };
    let across = (1..=3).find(|&across| rows_at(across) <= page.rows_left()).unwrap_or(3);
    let gap = usize::from(rows_at(across) + view.players_in().len() <= page.rows_left());
    for player in still_in() {
        page.rule(
            heading(names, player),
            names.words.say(IsWorth { amount: view.net_worth(player) }),
        );
        let rows = view.deeds(player).len().div_ceil(across);
        draw_deeds(page.top(rows), view, names, player);
        page.top(gap);
    }
}

fn heading(names: &Names, player: PlayerId) -> Line<'static> {
    Line::from(vec![names.token(player), " ".into(), names.coloured_name(player)])
}

fn cash_entry(scene: &Scene<'_>, names: &Names, player: PlayerId, columns: usize) -> Line<'static> {
    if !scene.view.is_in(player) {
        let name = fit(names.name(player), columns.saturating_sub(8));
        return Line::styled(format!("    {name} {IsOut}"), theme::FAINT);
    }
    let cash = format!(" {}", names.words.money(scene.cash(player)));
    let name = format!(" {}", fit(names.name(player), columns.saturating_sub(4 + width(&cash))));
    let cash_style = match scene.trend(player) {
        Ordering::Greater => theme::GOOD,
        Ordering::Less => theme::BAD,
        Ordering::Equal => theme::STRONG,
    };
    let name = Span::styled(name, theme::player(player));
    Line::from(vec![names.token(player), name, Span::styled(cash, cash_style)])
}

fn bank(scene: &Scene<'_>, names: &Names) -> String {
    let view = scene.view;
    if view.ruleset().is_simple() {
        return String::new();
    }
    let pot =
        view.settings().free_parking.then(|| names.words.say(PotHolds { amount: view.pot() }));
    let houses = view.houses_in_bank().map(|left| Houses { count: left.into() }.to_string());
    let hotels = view.hotels_in_bank().map(|left| Hotels { count: left.into() }.to_string());
    let stock = names
        .words
        .series(houses.into_iter().chain(hotels))
        .map(|text| BankHolds { text }.to_string());
    pot.into_iter().chain(stock).collect::<Vec<_>>().join("  ")
}
