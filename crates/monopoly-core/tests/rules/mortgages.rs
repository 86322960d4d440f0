//! Taking and lifting mortgages, and receiving mortgaged deeds.

use crate::story::*;

#[test]
fn a_mortgage_lends_half_the_price_once() {
    let mut game = uk().owns(ANN, PARK_LANE).after([Mortgage(PARK_LANE)]);
    assert_eq!((game.cash(ANN), game.is_mortgaged(PARK_LANE)), (1675, true));
    assert_eq!(game.refuses(Mortgage(PARK_LANE)), IllegalAction::AlreadyMortgaged);
}

#[test]
fn not_even_a_bare_street_can_be_mortgaged_while_its_set_has_buildings() {
    let mut game = uk().built(ANN, BROWN, [1, 0]).start();
    assert_eq!(game.refuses(Mortgage(WHITECHAPEL_ROAD)), IllegalAction::SetHasBuildings);
}

#[test]
fn lifting_costs_the_loan_and_its_interest_rounded_up() {
    let mut game = uk().mortgaged(ANN, PARK_LANE).after([Lift(PARK_LANE)]);
    assert_eq!((game.cash(ANN), game.is_mortgaged(PARK_LANE)), (1500 - 175 - 18, false));
    assert_eq!(game.refuses(Lift(PARK_LANE)), IllegalAction::NotMortgaged);
}

#[test]
fn lifting_needs_the_cash() {
    let mut game = uk().mortgaged(ANN, MAYFAIR).cash(ANN, 219).start();
    assert_eq!(game.refuses(Lift(MAYFAIR)), IllegalAction::ShortOfCash(money(1)));
}

#[test]
fn mortgage_percent_sets_the_interest() {
    for (percent, cost) in [("0", 175), ("1", 177), ("100", 350)] {
        let scene = uk().set("mortgage_percent", percent).mortgaged(ANN, PARK_LANE);
        assert_eq!(scene.after([Lift(PARK_LANE)]).cash(ANN), 1500 - cost);
    }
}

fn ann_is_given_mortgaged_mayfair(scene: Scene) -> StoryGame {
    scene.mortgaged(BO, MAYFAIR).after([Propose(Offer::new(ANN, BO).taking(MAYFAIR)), Accept])
}

#[test]
fn a_mortgaged_deed_lifted_on_receipt_bears_interest_once() {
    let mut game = ann_is_given_mortgaged_mayfair(uk());
    assert_eq!(game.asked(), (ANN, Question::LiftReceived(MAYFAIR)));
    game.play([Lift(MAYFAIR)]);
    assert_eq!((game.cash(ANN), game.is_mortgaged(MAYFAIR)), (1500 - 220, false));
}

#[test]
fn a_mortgaged_deed_lifted_later_bears_interest_twice() {
    let mut game = ann_is_given_mortgaged_mayfair(uk());
    game.play([Decline]);
    assert_eq!((game.cash(ANN), game.is_mortgaged(MAYFAIR)), (1500 - 20, true));
    game.play([Lift(MAYFAIR)]);
    assert_eq!(game.cash(ANN), 1500 - 20 - 220);
}

#[test]
fn a_receiver_without_the_cash_to_lift_only_pays_the_interest() {
    let mut game = ann_is_given_mortgaged_mayfair(uk().cash(ANN, 219));
    assert_eq!((game.asked(), game.cash(ANN)), ((ANN, Question::BeforeThrow), 199));
}

#[test]
fn without_fee_on_mortgaged_transfer_nothing_is_due_on_receipt() {
    let mut game = ann_is_given_mortgaged_mayfair(uk().set("fee_on_mortgaged_transfer", "no"));
    assert_eq!((game.asked(), game.cash(ANN)), ((ANN, Question::BeforeThrow), 1500));
    assert!(game.is_mortgaged(MAYFAIR));
}
