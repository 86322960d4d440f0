//! Going out, and what it sets off.

use Effect::{CollectFromEach, PayEach};

use crate::story::*;

/// Ann lands on Bo's hotel on Mayfair, at 2000. She can raise 100 + 2 × 25 + 2 × 30.
fn ann_lands_on_a_hotel(scene: Scene) -> Scene {
    let ann = scene.cash(ANN, 100).built(ANN, BROWN, [1, 1]).on(ANN, LAST_CHANCE);
    ann.built(BO, DARK_BLUE, [5, 5]).dice([(1, 2)])
}

#[test]
fn the_creditor_receives_what_the_bankrupt_can_raise_and_never_the_face_value() {
    let game = ann_lands_on_a_hotel(uk().jail_cards(ANN, 1)).after([Throw, GoBankrupt]);
    assert_eq!(game.payments(Reason::Bankruptcy), [(ANN.into(), BO.into(), 210)]);
    assert_eq!(game.balances(), [0, 1500 + 210 - 2 * 3]);
    assert!(BROWN.iter().all(|&deed| game.owner(deed) == Some(BO) && game.is_mortgaged(deed)));
    assert_eq!((game.view().jail_cards(BO), game.view().houses_in_bank()), (1, Some(32)));
    assert!(!game.view().is_in(ANN));
}

#[test]
fn the_creditor_may_lift_each_deed_at_once() {
    let mut game = ann_lands_on_a_hotel(uk()).after([Throw, GoBankrupt]);
    assert_eq!(game.asked(), (BO, Question::LiftReceived(OLD_KENT_ROAD)));
    game.play([Decline, Lift(WHITECHAPEL_ROAD)]);
    assert_eq!(BROWN.map(|deed| game.is_mortgaged(deed)), [true, false]);
    assert_eq!(game.cash(BO), 1500 + 210 - 3 - 33);
}

#[test]
fn a_bankrupts_hotels_are_sold_whole_even_in_a_shortage() {
    let scene = uk().set("houses", "1").set("super_tax", "999").cash(ANN, 0);
    let scene = scene.built(ANN, BROWN, [5, 5]).on(ANN, LIVERPOOL_STREET).dice([(1, 2)]);
    let game = scene.after([Throw, GoBankrupt]);
    assert_eq!(game.payments(Reason::Bankruptcy), [(ANN.into(), Party::Bank, 10 * 25 + 60)]);
}

/// Ann has only mortgaged deeds, and lands on Bo's only deed.
fn bo_inherits_interest_of_38(scene: Scene) -> Scene {
    let scene = scene.cash(ANN, 0).mortgaged(ANN, DARK_BLUE).cash(BO, 0);
    scene.owns(BO, WHITECHAPEL_ROAD).dice([(1, 2)])
}

#[test]
fn the_interest_on_a_bankrupts_deeds_can_bankrupt_the_creditor() {
    let game = bo_inherits_interest_of_38(uk().players(4)).after_turn();
    assert_eq!(game.bankrupts(), [ANN, BO]);
    assert_eq!(
        (game.auctioned(), game.on_turn()),
        (vec![WHITECHAPEL_ROAD, PARK_LANE, MAYFAIR], CY)
    );
}

#[test]
fn a_creditor_who_has_just_won_owes_no_interest() {
    let game = bo_inherits_interest_of_38(uk().players(2)).after_turn();
    assert_eq!((game.outcome().winner, game.payments(Reason::Interest)), (BO, vec![]));
}

fn ann_cannot_pay_her_tax(scene: Scene) -> StoryGame {
    let ann = scene.cash(ANN, 10).owns(ANN, OLD_KENT_ROAD).mortgaged(ANN, MAYFAIR);
    ann.dice([(1, 3)]).after([Throw, GoBankrupt])
}

#[test]
fn the_bank_auctions_a_bankrupts_deeds_unmortgaged_among_those_still_in() {
    let mut game = ann_cannot_pay_her_tax(uk());
    assert_eq!(game.asked().0, BO);
    game.play([Decline, Decline, BidUpTo(money(90)), BidUpTo(money(300))]);
    assert_eq!([OLD_KENT_ROAD, MAYFAIR].map(|deed| game.owner(deed)), [None, Some(CY)]);
    assert_eq!((game.view().mortgaged(), game.cash(CY)), (Deeds::NONE, 1409));
}

#[test]
fn without_auction_on_bankruptcy_the_deeds_are_simply_for_sale_again() {
    let game = ann_cannot_pay_her_tax(uk().set("auction_on_bankruptcy", "no"));
    assert_eq!((game.view().unowned().len(), game.auctioned(), game.on_turn()), (28, vec![], BO));
}

#[test]
fn auction_on_bankruptcy_does_not_depend_on_auctions() {
    assert_eq!(ann_cannot_pay_her_tax(uk().set("auctions", "no")).auctioned(), [OLD_KENT_ROAD]);
}

#[test]
fn a_bankruptcy_to_the_pot_gives_it_the_cash_and_the_bank_the_deeds() {
    let game = ann_cannot_pay_her_tax(uk().set("free_parking", "yes"));
    assert_eq!((game.view().pot(), game.owner(MAYFAIR)), (money(50 + 10 + 30), None));
}

#[test]
fn the_bank_returns_a_bankrupts_jail_cards_to_their_decks() {
    let scene = uk().deck(Deck::Chance, [Effect::GetOutOfJail]).jail_cards(ANN, 1).cash(ANN, 0);
    let mut game = scene.dice([(1, 3), (3, 4)]).start();
    game.play_turns(2);
    assert_eq!([ANN, BO].map(|player| game.view().jail_cards(player)), [0, 1]);
}

#[test]
fn a_birthday_can_bankrupt_one_payer_and_the_next_still_pays() {
    let game = uk().cash(BO, 4).ann_draws(CollectFromEach(money(10))).after_turn();
    assert_eq!((game.bankrupts(), game.balances()), (vec![BO], [1514, 0, 1490]));
    assert_eq!(game.on_turn(), CY);
}

#[test]
fn if_the_player_who_must_pay_everyone_goes_out_the_rest_lapse() {
    let game = uk().players(4).cash(ANN, 70).ann_draws(PayEach(money(50))).after_turn();
    assert_eq!((game.bankrupts(), game.balances()), (vec![ANN], [0, 1550, 1520, 1500]));
}

#[test]
fn a_birthday_bankrupts_a_payer_whose_deeds_bankrupt_the_receiver_and_are_auctioned() {
    let scene = uk().players(4).cash(ANN, 5).cash(BO, 0).mortgaged(BO, MAYFAIR);
    let scene = scene.cash(CY, 0).owns(CY, KINGS_CROSS).ann_draws(CollectFromEach(money(10)));
    let mut game = scene.after([Throw, GoBankrupt, GoBankrupt]);
    assert_eq!(game.bankrupts(), [BO, ANN]);
    game.play([Bid(money(60)), Decline, Mortgage(KINGS_CROSS)]);
    assert_eq!((game.owner(MAYFAIR), game.is_mortgaged(MAYFAIR)), (Some(CY), false));
    assert_eq!((game.balances(), game.on_turn()), ([0, 0, 40, 1500], CY));
}
