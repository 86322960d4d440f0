//! Boards of any size and layout, and amounts in any currency.

use insta::assert_snapshot;
use monopoly_core::{
    Board, Deck, Deed, Level, Money, Position, Ruleset, Set, Setup, Space, SpaceKind, Square,
};

use crate::rig::*;

/// A classic board of that size, with a street on every other square and in every corner that it
/// can be. Square N is called `SqN`, and its amounts are the usual ones `times` over.
fn rules_of_size(size: usize, times: i64) -> Ruleset {
    let money = |amount: i64| Money::new(amount * times);
    let street =
        |set| Deed::street(set, money(100), [6, 30, 90, 270, 400, 550].map(money), money(50));
    let kind = |index: usize| match index {
        0 => SpaceKind::Go,
        1 => SpaceKind::Jail,
        _ if index.is_multiple_of(2) => SpaceKind::Deed(street(Set::ALL[(index - 2) / 8])),
        _ => SpaceKind::FreeParking,
    };
    let board = Board::new((0..size).map(|index| Space::new(format!("Sq{index}"), kind(index))));
    let rules = Ruleset::uk().edit().board(board.unwrap()).currency("€");
    rules.cards(Deck::Chance, []).cards(Deck::Chest, []).build().unwrap()
}

fn playing(rules: &Ruleset, position: Position) -> Rig {
    let mut rig = Rig::new(&[]);
    rig.app.start(&Setup::new(rules).from_position(position), &ann_and_bo()).unwrap();
    rig.settle();
    rig
}

#[test]
fn every_square_of_any_classic_board_is_named_on_a_screen_of_any_size() {
    for size in 2..=Square::LIMIT {
        let rig = playing(&rules_of_size(size, 1), Position::new([with(100), with(100)]));
        for (width, height) in [(80, 24), (100, 30), (120, 24), (220, 66)] {
            let screen = rig.screen_of(width, height);
            let words: Vec<&str> = screen.split(|letter: char| !letter.is_alphanumeric()).collect();
            // The tokens may cover the name of Go.
            let missing = (1..size).find(|index| !words.contains(&format!("Sq{index}").as_str()));
            assert_eq!(missing, None, "a board of {size}:\n{screen}");
            assert!(screen.contains("Ann, your throw."), "a board of {size}:\n{screen}");
        }
    }
}

/// Ann has built on the first four streets and the last three, and Bo has mortgaged one.
fn built_up(size: usize, times: i64) -> Rig {
    let (first, last) = ([2, 4, 6, 8].map(Square::new), [58, 60, 62].map(Square::new));
    let last: Vec<Square> = last.into_iter().filter(|square| square.index() < size).collect();
    let ann = with(1500 * times).on(Square::new(4)).owning(first).built(first, Level::new(3));
    let ann = last.iter().fold(ann, |ann, &street| ann.owning(street).built(street, Level::new(4)));
    let bo = with(1500 * times).on(Square::new(12)).owning(Square::new(10));
    playing(&rules_of_size(size, times), Position::new([ann, bo.mortgaging(Square::new(10))]))
}

#[test]
fn the_longest_board_on_the_smallest_screen() {
    assert_snapshot!(built_up(64, 1).screen());
}

#[test]
fn a_short_board_with_amounts_in_millions() {
    let mut rig = built_up(13, 10_000);
    assert_snapshot!(rig.screen());
    rig.keys("b").shows("€2,700,000 → €4,000,000").shows("€500,000");
    rig.keys("Esc c").shows("€5,500,000");
}

#[test]
fn with_three_houses_to_a_hotel_there_is_no_fourth_house() {
    let ann = with(900).on(MAYFAIR).owning(DARK_BLUE).built(DARK_BLUE, Level::new(3));
    let mut rig = Rig::new(&[("houses_per_hotel", "3")]).seat(&ann_and_bo(), [ann, with(0)], &[]);
    rig.keys("c").shows("with 3 houses").shows("with a hotel").hides("4 houses");
    rig.keys("Esc b").shows("£1,400 → £2,000");
}
