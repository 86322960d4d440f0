//! Starting from a position, and refusing those that the rules cannot reach.

use monopoly_core::{Level, PlayerPosition, Position, Setup, SetupError};

use crate::story::*;

#[test]
fn a_position_is_laid_out_as_described() {
    let scene = uk().set("free_parking", "yes").cash(ANN, 77).on(ANN, BOW_STREET).next(BO);
    let scene = scene.built(ANN, DARK_BLUE, [4, 5]).mortgaged(ANN, KINGS_CROSS);
    let scene = scene.in_jail_after(BO, 2).jail_cards(BO, 2);
    let mut game =
        scene.with(|position| (position.round, position.pot) = (9, Some(money(5)))).start();
    assert_eq!(game.asked(), (BO, Question::InJail));
    let view = game.view();
    assert_eq!(
        (game.cash(ANN), view.square(ANN), game.levels(DARK_BLUE)),
        (77, BOW_STREET, [4, 5])
    );
    assert_eq!((view.square(BO), view.jail_misses(BO), view.jail_cards(BO)), (JAIL, 2, 2));
    assert_eq!((view.round(), view.pot(), view.mortgaged()), (9, money(5), KINGS_CROSS.into()));
    assert_eq!((view.houses_in_bank(), view.hotels_in_bank()), (Some(28), Some(11)));
}

#[test]
fn players_in_a_position_have_passed_go_and_are_dealt_nothing() {
    let scene = uk().set("lap_before_buying", "yes").set("quick_game", "yes").dice([(2, 3)]);
    assert_eq!(scene.after([Throw, Buy]).view().unowned().len(), 27);
}

fn just_landed_on(square: Square) -> Scene {
    uk().on(ANN, square).with(|position| position.landed = true)
}

#[test]
fn a_player_who_has_just_landed_settles_his_square_and_does_not_throw() {
    assert_eq!(just_landed_on(MAYFAIR).start().asked(), (ANN, Question::Buy(MAYFAIR)));
    assert!(just_landed_on(GO_TO_JAIL).after_turn().view().is_in_jail(ANN));
    let game = just_landed_on(INCOME_TAX).after_turn();
    assert_eq!((game.cash(ANN), game.throws_of(ANN), game.on_turn()), (1300, vec![], BO));
}

#[test]
fn a_landing_on_a_utility_throws_for_its_rent() {
    let game = just_landed_on(WATER_WORKS).owns(BO, WATER_WORKS).dice([(4, 4)]).after_turn();
    assert_eq!((game.cash(BO), game.on_turn()), (1532, BO));
}

#[track_caller]
fn assert_refused(scene: Scene, reason: &str) {
    let refusal = scene.try_start().err().expect("the position was accepted").to_string();
    assert!(refusal.contains(reason), "{refusal}");
}

#[test]
fn impossible_deeds_are_refused_with_the_reason() {
    assert_refused(uk().owns(ANN, MAYFAIR).owns(BO, MAYFAIR), "Mayfair has two owners");
    assert_refused(uk().owns(ANN, INCOME_TAX), "Income Tax cannot be owned");
    assert_refused(uk().owns(ANN, Square::new(50)), "square 50 cannot be owned");
    assert_refused(uk().player(ANN, |she| she.mortgaging(MAYFAIR)), "does not own it");
    assert_refused(simple().mortgaged(ANN, GO), "cannot be mortgaged in the simple game");
}

#[test]
fn impossible_buildings_are_refused_with_the_reason() {
    assert_refused(uk().built(ANN, BROWN, [2, 0]), "Old Kent Road is built unevenly");
    assert_refused(uk().built(ANN, BROWN, [3, 5]), "Whitechapel Road is built unevenly");
    assert_refused(uk().built(ANN, [MAYFAIR], [1]), "without the whole set");
    assert_refused(uk().built(ANN, UTILITIES, [1, 1]), "cannot be built on");
    assert_refused(uk().built(ANN, BROWN, [1, 0]).mortgaged(ANN, BROWN[1]), "has a mortgage");
    let twice = |she: PlayerPosition| she.built(OLD_KENT_ROAD, Level::new(1));
    assert_refused(uk().built(ANN, BROWN, [1, 1]).player(ANN, twice), "listed twice");
    assert_refused(uk().set("houses", "7").built(ANN, BROWN, [4, 4]), "8 houses stand");
    assert_refused(uk().set("hotels", "1").built(ANN, BROWN, [5, 5]), "2 hotels stand");
}

#[test]
fn impossible_players_are_refused_with_the_reason() {
    assert_refused(uk().cash(BO, -1), "player 1 must have from 0 to 10^15");
    assert_refused(uk().cash(BO, 1_000_000_000_000_001), "player 1 must have from 0 to 10^15");
    assert_refused(uk().on(ANN, Square::new(40)), "is off the board");
    assert_refused(uk().on(ANN, GO_TO_JAIL), "not a square that anyone stays on");
    assert_refused(uk().in_jail(ANN).on(ANN, MAYFAIR), "in jail and on another square");
    assert_refused(uk().in_jail_after(ANN, 3), "at most 2 throws");
    assert_refused(just_landed_on(JAIL).in_jail(ANN), "no landing to settle");
    assert_refused(simple().in_jail(ANN), "this game has none");
    assert_refused(uk().jail_cards(ANN, 2).jail_cards(BO, 1), "more jail cards than the decks");
}

#[test]
fn an_impossible_table_is_refused_with_the_reason() {
    assert_refused(uk().players(1), "2 to 8 players");
    assert_refused(uk().next(DI), "on turn is not in the game");
    assert_refused(uk().with(|position| position.round = 0), "the round must be");
    assert_refused(uk().with(|position| position.round = 1001), "the round must be");
    assert_refused(uk().with(|position| position.pot = Some(money(5))), "needs `free_parking`");
}

#[test]
fn a_position_needs_a_seat_for_each_of_its_players() {
    let position = Position::new(vec![PlayerPosition::default(); 3]);
    let refusal = Setup::from(Ruleset::uk()).from_position(position).start(&[Seat::HUMAN; 2], 0);
    assert_eq!(refusal, Err(SetupError::SeatsDifferFromPosition { in_position: 3, seats: 2 }));
}
