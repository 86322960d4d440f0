//! Fitting an edition's cards and rules to the user's own board.

use std::path::Path;

use monopoly_core::{Board, Card, Deck, Effect, Ruleset, Setting, SettingValue, SpaceKind};

use crate::cards::missing_square;
use crate::{Diagnostic, Origin, SettingsFile};

/// Each rule that does nothing without a kind of square, and that square's name.
const RULES_WITH_SQUARES: [(Setting, SpaceKind, &str); 4] = [
    (Setting::FreeParking, SpaceKind::FreeParking, "Free Parking"),
    (Setting::IncomeTax, SpaceKind::IncomeTax, "an income tax square"),
    (Setting::IncomeTaxPercent, SpaceKind::IncomeTax, "an income tax square"),
    (Setting::SuperTax, SpaceKind::SuperTax, "a super tax square"),
];

/// A built-in card that the board has no place for.
pub(super) struct LeftOut {
    deck: Deck,
    /// The square that it needs, in words.
    needs: String,
}

/// The two decks for `board`: the user's `own`, or else the edition's cards that the board has
/// squares for. A deck without a square to draw it on is empty.
pub(super) fn decks(
    edition: &Ruleset,
    board: &Board,
    own: [Option<Vec<Card>>; 2],
) -> ([Vec<Card>; 2], Vec<LeftOut>) {
    let [own_chance, own_chest] = own;
    let mut own_cards = own_chest.iter().flatten();
    let has_chance = own_chance.is_some()
        || has_square(board, SpaceKind::Card(Deck::Chance))
        || own_cards.any(|card| matches!(card.effect(), Effect::FineOrChance(_)));
    let mut left_out = Vec::new();
    let mut built_in = |deck: Deck, is_drawn: bool| {
        let fits = |card: &&Card| {
            let needs = match card.effect() {
                Effect::FineOrChance(_) if !has_chance => Some("Chance".into()),
                effect => missing_square(effect, board),
            };
            needs.map(|needs| left_out.push(LeftOut { deck, needs })).is_none()
        };
        edition.cards(deck).iter().filter(|_| is_drawn).filter(fits).cloned().collect()
    };
    let own = |cards| reworded(cards, board, edition.currency());
    let has_chest = has_square(board, SpaceKind::Card(Deck::Chest));
    let chance = own_chance.map_or_else(|| built_in(Deck::Chance, has_chance), own);
    let chest = own_chest.map_or_else(|| built_in(Deck::Chest, has_chest), own);
    ([chance, chest], left_out)
}

/// `cards` from a file, where any that were exported from an edition name the squares of `board`.
fn reworded(cards: Vec<Card>, board: &Board, currency: &str) -> Vec<Card> {
    let editions = Ruleset::BUILT_IN.iter().filter_map(|name| Ruleset::named(name));
    editions.fold(cards, |cards, edition| {
        let parts = edition.edit().cards(Deck::Chance, cards.clone()).cards(Deck::Chest, []);
        let rules = parts.board(board.clone()).currency(currency).build();
        rules.map_or(cards, |rules| rules.cards(Deck::Chance).to_vec())
    })
}

fn has_square(board: &Board, kind: SpaceKind) -> bool {
    board.spaces().iter().any(|space| *space.kind() == kind)
}

/// What needs a square that the board in `path` lacks.
pub(super) fn warnings(
    settings: &SettingsFile,
    left_out: &[LeftOut],
    path: &Path,
) -> Vec<Diagnostic> {
    let cards = |deck: Deck| {
        let cards = left_out.iter().filter(|card| card.deck == deck);
        let mut needs: Vec<&str> = cards.clone().map(|card| card.needs.as_str()).collect();
        needs.dedup();
        let (count, needs) = (Some(cards.count()).filter(|&count| count > 0)?, needs.join(", "));
        let message = format!("lacks {needs}, so the {deck} deck loses {count} of its cards");
        let file = if deck == Deck::Chance { "CHANCE.CFG" } else { "CHEST.CFG" };
        let folder = settings.caller.option("config-dir");
        let help = format!("give the board cards of its own in {file}, in the `{folder}`");
        Some(Diagnostic::warning(path, message).with_help(help))
    };
    let rules = settings.rules();
    let rule = |(setting, kind, square): (Setting, SpaceKind, &str)| {
        let value = rules.settings().get(setting);
        // An export lists every setting, so only one that was changed shows a wish.
        let is_wanted = *settings.origin(setting.key()) != Origin::Default
            && value != Ruleset::uk().settings().get(setting)
            && value != SettingValue::Flag(false);
        let message = format!("lacks {square}, so `{setting}` does nothing");
        (is_wanted && !has_square(rules.board(), kind)).then(|| Diagnostic::warning(path, message))
    };
    Deck::ALL
        .into_iter()
        .filter_map(cards)
        .chain(RULES_WITH_SQUARES.into_iter().filter_map(rule))
        .collect()
}
