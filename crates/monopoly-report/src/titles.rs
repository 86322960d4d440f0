//! What the editions and the presets are called.

use monopoly_core::{Deck, Preset, Ruleset};

/// The name of the built-in edition whose board `rules` have. Files give the rules a name of their
/// own, so editions that share a board are told apart by their cards.
pub fn built_in_edition(rules: &Ruleset) -> Option<&'static str> {
    let likeness = |&name: &&'static str| {
        let edition = Ruleset::named(name)?;
        let is_alike = edition.board() == rules.board() || edition.is_simple() && rules.is_simple();
        let has_its_cards = edition.cards(Deck::Chance) == rules.cards(Deck::Chance);
        is_alike.then_some((name, (has_its_cards, name == rules.name())))
    };
    // Of equals the last is taken, and the older editions come first.
    let alike = Ruleset::BUILT_IN.iter().rev().filter_map(likeness);
    alike.max_by_key(|&(_, likeness)| likeness).map(|(name, _)| name)
}

/// The title of the edition that `rules` are, and a line about it.
pub fn of_edition(rules: &Ruleset) -> (&'static str, &'static str) {
    const NATIONAL: &str = "Its own streets, in euros, with today's cards and the printed rules.";
    let Some(name) = built_in_edition(rules) else {
        return ("Your own edition", "The board in your own files.");
    };
    match name {
        "simple" => ("The simple game", "One die, and nothing to do but buy."),
        "uk" => ("UK edition", "London, with the cards and the rules of the DOS game."),
        "usa" => ("USA edition", "Atlantic City as sold before 2008, with the DOS game's rules."),
        "uk-modern" => ("Modern UK edition", "London, with today's cards and the printed rules."),
        "usa-modern" => {
            ("Modern USA edition", "Atlantic City, with today's cards and the printed rules.")
        }
        "germany" => ("German edition", NATIONAL),
        "france" => ("French edition", NATIONAL),
        "spain" => ("Spanish edition", NATIONAL),
        "italy" => ("Italian edition", NATIONAL),
        "netherlands" => ("Dutch edition", NATIONAL),
        _ => ("Another edition", ""),
    }
}

/// The title of `preset`.
pub fn of_preset(preset: Preset) -> &'static str {
    match preset {
        Preset::Dos => "DOS rules",
        Preset::Printed => "Printed rules",
        Preset::SpeedDie => "Speed Die",
        Preset::Short => "Short game",
        Preset::ShortClassic => "Classic short game",
        Preset::Timed => "Timed game",
        Preset::Family => "Family rules",
        newer => newer.name(),
    }
}
