//! Bills that cannot be paid in cash.

use crate::story::*;

/// Ann, with 100 in cash, lands on four stations' rent of 200.
fn ann_owes_bo_200(scene: Scene) -> StoryGame {
    scene.cash(ANN, 100).owns(BO, STATIONS).dice([(2, 3)]).after([Throw])
}

#[test]
fn a_bill_of_exactly_his_cash_is_no_debt() {
    let game = uk().cash(ANN, 200).dice([(1, 3)]).after([Throw]);
    assert_eq!((game.cash(ANN), game.view().is_in(ANN), game.on_turn()), (0, true, BO));
}

#[test]
fn a_debtor_sells_and_mortgages_and_the_bill_is_paid_once_the_cash_is_there() {
    let mut game = ann_owes_bo_200(uk().built(ANN, BROWN, [1, 1]).owns(ANN, WATER_WORKS));
    let (debtor, Question::Debt(bill)) = game.asked() else { panic!("no debt") };
    assert_eq!((debtor, bill.creditor, bill.amount), (ANN, BO.into(), money(200)));
    game.play([Sell(OLD_KENT_ROAD)]);
    assert_eq!(game.balances(), [125, 1500]);
    game.play([Mortgage(WATER_WORKS)]);
    assert_eq!((game.balances(), game.on_turn()), ([0, 1700], BO));
}

#[test]
fn a_debtor_neither_builds_lifts_nor_throws() {
    let mut game = ann_owes_bo_200(uk().owns(ANN, BROWN).mortgaged(ANN, THE_ANGEL));
    for action in [Build(OLD_KENT_ROAD), Lift(THE_ANGEL), Throw, Decline] {
        assert_eq!(game.refuses(action), IllegalAction::NotNow);
    }
}

#[test]
fn a_debtor_who_can_raise_the_money_cannot_give_up() {
    let mut game = ann_owes_bo_200(uk().owns(ANN, VINE_STREET));
    assert_eq!(game.refuses(GoBankrupt), IllegalAction::CanStillPay);
}

#[test]
fn a_debtor_who_has_paid_still_gets_the_throw_that_his_double_earned() {
    let scene = uk().cash(ANN, 0).owns(ANN, MAYFAIR).dice([(2, 2)]);
    assert_eq!(scene.after([Throw, Mortgage(MAYFAIR)]).asked(), (ANN, Question::BeforeThrow));
}

#[test]
fn a_deal_can_save_a_debtor_whom_mortgages_cannot() {
    let mut game = ann_owes_bo_200(uk().owns(ANN, OLD_KENT_ROAD));
    game.play([Propose(Offer::new(ANN, CY).giving(OLD_KENT_ROAD).asking(money(150))), Accept]);
    assert_eq!(game.balances(), [50, 1700, 1350]);
}

#[test]
fn a_jail_card_is_enough_to_be_given_the_chance_of_a_deal() {
    let mut game = ann_owes_bo_200(uk().jail_cards(ANN, 1));
    game.play([Propose(Offer::new(ANN, BO).giving_jail_cards(1).asking(money(100))), Accept]);
    assert_eq!((game.balances(), game.bankrupts()), ([0, 1600], vec![]));
}

#[test]
fn a_debtor_cannot_give_assets_away_to_cheat_the_creditor() {
    let mut game = ann_owes_bo_200(uk().owns(ANN, [OLD_KENT_ROAD, THE_ANGEL]));
    // What is left, The Angel, raises 50.
    let sale = Offer::new(ANN, CY).giving(OLD_KENT_ROAD);
    assert_eq!(game.refuses(Propose(sale.asking(money(49)))), IllegalAction::DebtUncovered);
    game.play([Propose(sale.asking(money(50)))]);
    let lower = sale.reversed().paying(money(49));
    assert_eq!(game.refuses(Counter(lower)), IllegalAction::DebtUncovered);
    game.play([Accept, Mortgage(THE_ANGEL)]);
    assert_eq!(game.balances(), [0, 1700, 1450]);
}
