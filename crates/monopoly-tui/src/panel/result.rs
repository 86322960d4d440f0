//! The end of a game: who won, who had luck, and how everyone's fortune went.

use std::cmp::Reverse;

use monopoly_core::{Ending, Luck, Money, Outcome, PlayerId, View};
use monopoly_session::Message::*;
use ratatui::text::{Line, Span};

use super::RoundChart;
use crate::shown_game::ShownGame;
use crate::theme;
use crate::widget::{Page, fit};

type Samples = [(u64, Vec<Money>)];

const NAME_COLUMNS: usize = 16;

pub(crate) fn draw_result(
    mut page: Page<'_>,
    shown: &ShownGame,
    outcome: &Outcome,
    has_colour: bool,
) {
    let (view, names) = (shown.view(), &shown.names);
    let samples = shown.history.until(view);
    page.paragraph(Line::styled(
        names.words.outcome(outcome),
        theme::player(outcome.winner).bold(),
    ));
    page.row("");

    let mut ranked = view.turn_order().to_vec();
    ranked.sort_by_key(|&player| {
        let standing = (view.is_in(player), view.net_worth(player), last_round(&samples, player));
        Reverse((player == outcome.winner, standing))
    });
    page.rows(ranked.iter().map(|&player| standing(shown, &samples, player)));
    page.row("");
    page.rule(NetWorthByRound.to_string(), "");
    // The winner's line is drawn last, over the others.
    ranked.reverse();
    draw_chart(page, shown, &samples, ranked, has_colour);
}

/// What ended the game, in a few words.
pub(crate) fn ending(view: View<'_>, outcome: &Outcome) -> String {
    let settings = view.settings();
    let ending = match outcome.ending {
        Ending::RoundLimit => AtRoundLimit { count: settings.max_rounds.into() },
        Ending::TimeLimit => AtTimeLimit { count: settings.time_limit.into() },
        Ending::Bankruptcy => AtBankruptcies { count: settings.bankruptcies_to_end.into() },
        Ending::Stopped => WhenStopped,
        _ => OnePlayerLeft,
    };
    ending.to_string()
}

/// The last sampled round at whose end `player` was worth anything.
fn last_round(samples: &Samples, player: PlayerId) -> u64 {
    let last = samples.iter().rfind(|(_, worths)| worths[player.index()] > Money::ZERO);
    last.map_or(0, |&(round, _)| round)
}

fn standing(shown: &ShownGame, samples: &Samples, player: PlayerId) -> Line<'static> {
    let (view, names) = (shown.view(), &shown.names);
    let best = samples.iter().map(|(_, worths)| worths[player.index()]).max().unwrap_or_default();
    let worth = IsWorth { amount: view.net_worth(player) };
    let fate = names.words.say(if view.is_in(player) { worth } else { WasWorth { amount: best } });
    let luck = match shown.session.game().game().seat(player).luck() {
        Luck::NONE => Span::styled(FairDice, theme::FAINT),
        luck if luck > Luck::NONE => Span::styled(GoodLuck { text: luck.to_string() }, theme::GOOD),
        luck => Span::styled(BadLuck { text: luck.to_string() }, theme::BAD),
    };
    let name = format!(" {} ", fit(names.name(player), NAME_COLUMNS));
    let name = Span::styled(name, theme::player(player));
    Line::from(vec![names.token(player), name, format!("{fate:<30} ").into(), luck])
}

fn draw_chart(
    page: Page<'_>,
    shown: &ShownGame,
    samples: &Samples,
    players: Vec<PlayerId>,
    has_colour: bool,
) {
    let all = samples.iter().flat_map(|(_, worths)| worths.iter().copied());
    let (most, names) = (all.max().unwrap_or_default().max(Money::ONE), &shown.names);
    let labels = [Money::ZERO, most.half(), most].map(|amount| names.words.money(amount));
    let sample = |(round, worths): &(u64, Vec<Money>)| {
        (*round, worths.iter().map(|worth| worth.to_f64()).collect())
    };
    let (samples, most) = (samples.iter().map(sample).collect(), most.to_f64());
    RoundChart { names, samples, players, most, labels, marked: None, has_colour }.draw(page);
}
