//! Acting between turns.

use monopoly_core::Step;

use crate::story::*;

/// Ann goes from Mayfair past Go to the jail's yard, where nothing happens.
fn scene() -> Scene {
    uk().set("act_between_turns", "yes").on(ANN, MAYFAIR).dice([(5, 6), (4, 6), (4, 6), (4, 6)])
}

#[test]
fn everyone_is_asked_in_turn_order_from_the_player_who_moved() {
    let mut game = scene().after([Throw]);
    for player in [ANN, BO, CY] {
        assert_eq!(game.asked(), (player, Question::BetweenTurns));
        game.play([Decline]);
    }
    assert_eq!(game.asked(), (BO, Question::BeforeThrow));
}

#[test]
fn without_the_rule_nobody_is_asked() {
    let mut game = scene().set("act_between_turns", "no").after([Throw]);
    assert_eq!(game.asked(), (BO, Question::BeforeThrow));
}

#[test]
fn a_player_may_build_sell_mortgage_lift_and_deal_but_not_throw() {
    let mut game = scene().owns(CY, BROWN).owns(CY, KINGS_CROSS).after([Throw, Decline, Decline]);
    assert_eq!(game.refuses(Throw), IllegalAction::NotNow);
    game.play([
        Build(OLD_KENT_ROAD),
        Sell(OLD_KENT_ROAD),
        Mortgage(KINGS_CROSS),
        Lift(KINGS_CROSS),
    ]);
    game.play([Propose(Offer::new(CY, ANN).giving(KINGS_CROSS).asking(money(300))), Accept]);
    assert_eq!((game.owner(KINGS_CROSS), game.cash(CY)), (Some(ANN), 1500 - 25 - 10 + 300));
    assert_eq!(game.asked(), (CY, Question::BetweenTurns));
}

#[test]
fn nobody_acts_between_the_throws_of_one_turn() {
    let mut game = uk().set("act_between_turns", "yes").dice([(5, 5)]).after([Throw]);
    assert_eq!(game.asked(), (ANN, Question::BeforeThrow));
}

#[test]
fn a_prisoner_cannot_buy_his_way_out_between_turns() {
    let mut game = scene().in_jail(BO).after([Throw, Decline]);
    assert_eq!(game.refuses(PayFine), IllegalAction::NotNow);
}

#[test]
fn a_person_is_asked_only_in_the_gap_after_he_says_so() {
    let mut game = scene().seat(CY, Seat::HUMAN).owns(CY, BROWN).after([Throw, Decline, Decline]);
    assert_eq!(game.asked(), (BO, Question::BeforeThrow));
    game.game.ask_to_act(CY);
    game.play([Throw, Decline]);
    assert_eq!(game.asked(), (CY, Question::BetweenTurns));
    game.play([Build(OLD_KENT_ROAD), Build(WHITECHAPEL_ROAD), Decline, Decline, Throw]);
    assert_eq!(game.asked(), (ANN, Question::BetweenTurns));
}

#[test]
fn a_computer_that_rests_is_asked_again_once_it_has_the_cash() {
    let scene = uk().set("act_between_turns", "yes").players(2).owns(ANN, KINGS_CROSS);
    let mut game = scene.dice([(4, 6), (2, 3)]).after([Throw, PassAndRest(money(1525))]);
    game.play([PassAndRest(Money::MAX), Throw]);
    // Bo has paid her 25, and is still resting himself.
    assert_eq!(game.asked(), (ANN, Question::BetweenTurns));
}

#[test]
fn a_computer_that_never_passes_is_cut_off_as_before_a_throw() {
    let mut game = scene().cash(ANN, 100_000).owns(ANN, KINGS_CROSS).after([Throw]);
    game.play([Mortgage(KINGS_CROSS), Lift(KINGS_CROSS)].repeat(128));
    assert_eq!(game.asked(), (BO, Question::BetweenTurns));
    let begging = Offer::new(BO, CY).asking(money(1));
    game.play([Propose(begging), Decline].repeat(8));
    assert_eq!(game.refuses(Propose(begging)), IllegalAction::TooManyOffers);
}

#[test]
fn the_game_ends_without_a_gap() {
    let mut game = scene().set("max_rounds", "1").next(CY).on(CY, MAYFAIR).after([Throw]);
    assert!(matches!(game.step(), Step::Over(_)));
}
