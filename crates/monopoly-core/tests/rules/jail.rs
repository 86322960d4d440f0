//! Going to jail, and the ways out.

use crate::story::*;

#[test]
fn going_to_jail_ends_the_turn_even_after_a_double() {
    let game = uk().on(ANN, FREE_PARKING).dice([(5, 5)]).after([Throw]);
    assert_eq!((game.view().is_in_jail(ANN), game.on_turn()), (true, BO));
}

#[test]
fn a_prisoner_who_pays_throws_as_usual_doubles_and_all() {
    let game = uk().in_jail(ANN).dice([(5, 5)]).after([PayFine, Throw]);
    assert_eq!((game.square_of(ANN), game.cash(ANN), game.on_turn()), (FREE_PARKING, 1450, ANN));
}

#[test]
fn a_prisoner_who_plays_a_card_throws_as_usual() {
    let game = uk().in_jail(ANN).jail_cards(ANN, 1).dice([(4, 6)]).after([PlayJailCard, Throw]);
    assert_eq!((game.square_of(ANN), game.cash(ANN)), (FREE_PARKING, 1500));
    assert_eq!(game.view().jail_cards(ANN), 0);
}

#[test]
fn leaving_early_needs_the_cash_or_the_card() {
    let mut game = uk().in_jail(ANN).cash(ANN, 30).start();
    assert_eq!(game.refuses(PayFine), IllegalAction::ShortOfCash(money(20)));
    assert_eq!(game.refuses(PlayJailCard), IllegalAction::NoJailCard);
}

#[test]
fn a_visitor_has_no_fine_to_pay() {
    assert_eq!(uk().on(ANN, JAIL).start().refuses(PayFine), IllegalAction::NotNow);
}

#[test]
fn the_double_that_frees_a_prisoner_earns_no_second_throw() {
    let game = uk().in_jail(ANN).dice([(2, 2), (6, 5)]).after_turn();
    assert_eq!((game.square_of(ANN), game.cash(ANN)), (NORTHUMBERLAND_AVENUE, 1500));
    assert_eq!((game.view().is_in_jail(ANN), game.on_turn()), (false, BO));
}

#[test]
fn a_prisoner_stays_after_two_misses_and_after_the_third_pays_and_moves_by_it() {
    let mut game =
        uk().players(2).in_jail(ANN).dice([(1, 2), (4, 6), (1, 2), (4, 6), (4, 6)]).start();
    game.play_turns(4);
    assert_eq!((game.square_of(ANN), game.view().jail_misses(ANN)), (JAIL, 2));
    game.play_turn();
    assert_eq!((game.square_of(ANN), game.cash(ANN)), (FREE_PARKING, 1450));
    assert_eq!((game.view().is_in_jail(ANN), game.view().jail_misses(ANN)), (false, 0));
}

#[test]
fn a_double_on_the_third_try_costs_nothing() {
    let game = uk().in_jail_after(ANN, 2).dice([(5, 5)]).after_turn();
    assert_eq!((game.square_of(ANN), game.cash(ANN)), (FREE_PARKING, 1500));
}

#[test]
fn after_the_third_miss_a_card_holder_chooses_how_to_leave() {
    for (choice, cash, cards) in [(PlayJailCard, 1500, 0), (PayFine, 1450, 1)] {
        let mut game = uk().in_jail_after(ANN, 2).jail_cards(ANN, 1).dice([(4, 6)]).after([Throw]);
        assert_eq!(game.asked(), (ANN, Question::LeaveJail));
        game.play([choice]);
        assert_eq!((game.cash(ANN), game.view().jail_cards(ANN)), (cash, cards));
        assert_eq!(game.square_of(ANN), FREE_PARKING);
    }
}

#[test]
fn the_fine_after_the_third_miss_is_a_debt_like_any_other() {
    let scene = uk().in_jail_after(ANN, 2).cash(ANN, 20).dice([(4, 6)]);
    let game = scene.clone().owns(ANN, OLD_KENT_ROAD).after([Throw, Mortgage(OLD_KENT_ROAD)]);
    assert_eq!((game.square_of(ANN), game.cash(ANN)), (FREE_PARKING, 0));
    let game = scene.after([Throw]);
    assert_eq!((game.bankrupts(), game.square_of(ANN)), (vec![ANN], JAIL));
}

#[test]
fn jail_fine_sets_the_fine() {
    let scene = uk().set("jail_fine", "125").in_jail_after(ANN, 2).dice([(4, 6)]);
    assert_eq!(scene.clone().after([PayFine]).cash(ANN), 1375);
    assert_eq!(scene.after([Throw]).cash(ANN), 1375);
}

#[test]
fn a_prisoner_builds_and_deals_by_default() {
    let gift = Offer::new(ANN, BO).paying(money(5));
    let game = uk().in_jail(ANN).owns(ANN, BROWN).after([Build(BROWN[0]), Propose(gift), Accept]);
    assert_eq!(game.balances(), [1445, 1505]);
}

#[test]
fn without_trade_in_jail_a_prisoner_neither_builds_nor_deals_until_he_is_out() {
    let scene = uk().set("trade_in_jail", "no").in_jail(ANN).owns(ANN, BROWN).owns(ANN, MAYFAIR);
    let (mut game, gift) = (scene.clone().start(), Offer::new(ANN, BO).paying(money(5)));
    assert_eq!(game.refuses(Build(OLD_KENT_ROAD)), IllegalAction::InJail);
    assert_eq!(game.refuses(Propose(gift)), IllegalAction::InJail);
    assert_eq!(scene.next(BO).start().refuses(Propose(gift.reversed())), IllegalAction::InJail);
    game.play([Mortgage(MAYFAIR), PayFine, Build(OLD_KENT_ROAD), Propose(gift)]);
}
