//! Auctions, with open bids, top prices and both.

use monopoly_core::Action;

use crate::story::*;

fn bid(amount: i64) -> Action {
    Bid(money(amount))
}

fn up_to(top: i64) -> Action {
    BidUpTo(money(top))
}

/// The player on turn lands on King's Cross and declines it; then come the `answers`.
fn auction(scene: Scene, answers: impl IntoIterator<Item = Action>) -> StoryGame {
    scene.dice([(2, 3)]).after([Throw, Decline].into_iter().chain(answers))
}

fn sale(game: &StoryGame) -> (Option<PlayerId>, i64) {
    let payments = game.payments(Reason::Auction(KINGS_CROSS));
    (game.owner(KINGS_CROSS), payments.iter().map(|(_, _, price)| price).sum())
}

fn lead(game: &StoryGame) -> (Option<PlayerId>, i64) {
    game.view().auction().map(|lot| (lot.leader, lot.price.get())).unwrap()
}

#[test]
fn everyone_is_asked_in_turn_order_from_the_decliner() {
    let mut game = auction(uk().next(BO), []);
    for (bidder, amount) in [(BO, 1), (CY, 2), (ANN, 3), (BO, 4)] {
        assert_eq!(game.asked().0, bidder);
        game.play([bid(amount)]);
    }
}

#[test]
fn the_last_open_bid_wins_and_is_paid_to_the_bank() {
    let game = auction(uk(), [bid(10), bid(20), Decline, bid(35), bid(250), Decline]);
    assert_eq!((sale(&game), game.balances()), ((Some(BO), 250), [1500, 1250, 1500]));
}

#[test]
fn the_decliner_may_win_below_the_price() {
    assert_eq!(sale(&auction(uk(), [bid(1), Decline, Decline])), (Some(ANN), 1));
}

#[test]
fn with_no_bid_the_deed_stays_with_the_bank() {
    let game = auction(uk(), [Decline; 3]);
    assert_eq!((sale(&game), game.on_turn()), ((None, 0), BO));
}

#[test]
fn bids_start_at_one_and_must_rise() {
    let mut game = auction(uk(), []);
    assert_eq!(game.refuses(bid(0)), IllegalAction::BidTooLow(money(1)));
    assert_eq!(game.refuses(up_to(0)), IllegalAction::BidTooLow(money(1)));
    game.play([bid(40)]);
    assert_eq!(game.refuses(bid(40)), IllegalAction::BidTooLow(money(41)));
}

#[test]
fn a_bid_must_be_within_what_the_bidder_can_raise() {
    // 100 in cash, 25 for each of two houses and 30 for each of two mortgages.
    let mut game = auction(uk().cash(BO, 100).built(BO, BROWN, [1, 1]), [Decline]);
    assert_eq!(game.refuses(bid(211)), IllegalAction::BidTooHigh(money(210)));
    assert_eq!(game.refuses(up_to(211)), IllegalAction::BidTooHigh(money(210)));
    game.play([bid(210)]);
}

#[test]
fn a_bidder_who_cannot_reach_the_price_is_not_asked() {
    let mut game = auction(uk().cash(BO, 99), [bid(100)]);
    assert_eq!(game.asked().0, CY);
}

#[test]
fn the_winner_may_sell_and_mortgage_to_pay_but_not_deal_or_give_up() {
    let scene = uk().cash(BO, 100).built(BO, BROWN, [1, 0]);
    let mut game = auction(scene, [Decline, bid(150), Decline]);
    let begging = Offer::new(BO, CY).asking(money(50));
    assert_eq!(game.refuses(Propose(begging)), IllegalAction::NotNow);
    assert_eq!(game.refuses(GoBankrupt), IllegalAction::CanStillPay);
    assert_eq!(game.refuses(Mortgage(KINGS_CROSS)), IllegalAction::NotOwner(KINGS_CROSS));
    game.play([Sell(OLD_KENT_ROAD), Mortgage(OLD_KENT_ROAD)]);
    assert_eq!((sale(&game), game.cash(BO)), ((Some(BO), 150), 100 + 25 + 30 - 150));
}

#[test]
fn the_highest_top_price_pays_the_runner_ups_plus_one_in_whatever_order_they_come() {
    let orders = [
        [300, 120, 50],
        [300, 50, 120],
        [120, 300, 50],
        [50, 300, 120],
        [50, 120, 300],
        [120, 50, 300],
    ];
    for tops in orders {
        let highest = tops.iter().position(|&top| top == 300).map(PlayerId::new);
        assert_eq!(sale(&auction(uk(), tops.map(up_to))), (highest, 121), "{tops:?}");
    }
}

#[test]
fn a_lone_top_price_pays_one() {
    assert_eq!(sale(&auction(uk(), [Decline, up_to(300), Decline])), (Some(BO), 1));
}

#[test]
fn a_tie_goes_at_that_price_to_the_first_in_turn_order_from_the_lander() {
    // Bo lands, so Cy comes before Ann.
    let game = auction(uk().next(BO), [up_to(10), up_to(150), up_to(150)]);
    assert_eq!(sale(&game), (Some(CY), 150));
}

#[test]
fn a_top_price_answers_each_open_bid_with_one_more() {
    let mut game = auction(uk(), [bid(50), up_to(200), Decline]);
    assert_eq!(lead(&game), (Some(BO), 51));
    game.play([bid(120)]);
    assert_eq!((lead(&game), game.asked().0), ((Some(BO), 121), ANN));
    game.play([Decline]);
    assert_eq!(sale(&game), (Some(BO), 121));
}

#[test]
fn an_open_bid_must_pass_a_top_price_to_beat_it() {
    let mut game = auction(uk(), [bid(50), up_to(200), Decline, bid(200)]);
    assert_eq!(lead(&game), (Some(BO), 200));
    game.play([bid(201)]);
    assert_eq!(sale(&game), (Some(ANN), 201));
}

#[test]
fn a_top_price_below_the_standing_bid_drops_out_and_changes_nothing() {
    assert_eq!(sale(&auction(uk(), [bid(90), up_to(40), Decline])), (Some(ANN), 90));
}

#[test]
fn a_prisoner_bids_even_where_he_cannot_deal() {
    let scene = uk().set("trade_in_jail", "no").in_jail(BO);
    assert_eq!(sale(&auction(scene, [Decline, bid(5), Decline])), (Some(BO), 5));
}
