//! The two decks.

use monopoly_core::{Deck, Ruleset};
use serde_json::{Value, json};

use super::{Sheet, joined};
use crate::{Cell, Column, Commentary, Table};

/// Every card, with its text and what it really does.
pub fn cards(rules: &Ruleset) -> Sheet {
    let words = Commentary::new(rules, [""; 0]);
    let mut table = Table::new([
        Column::left("Deck").key("deck"),
        Column::right("#").key("index"),
        Column::left("Text").key("text").wrapped(36),
        Column::left("Effect").key("effect").wrapped(30),
    ]);
    let [chance, chest] = [(Deck::Chance, "Chance"), (Deck::Chest, "Chest")].map(|(deck, name)| {
        let mut listed: Vec<Value> = Vec::new();
        for (index, card) in rules.cards(deck).iter().enumerate() {
            let (text, does) = (card.text(), words.effect(card.effect()));
            table.row([Cell::text(name), Cell::count(index), Cell::text(&text), Cell::text(&does)]);
            let told = json!({ "index": index, "text": text, "effect": does });
            listed.push(joined([told, json!(card.effect())]));
        }
        listed
    });
    let has_none = chance.is_empty() && chest.is_empty();
    let sheet = Sheet::around("", &table, "", json!({ "chance": chance, "chest": chest }));
    if has_none { Sheet { text: "This game has no cards.\n".into(), ..sheet } } else { sheet }
}
