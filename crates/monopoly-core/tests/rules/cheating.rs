//! Dodging rent, and noticing it.

use crate::story::*;

/// Ann is about to land on Bo's station, where the rent is 25.
fn bo_sits(seat: Seat) -> Scene {
    uk().set("cheating", "yes").seat(BO, seat).owns(BO, KINGS_CROSS).dice([(2, 3)])
}

fn observant(percent: u8) -> Seat {
    Seat::COMPUTER.with_observance(Percent::new(percent))
}

#[test]
fn without_cheating_rent_is_taken_unasked() {
    let game = bo_sits(Seat::HUMAN).set("cheating", "no").after([Throw]);
    assert_eq!((game.balances(), game.on_turn()), ([1475, 1525], BO));
}

#[test]
fn an_honest_tenant_pays() {
    let mut game = bo_sits(observant(0)).after([Throw]);
    assert!(matches!(game.asked(), (ANN, Question::Rent(bill)) if bill.amount == money(25)));
    game.play([PayRent]);
    assert_eq!(game.balances(), [1475, 1525]);
}

#[test]
fn a_cheat_who_is_not_noticed_pays_nothing() {
    let game = bo_sits(observant(0)).after([Throw, DodgeRent]);
    assert_eq!((game.balances(), game.on_turn()), ([1500, 1500], BO));
}

#[test]
fn a_noticed_cheat_pays_the_usual_rent_and_may_go_out_for_it() {
    let caught = [Throw, DodgeRent, Notice];
    assert_eq!(bo_sits(observant(100)).after(caught).balances(), [1475, 1525]);
    assert_eq!(bo_sits(observant(100)).cash(ANN, 24).after(caught).bankrupts(), [ANN]);
}

#[test]
fn a_computer_owner_notices_with_its_seats_chance() {
    let scene = bo_sits(observant(80));
    let notices = |&seed: &u64| scene.clone().seed(seed).after([Throw, DodgeRent]).on_turn() == ANN;
    // 800 are expected, give or take 13.
    assert!((748..=852).contains(&(0..1000).filter(notices).count()));
}

#[test]
fn a_human_owner_always_gets_the_chance_to_notice_and_may_miss_it() {
    let mut game = bo_sits(observant(0).with_human(true)).after([Throw, DodgeRent]);
    assert!(matches!(game.asked(), (BO, Question::Notice(bill)) if bill.debtor == ANN));
    game.play([Decline]);
    assert_eq!(game.balances(), [1500, 1500]);
}

#[test]
fn where_no_rent_is_due_there_is_nothing_to_dodge() {
    assert_eq!(bo_sits(Seat::HUMAN).mortgaged(BO, KINGS_CROSS).after([Throw]).on_turn(), BO);
}

/// With one cheat allowed, Ann lands on two of Bo's stations, and is caught at the first.
fn second_landing(seat: Seat) -> StoryGame {
    let scene = uk().set("cheating", "yes").set("human_cheats", "1").seat(ANN, seat);
    let scene = scene.owns(BO, STATIONS).on(ANN, KINGS_CROSS).dice([(5, 5), (4, 6)]);
    scene.after([Throw, DodgeRent, Notice, Throw])
}

#[test]
fn a_human_may_try_human_cheats_times_whether_or_not_he_is_caught() {
    let game = second_landing(Seat::HUMAN);
    assert_eq!((game.view().cheats_left(ANN), game.cash(ANN), game.on_turn()), (0, 1100, BO));
}

#[test]
fn a_computer_may_try_any_number_of_times() {
    assert!(matches!(second_landing(Seat::COMPUTER).asked(), (ANN, Question::Rent(_))));
}
