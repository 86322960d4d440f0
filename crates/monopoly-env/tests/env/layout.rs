//! Trained policies depend on every index and every number. A change here needs a new `VERSION`.

use monopoly_core::{Board, Money, Ruleset};
use monopoly_env::{Encoding, Features, VERSION};

#[test]
fn the_actions_and_the_features_are_those_of_their_version() {
    let encoding = Encoding::new(Ruleset::uk().board(), true);
    let actions = encoding.actions().names().iter().enumerate();
    let lines: Vec<String> = [format!("version {VERSION}")]
        .into_iter()
        .chain(actions.map(|(index, name)| format!("action {index} {name}")))
        .chain(encoding.features().blocks().map(|(name, at)| format!("features {at:?} {name}")))
        .chain([format!("questions {}", Features::QUESTIONS.join(" "))])
        .collect();
    assert_eq!(lines, Vec::from_iter(include_str!("version_0.txt").lines()));
}

#[test]
fn every_edition_has_the_same_shapes() {
    for name in Ruleset::BUILT_IN {
        let encoding = Encoding::new(Ruleset::named(name).unwrap().board(), true);
        assert_eq!((encoding.actions().len(), encoding.features().len()), (276, 537), "{name}");
    }
}

#[test]
fn the_largest_board_has_a_longer_table() {
    let board = Board::from_prices_and_rents(vec![(Money::new(100), Money::new(10)); 64]).unwrap();
    let encoding = Encoding::new(&board, true);
    assert_eq!(encoding.actions().len(), 68 + 6 * board.deeds().len() + 64);
    assert_eq!(encoding.actions().names().last().unwrap(), "advance 63");
}
