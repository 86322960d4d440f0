//! Landing on a deed that is for sale.

use crate::story::*;

fn ann_reaches_kings_cross() -> Scene {
    uk().dice([(2, 3)])
}

#[test]
fn a_deed_is_bought_at_its_printed_price() {
    let mut game = ann_reaches_kings_cross().after([Throw]);
    assert_eq!(game.asked(), (ANN, Question::Buy(KINGS_CROSS)));
    game.play([Buy]);
    assert_eq!((game.owner(KINGS_CROSS), game.cash(ANN)), (Some(ANN), 1300));
}

#[test]
fn a_player_may_sell_and_mortgage_first_and_then_buy() {
    let scene = ann_reaches_kings_cross().cash(ANN, 100).owns(ANN, ELECTRIC_COMPANY);
    let mut game = scene.built(ANN, BROWN, [1, 0]).after([Throw]);
    assert_eq!(game.refuses(Buy), IllegalAction::ShortOfCash(money(100)));
    game.play([Sell(OLD_KENT_ROAD), Mortgage(ELECTRIC_COMPANY), Buy]);
    assert_eq!((game.owner(KINGS_CROSS), game.cash(ANN)), (Some(ANN), 100 + 25 + 75 - 200));
}

#[test]
fn a_buyer_neither_builds_nor_deals_first() {
    let mut game = ann_reaches_kings_cross().owns(ANN, BROWN).after([Throw]);
    assert_eq!(game.refuses(Build(OLD_KENT_ROAD)), IllegalAction::NotNow);
    assert_eq!(game.refuses(Propose(Offer::new(ANN, BO).asking(money(1)))), IllegalAction::NotNow);
}

#[test]
fn a_deed_beyond_the_landers_reach_goes_straight_to_auction() {
    let mut game = ann_reaches_kings_cross().cash(ANN, 199).after([Throw]);
    assert!(matches!(game.asked(), (ANN, Question::Bid(_))));
}

#[test]
fn without_auctions_a_declined_deed_stays_with_the_bank() {
    let game = ann_reaches_kings_cross().set("auctions", "no").after([Throw, Decline]);
    assert_eq!((game.owner(KINGS_CROSS), game.auctioned(), game.on_turn()), (None, vec![], BO));
}

/// A new game, because players in a position have passed Go.
fn on_the_first_lap(dice: &[(u8, u8)]) -> StoryGame {
    let rules = Ruleset::uk().with_setting("lap_before_buying", "yes").unwrap();
    let setup = monopoly_core::Setup::new(&rules).in_seat_order().dice(dice.iter().copied());
    StoryGame::new(setup.start(&[Seat::COMPUTER; 2], 0).unwrap())
}

#[test]
fn with_lap_before_buying_a_first_lap_landing_starts_neither_a_sale_nor_an_auction() {
    let mut game = on_the_first_lap(&[(2, 3)]);
    game.play([Throw]);
    assert_eq!((game.on_turn(), game.auctioned()), (BO, vec![]));
}

#[test]
fn with_lap_before_buying_only_those_who_have_passed_go_buy_and_bid() {
    // Ann goes 12, 24, 35 and on to King's Cross, while Bo only visits jail.
    let mut game = on_the_first_lap(&[(6, 6), (6, 6), (5, 6), (4, 6), (4, 6)]);
    game.play_turns(2);
    game.play([Throw]);
    assert_eq!(game.asked(), (ANN, Question::Buy(KINGS_CROSS)));
    game.play([Decline, Bid(money(1))]);
    assert_eq!(game.owner(KINGS_CROSS), Some(ANN));
}
