//! The small differences of the printed rules, and Hasbro's house rules.

use crate::story::*;

/// Ann cannot pay for Bo's hotel on Mayfair, and gives up with what she has.
fn ruin(scene: Scene) -> StoryGame {
    let scene = scene.built(BO, DARK_BLUE, [5, 5]).on(ANN, BOND_STREET).cash(ANN, 10);
    scene.dice([(2, 3)]).after([Throw, GoBankrupt])
}

#[test]
fn a_creditor_can_take_the_deeds_as_they_stand() {
    let scene = uk().built(ANN, BROWN, [1, 1]).mortgaged(ANN, KINGS_CROSS);
    let game = ruin(scene.set("mortgage_before_bankruptcy", "no"));
    // Her cash and 25 for each house, less the interest on the one mortgage.
    assert_eq!((game.cash(BO), game.levels(BROWN)), (1500 + 10 + 50 - 10, [0, 0]));
    assert_eq!(
        (game.view().mortgaged(), game.owner(OLD_KENT_ROAD)),
        (KINGS_CROSS.into(), Some(BO))
    );
}

fn auction_from_ten(answers: impl IntoIterator<Item = monopoly_core::Action>) -> StoryGame {
    let scene = uk().set("least_bid", "10").cash(CY, 9).dice([(2, 3)]);
    scene.after([Throw, Decline].into_iter().chain(answers))
}

#[test]
fn bidding_opens_at_the_least_bid_and_rises_by_one() {
    let mut game = auction_from_ten([]);
    assert_eq!(game.refuses(Bid(money(9))), IllegalAction::BidTooLow(money(10)));
    assert!(game.view().legal_actions().any(|action| action == Bid(money(10))));
    // Cy cannot reach the price, and is not asked.
    game.play([Bid(money(10)), Bid(money(11)), Decline]);
    assert_eq!((game.owner(KINGS_CROSS), game.cash(BO)), (Some(BO), 1489));
}

#[test]
fn a_lone_top_price_pays_the_least_bid_and_one_below_that_drops_out() {
    assert_eq!(auction_from_ten([BidUpTo(money(9)), BidUpTo(money(300))]).cash(BO), 1490);
    assert_eq!(auction_from_ten([BidUpTo(money(9)), Decline]).owner(KINGS_CROSS), None);
}

#[test]
fn a_prisoner_who_collects_no_rent_may_still_build_and_deal() {
    let scene = uk().set("rent_in_jail", "no").in_jail(BO).owns(BO, BROWN).dice([(1, 2)]);
    let mut game = scene.after([Throw]);
    assert_eq!(game.balances(), [1500, 1500]);
    game.play([Build(OLD_KENT_ROAD), Propose(Offer::new(BO, CY).paying(money(5))), Accept]);
    assert_eq!(game.cash(BO), 1445);
}

fn bonuses(scene: Scene) -> usize {
    let game = scene.set("double_ones_bonus", "500").deck(Deck::Chest, []).after_turn();
    let payments = game.payments(Reason::DoubleOnes);
    assert!(payments.iter().all(|&paid| paid == (Party::Bank, ANN.into(), 500)));
    payments.len()
}

#[test]
fn double_ones_pay_the_bonus_before_the_move() {
    let scene = uk().set("double_ones_bonus", "500").cash(ANN, 0).on(ANN, FIRST_CHEST);
    assert_eq!(scene.dice([(1, 1)]).after([Throw]).cash(ANN), 500 - 200);
    assert_eq!(bonuses(uk().dice([(5, 5), (4, 6)])), 0);
}

#[test]
fn the_bonus_is_paid_in_jail_and_on_a_third_double_but_not_on_a_cards_throw() {
    assert_eq!(bonuses(uk().in_jail(ANN).dice([(1, 1)])), 1);
    assert_eq!(bonuses(uk().dice([(5, 5), (5, 5), (1, 1)])), 1);
    let card = uk().owns(BO, ELECTRIC_COMPANY).ann_draws(Effect::NearestUtility(10));
    assert_eq!(bonuses(card.dice([(1, 1)])), 0);
}
