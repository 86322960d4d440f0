//! Throws, doubles and the salary.

use monopoly_core::{Board, Space, SpaceKind, Step};

use crate::story::*;

#[test]
fn a_player_moves_by_the_sum_of_two_dice_and_the_turn_passes_on() {
    let game = uk().dice([(4, 6)]).after_turn();
    assert_eq!((game.square_of(ANN), game.on_turn()), (JAIL, BO));
    assert!(!game.view().is_in_jail(ANN));
}

#[test]
fn a_double_earns_another_throw_within_the_same_turn() {
    let game = uk().dice([(5, 5), (4, 6)]).after_turn();
    assert_eq!((game.square_of(ANN), game.view().turns()), (FREE_PARKING, 1));
}

#[test]
fn a_third_double_goes_to_jail_without_moving() {
    // Twelve more from Liverpool Street would have passed Go.
    let game = uk().on(ANN, MARYLEBONE).dice([(5, 5), (5, 5), (6, 6)]).after_turn();
    assert!(game.view().is_in_jail(ANN));
    assert_eq!((game.square_of(ANN), game.cash(ANN), game.on_turn()), (JAIL, 1500, BO));
    assert_eq!(game.count(|event| matches!(event, Event::Moved { .. })), 2);
}

#[test]
fn doubles_of_earlier_turns_do_not_count() {
    let (ann, bo) = ([(3, 3), (2, 2), (1, 2)], [(4, 6)]);
    let mut game = uk().players(2).dice(ann).dice(bo).dice([(1, 1), (2, 3)]).start();
    game.play_turns(3);
    assert_eq!(game.square_of(ANN), FREE_PARKING);
}

#[test]
fn passing_go_pays_the_salary() {
    let game = uk().on(ANN, MAYFAIR).dice([(5, 6)]).after_turn();
    assert_eq!((game.square_of(ANN), game.cash(ANN)), (JAIL, 1700));
}

#[test]
fn reaching_go_pays_the_salary_and_leaving_it_pays_no_more() {
    let game = uk().on(ANN, LAST_CHANCE).dice([(2, 2), (4, 6)]).after_turn();
    assert_eq!(game.cash(ANN), 1700);
}

#[test]
fn go_salary_sets_the_salary() {
    let game = uk().set("go_salary", "350").on(ANN, MAYFAIR).dice([(5, 6)]).after_turn();
    assert_eq!(game.cash(ANN), 1850);
}

#[test]
fn double_salary_on_go_pays_twice_only_for_landing_exactly_on_go() {
    let scene = uk().set("double_salary_on_go", "yes").on(ANN, PARK_LANE);
    assert_eq!(scene.clone().dice([(1, 2)]).after_turn().cash(ANN), 1900);
    assert_eq!(scene.dice([(1, 3)]).after_turn().cash(ANN), 1700);
}

#[test]
fn going_to_jail_pays_no_salary() {
    let game = uk().on(ANN, FREE_PARKING).dice([(4, 6)]).after_turn();
    assert_eq!((game.square_of(ANN), game.cash(ANN)), (JAIL, 1500));
}

#[test]
fn a_throw_that_goes_round_a_tiny_board_several_times_pays_for_each() {
    let kinds = [SpaceKind::Go, SpaceKind::Jail, SpaceKind::FreeParking];
    let board = Board::new(kinds.map(|kind| Space::new("A square", kind))).unwrap();
    let rules = Ruleset::uk().edit().board(board).cards(Deck::Chance, []).cards(Deck::Chest, []);
    let game = Scene::under(rules.build().unwrap()).dice([(5, 6)]).after_turn();
    assert_eq!((game.square_of(ANN), game.cash(ANN)), (Square::new(2), 1500 + 3 * 200));
}

#[test]
fn a_bankrupt_does_not_throw_again_after_a_double() {
    let game = uk().cash(ANN, 10).dice([(2, 2)]).after_turn();
    assert_eq!((game.bankrupts(), game.on_turn()), (vec![ANN], BO));
    assert_eq!(game.throws_of(ANN).len(), 1);
}

#[test]
fn a_round_is_one_turn_for_everyone_still_in() {
    let mut game = uk().cash(ANN, 10).dice([(1, 3)]).dice([(4, 6); 4]).start();
    game.play_turns(5);
    let turns = game.seen(|event| match event {
        Event::TurnBegan { player, round, .. } => Some((round, player)),
        _ => None,
    });
    assert_eq!(turns, [(1, ANN), (1, BO), (1, CY), (2, BO), (2, CY)]);
}

#[test]
fn dice_sides_sets_the_highest_number_on_each_die() {
    for sides in [2, 6, 20] {
        let mut game = uk().set("dice_sides", &sides.to_string()).start();
        game.play_turns(600);
        let throws = [ANN, BO, CY].map(|player| game.throws_of(player)).concat();
        let mut faces: Vec<u8> = throws.iter().flat_map(|throw| throw.faces()).collect();
        faces.sort_unstable();
        faces.dedup();
        assert_eq!(faces, Vec::from_iter(1..=sides));
    }
}

#[test]
fn a_waiting_decision_is_returned_again_and_nothing_can_be_done_without_one() {
    let mut game = uk().start();
    assert_eq!(game.game.apply(Throw, &mut ()), Err(IllegalAction::NoDecision));
    let (first, heard) = (game.step(), game.events.len());
    assert!(matches!(first, Step::Decide(_)));
    assert_eq!((game.step(), game.events.len()), (first, heard));
}
