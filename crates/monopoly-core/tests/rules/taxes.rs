//! The two taxes, and the Free Parking pot.

use crate::story::*;

fn tax(scene: Scene, square: Square) -> i64 {
    let mut game = scene.on(ANN, Square::new(square.index() - 4)).dice([(1, 3)]).start();
    let before = game.cash(ANN);
    game.play_turn();
    before - game.cash(ANN)
}

#[test]
fn the_uk_taxes_are_200_and_100() {
    assert_eq!([tax(uk(), INCOME_TAX), tax(uk(), SUPER_TAX)], [200, 100]);
}

#[test]
fn the_usa_taxes_are_the_lower_of_200_and_a_tenth_of_total_worth_and_75() {
    assert_eq!(tax(usa().cash(ANN, 1509), INCOME_TAX), 150);
    assert_eq!(tax(usa().cash(ANN, 2500), INCOME_TAX), 200);
    assert_eq!(tax(usa(), SUPER_TAX), 75);
}

#[test]
fn total_worth_is_cash_and_printed_prices_and_buildings_at_cost() {
    let scene = usa().cash(ANN, 300).built(ANN, BROWN, [5, 4]).mortgaged(ANN, MAYFAIR);
    assert_eq!(tax(scene, INCOME_TAX), (300 + 60 + 60 + 9 * 50 + 400) / 10);
}

#[test]
fn each_tax_can_be_set() {
    assert_eq!(tax(uk().set("income_tax", "333"), INCOME_TAX), 333);
    assert_eq!(tax(uk().set("super_tax", "44"), SUPER_TAX), 44);
    assert_eq!(tax(uk().set("income_tax_percent", "5"), INCOME_TAX), 75);
    assert_eq!(tax(usa().set("income_tax_percent", "0"), INCOME_TAX), 200);
}

fn with_a_pot() -> Scene {
    uk().set("free_parking", "yes")
}

#[test]
fn free_parking_does_nothing_by_default() {
    let mut game = uk().on(BO, JAIL).dice([(1, 3), (4, 6)]).start();
    game.play_turns(2);
    assert_eq!((game.balances(), game.view().pot()), ([1300, 1500], money(0)));
}

#[test]
fn taxes_card_bills_and_jail_fines_go_to_the_pot() {
    let repairs = Effect::Repairs { house: money(25), hotel: money(100) };
    let pots = [
        with_a_pot().dice([(1, 3)]).after_turn(),
        with_a_pot().on(ANN, LIVERPOOL_STREET).dice([(1, 2)]).after_turn(),
        with_a_pot().ann_draws(Effect::Pay(money(15))).after_turn(),
        with_a_pot().ann_draws(Effect::FineOrChance(money(10))).after_turn(),
        with_a_pot().built(ANN, BROWN, [1, 0]).ann_draws(repairs).after_turn(),
        with_a_pot().in_jail(ANN).after([PayFine]),
        with_a_pot().in_jail_after(ANN, 2).dice([(1, 2)]).after_turn(),
    ];
    assert_eq!(pots.map(|game| game.view().pot().get() - 50), [200, 100, 15, 10, 25, 50, 50]);
}

#[test]
fn purchases_buildings_and_interest_do_not_go_to_the_pot() {
    let scene = with_a_pot().owns(ANN, BROWN).mortgaged(ANN, MAYFAIR).dice([(2, 3)]);
    let game = scene.after([Build(OLD_KENT_ROAD), Lift(MAYFAIR), Throw, Buy]);
    assert_eq!(game.view().pot(), money(50));
}

#[test]
fn the_pot_is_won_on_free_parking_and_refilled_to_free_parking_amount() {
    let scene = with_a_pot().set("free_parking_amount", "70");
    let mut game = scene.on(BO, JAIL).dice([(1, 3), (4, 6)]).start();
    game.play_turns(2);
    assert_eq!((game.cash(BO), game.view().pot()), (1500 + 70 + 200, money(70)));
}
