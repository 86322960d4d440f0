//! Houses and hotels, and the bank's stock of them.

use crate::story::*;

fn stock(game: &StoryGame) -> (Option<u32>, Option<u32>) {
    (game.view().houses_in_bank(), game.view().hotels_in_bank())
}

#[test]
fn a_house_costs_its_price_and_comes_from_the_banks_32() {
    let game = uk().owns(ANN, DARK_BLUE).after([Build(MAYFAIR)]);
    assert_eq!((game.levels(DARK_BLUE), game.cash(ANN)), ([0, 1], 1300));
    assert_eq!(stock(&game), (Some(31), Some(12)));
}

#[test]
fn a_player_may_build_before_each_throw_of_his_turn() {
    let game =
        uk().owns(ANN, BROWN).dice([(5, 5)]).after([Build(BROWN[0]), Throw, Build(BROWN[1])]);
    assert_eq!(game.levels(BROWN), [1, 1]);
}

#[test]
fn only_the_player_on_turn_builds() {
    let mut game = uk().owns(BO, BROWN).dice([(2, 3)]).start();
    assert_eq!(game.refuses(Build(OLD_KENT_ROAD)), IllegalAction::NotOwner(OLD_KENT_ROAD));
    game.play([Throw, Decline, Decline]);
    assert_eq!(game.asked().0, BO);
    assert_eq!(game.refuses(Build(OLD_KENT_ROAD)), IllegalAction::NotNow);
}

#[test]
fn building_needs_a_complete_unmortgaged_colour_set_and_the_cash() {
    let refusal = |scene: Scene, street| scene.start().refuses(Build(street));
    let mayfair = uk().owns(ANN, MAYFAIR);
    assert_eq!(refusal(mayfair.clone(), MAYFAIR), IllegalAction::SetIncomplete);
    assert_eq!(refusal(mayfair.mortgaged(ANN, PARK_LANE), MAYFAIR), IllegalAction::SetMortgaged);
    assert_eq!(refusal(uk().owns(ANN, STATIONS), KINGS_CROSS), IllegalAction::NotAStreet);
    let poor = uk().owns(ANN, DARK_BLUE).cash(ANN, 199);
    assert_eq!(refusal(poor, MAYFAIR), IllegalAction::ShortOfCash(money(1)));
}

#[test]
fn houses_go_up_evenly() {
    let mut game = uk().built(ANN, LIGHT_BLUE, [1, 1, 0]).start();
    assert_eq!(game.refuses(Build(THE_ANGEL)), IllegalAction::Uneven);
    game.play([Build(PENTONVILLE_ROAD), Build(THE_ANGEL)]);
}

#[test]
fn a_hotel_needs_four_houses_on_every_street_and_hands_four_back() {
    let mut game = uk().built(ANN, BROWN, [4, 3]).start();
    assert_eq!(game.refuses(Build(OLD_KENT_ROAD)), IllegalAction::Uneven);
    game.play([Build(WHITECHAPEL_ROAD), Build(OLD_KENT_ROAD)]);
    assert_eq!((game.levels(BROWN), stock(&game)), ([5, 4], (Some(28), Some(11))));
    game.play([Build(WHITECHAPEL_ROAD)]);
    assert_eq!((game.cash(ANN), stock(&game)), (1350, (Some(32), Some(10))));
    assert_eq!(game.refuses(Build(OLD_KENT_ROAD)), IllegalAction::FullyBuilt);
}

#[test]
fn buildings_sell_evenly_for_half_their_cost() {
    let mut game = uk().built(ANN, DARK_BLUE, [1, 2]).start();
    assert_eq!(game.refuses(Sell(PARK_LANE)), IllegalAction::Uneven);
    game.play([Sell(MAYFAIR), Sell(PARK_LANE), Sell(MAYFAIR)]);
    assert_eq!((game.cash(ANN), stock(&game)), (1800, (Some(32), Some(12))));
    assert_eq!(game.refuses(Sell(MAYFAIR)), IllegalAction::NothingToSell);
}

#[test]
fn a_hotel_is_sold_down_to_four_houses_if_the_bank_has_them() {
    let game = uk().set("houses", "4").built(ANN, DARK_BLUE, [5, 5]).after([Sell(MAYFAIR)]);
    assert_eq!((game.levels(DARK_BLUE), game.cash(ANN)), ([5, 4], 1600));
}

#[test]
fn in_a_shortage_all_the_hotels_go_and_three_houses_stand_two_and_one() {
    let game = uk().set("houses", "3").built(ANN, DARK_BLUE, [5, 5]).after([Sell(MAYFAIR)]);
    assert_eq!((game.levels(DARK_BLUE), game.cash(ANN)), ([2, 1], 1500 + 7 * 100));
    assert_eq!(stock(&game), (Some(0), Some(12)));
}

#[test]
fn in_a_shortage_the_sets_own_houses_are_spread_over_it_too() {
    let scene = uk().set("houses", "8").built(ANN, LIGHT_BLUE, [4, 4, 5]);
    let game = scene.after([Sell(PENTONVILLE_ROAD)]);
    assert_eq!((game.levels(LIGHT_BLUE), game.cash(ANN)), ([3, 3, 2], 1500 + 5 * 25));
}

#[test]
fn with_no_houses_to_be_had_selling_a_hotel_clears_the_set() {
    let scene = uk().set("houses", "2").built(BO, BROWN, [1, 1]).built(ANN, DARK_BLUE, [5, 5]);
    let game = scene.after([Sell(PARK_LANE)]);
    assert_eq!((game.levels(DARK_BLUE), game.cash(ANN)), ([0, 0], 2500));
}

#[test]
fn houses_and_hotels_set_the_banks_stock() {
    let mut game = uk().set("houses", "3").built(ANN, BROWN, [2, 1]).start();
    assert_eq!(game.refuses(Build(WHITECHAPEL_ROAD)), IllegalAction::NoHouses);
    let mut game = uk().set("hotels", "1").built(ANN, BROWN, [5, 4]).start();
    assert_eq!(game.refuses(Build(WHITECHAPEL_ROAD)), IllegalAction::NoHotels);
}

#[test]
fn a_hotel_can_be_built_while_the_bank_has_no_houses() {
    let game = uk().set("houses", "8").built(ANN, BROWN, [4, 4]).after([Build(OLD_KENT_ROAD)]);
    assert_eq!(stock(&game), (Some(4), Some(11)));
}

#[test]
fn a_stock_of_zero_means_no_limit() {
    let scene = uk().set("houses", "0").set("hotels", "0").built(ANN, BROWN, [4, 3]);
    let game = scene.after([Build(BROWN[1]), Build(BROWN[1]), Sell(BROWN[1])]);
    assert_eq!((game.levels(BROWN), stock(&game)), ([4, 4], (None, None)));
}
