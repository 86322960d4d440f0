//! Where everyone stands.

use monopoly_core::{Level, PlayerId, Square, View};
use serde_json::{Map, Value, json};

use crate::{Cell, Column, Commentary, Table, counted};

/// `names` are the players' own, in seat order.
pub(super) fn to_json(view: View<'_>, names: &[String]) -> Value {
    let entry = |(player, name): (PlayerId, &String)| {
        let deeds = view.deeds(player);
        let level = |street: Square| (street.index().to_string(), json!(view.level(street)));
        json!({
            "name": name,
            "cash": view.cash(player),
            "square": view.square(player),
            "in_jail": view.is_in_jail(player),
            "jail_cards": view.jail_cards(player),
            "bankrupt": !view.is_in(player),
            "owns": deeds,
            "mortgaged": deeds & view.mortgaged(),
            "houses": (deeds & view.built()).iter().map(level).collect::<Map<_, _>>(),
        })
    };
    let players: Vec<Value> = view.players().iter().zip(names).map(entry).collect();
    let winner = view.outcome().and_then(|outcome| names.get(outcome.winner.index()));
    json!({ "players": players, "pot": view.pot(), "winner": winner })
}

/// A table of everyone's cash, place and holdings.
pub fn to_text(view: View<'_>, words: &Commentary) -> String {
    let mut table = Table::new([
        Column::left("Player"),
        Column::right("Cash"),
        Column::right("Worth"),
        Column::left("Where"),
        Column::left("Holds").wrapped(30),
    ]);
    for player in view.players() {
        let place = match (view.is_in(player), view.is_in_jail(player)) {
            (false, _) => "bankrupt".into(),
            (_, true) => "in jail".into(),
            _ => words.square(view.square(player)),
        };
        let cards = view.jail_cards(player);
        let deeds = view.deeds(player).iter().map(|deed| holding(view, words, deed));
        let holds: Vec<_> = deeds.chain((cards > 0).then(|| counted(cards, "jail card"))).collect();
        table.row([
            Cell::text(words.name(player)),
            Cell::money(view.ruleset(), view.cash(player)),
            Cell::money(view.ruleset(), view.net_worth(player)),
            Cell::text(place),
            Cell::text(holds.join(", ")),
        ]);
    }
    let pot = format!("\nThe pot holds {}.\n", words.money(view.pot()));
    table.text() + if view.settings().free_parking { &pot } else { "" }
}

fn holding(view: View<'_>, words: &Commentary, deed: Square) -> String {
    match view.level(deed) {
        _ if view.mortgaged().contains(deed) => format!("{} (mortgaged)", words.square(deed)),
        Level::BARE => words.square(deed),
        level => format!("{} ({level})", words.square(deed)),
    }
}
