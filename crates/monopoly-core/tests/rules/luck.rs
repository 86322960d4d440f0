//! Loaded dice.

use std::collections::BTreeSet;

use monopoly_core::{Game, Luck};

use crate::story::*;

fn first_throws(scene: &Scene, luck: i8, games: u64) -> Vec<monopoly_core::Throw> {
    let scene = scene.clone().seat(ANN, Seat::COMPUTER.with_luck(Luck::new(luck)));
    (0..games).map(|seed| scene.clone().seed(seed).after_turn().throws_of(ANN)[0]).collect()
}

/// Every total that Ann's first throw shows with that much luck.
fn totals(scene: &Scene, luck: i8) -> Vec<u8> {
    let throws = first_throws(scene, luck, 150);
    BTreeSet::from_iter(throws.iter().map(|throw| throw.total())).into_iter().collect()
}

fn bo_owns_everything(rules: &Ruleset) -> Scene {
    Scene::under(rules.clone()).owns(BO, rules.board().deeds())
}

#[test]
fn good_luck_finds_a_deed_that_he_could_buy() {
    assert_eq!(totals(&uk(), 100), [3, 5, 6, 8, 9, 11, 12]);
    assert_eq!(totals(&uk().cash(ANN, 100).owns(BO, THE_ANGEL), 100), [3, 8]);
}

#[test]
fn failing_that_good_luck_finds_a_card_square_or_a_free_one() {
    assert_eq!(totals(&bo_owns_everything(&Ruleset::uk()), 100), [2, 7, 10]);
}

#[test]
fn failing_that_good_luck_finds_the_smallest_bill() {
    // From the third property the rents ahead are 30, 30, 30, 45, 48 and 51.
    let scene = bo_owns_everything(&Ruleset::simple()).on(ANN, Square::new(2));
    assert_eq!(totals(&scene, 100), [1, 2, 3]);
    assert_eq!(totals(&scene, -100), [6]);
}

#[test]
fn bad_luck_finds_the_largest_bill() {
    assert_eq!(totals(&uk(), -100), [4]);
    assert_eq!(totals(&uk().built(BO, LIGHT_BLUE, [3, 3, 3]), -100), [9]);
}

#[test]
fn bad_luck_ranks_jail_as_its_fine() {
    let scene = uk().on(ANN, FREE_PARKING);
    assert_eq!(totals(&scene.clone().owns(BO, FENCHURCH_STREET), -100), [10]);
    assert_eq!(totals(&scene.clone().set("jail_fine", "0"), -100), [10]);
    assert_eq!(totals(&scene.owns(BO, STATIONS), -100), [5]);
}

#[test]
fn luck_frees_a_prisoner_or_keeps_him_in() {
    assert!(first_throws(&uk().in_jail(ANN), 100, 50).iter().all(|throw| throw.is_double()));
    assert!(!first_throws(&uk().in_jail(ANN), -100, 50).iter().any(|throw| throw.is_double()));
}

#[test]
fn luck_replaces_its_share_of_throws_and_leaves_the_others_as_they_were() {
    let (fair, unlucky) = (first_throws(&uk(), 0, 1200), first_throws(&uk(), -40, 1200));
    let changed: Vec<_> = fair.iter().zip(&unlucky).filter(|(was, is)| was != is).collect();
    assert!(changed.iter().all(|(_, throw)| throw.total() == 4));
    // One replacement in 36 shows the same dice: 467 are expected, give or take 17.
    assert!((399..=535).contains(&changed.len()), "{}", changed.len());
}

fn with_random_luck() -> Ruleset {
    Ruleset::uk().with_setting("random_luck", "yes").unwrap()
}

fn luck_drawn(rules: &Ruleset, seats: &[Seat], seed: u64) -> Vec<(PlayerId, i8)> {
    let game = Game::new(rules, seats, seed).unwrap();
    let luck = game.view().players().iter().map(|player| (player, game.seat(player).luck().get()));
    luck.filter(|&(_, luck)| luck != 0).collect()
}

#[test]
fn random_luck_gives_one_player_up_to_half_either_way_in_one_game_of_25() {
    let rules = with_random_luck();
    let games = (0..10_000).map(|seed| luck_drawn(&rules, &[Seat::HUMAN, Seat::COMPUTER], seed));
    let lucky: Vec<_> = games.inspect(|lucky| assert!(lucky.len() <= 1)).flatten().collect();
    // 400 are expected, give or take 20.
    assert!((320..=480).contains(&lucky.len()), "{}", lucky.len());
    assert!(lucky.iter().all(|(_, luck)| luck.abs() <= 50));
    for player in [ANN, BO] {
        assert!(lucky.iter().any(|&(who, luck)| who == player && luck > 40));
        assert!(lucky.iter().any(|&(who, luck)| who == player && luck < -40));
    }
}

#[test]
fn without_random_luck_nobody_gets_any() {
    assert!((0..500).all(|seed| luck_drawn(&Ruleset::uk(), &[Seat::COMPUTER; 4], seed).is_empty()));
}

#[test]
fn luck_that_a_seat_states_always_applies() {
    let seats = [Seat::COMPUTER.with_luck(Luck::new(77)); 2];
    assert!(
        (0..500).all(|seed| luck_drawn(&with_random_luck(), &seats, seed) == [(ANN, 77), (BO, 77)])
    );
}
