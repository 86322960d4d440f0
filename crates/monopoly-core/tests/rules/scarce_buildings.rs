//! Houses and hotels that several players want.

use monopoly_core::{Action, Building};

use crate::story::*;

/// Ann's houses cost 50 and Bo's 200, and the bank has so many.
fn with_houses(stock: &str) -> Scene {
    let scene = uk().set("auction_scarce_buildings", "yes").set("houses", stock);
    scene.owns(ANN, BROWN).owns(BO, DARK_BLUE)
}

/// Ann asks for the last house, Bo wants it too, and then come the `bids`.
fn auction(bids: impl IntoIterator<Item = Action>) -> StoryGame {
    with_houses("1").after([Build(OLD_KENT_ROAD), Want(1), Want(1)].into_iter().chain(bids))
}

fn bid(street: Square, price: i64) -> Action {
    BidToBuild { street, price: money(price) }
}

fn up_to(street: Square, top: i64) -> Action {
    BidToBuildUpTo { street, top: money(top) }
}

fn most(game: &mut StoryGame) -> (PlayerId, u32) {
    let (player, Question::WantBuildings(shortage)) = game.asked() else { panic!("no shortage") };
    (player, shortage.most)
}

#[test]
fn nobody_is_asked_while_the_bank_covers_all_that_could_be_placed_and_paid_for() {
    // Ann has room for eight, and Bo can pay for seven.
    assert_eq!(with_houses("15").after([Build(OLD_KENT_ROAD)]).levels(BROWN), [1, 0]);
    let mut game = with_houses("14").after([Build(OLD_KENT_ROAD)]);
    assert_eq!((most(&mut game), game.levels(BROWN)), ((ANN, 8), [0, 0]));
    game.play([Want(1)]);
    assert_eq!(most(&mut game), (BO, 7));
    assert_eq!(game.refuses(Want(8)), IllegalAction::CannotPlaceThatMany(7));
}

#[test]
fn a_rival_who_cannot_build_does_not_count() {
    let scenes = [
        with_houses("1").cash(BO, 199),
        with_houses("1").mortgaged(BO, MAYFAIR),
        with_houses("1").set("auction_scarce_buildings", "no"),
        with_houses("0"),
    ];
    for scene in scenes {
        assert_eq!(scene.after([Build(OLD_KENT_ROAD)]).levels(BROWN), [1, 0]);
    }
}

#[test]
fn if_the_stock_covers_what_is_wanted_each_places_his_at_the_printed_cost() {
    let mut game = with_houses("4").after([Build(OLD_KENT_ROAD), Want(2), Want(2)]);
    assert_eq!(game.asked(), (ANN, Question::PlaceBuilding(Building::House)));
    assert_eq!(game.refuses(Build(OLD_KENT_ROAD)), IllegalAction::Uneven);
    game.play([Build(WHITECHAPEL_ROAD), Build(MAYFAIR), Build(PARK_LANE)]);
    assert_eq!((game.levels(BROWN), game.levels(DARK_BLUE)), ([1, 1], [1, 1]));
    assert_eq!((game.balances(), game.asked()), ([1400, 1100], (ANN, Question::BeforeThrow)));
}

#[test]
fn if_only_one_wants_any_he_takes_what_there_is_at_the_printed_cost() {
    let mut game = with_houses("2").after([Build(OLD_KENT_ROAD), Want(8), Decline]);
    game.play([Build(WHITECHAPEL_ROAD)]);
    assert_eq!((game.cash(ANN), game.asked()), (1400, (ANN, Question::BeforeThrow)));
}

#[test]
fn whoever_asked_wants_at_least_that_one() {
    assert_eq!(with_houses("1").after([Build(OLD_KENT_ROAD), Decline, Decline]).cash(ANN), 1450);
}

#[test]
fn one_is_auctioned_and_placed_at_once_for_the_bid_in_place_of_its_cost() {
    let mut game = auction([bid(OLD_KENT_ROAD, 50), bid(MAYFAIR, 230), Decline]);
    assert_eq!((game.levels(DARK_BLUE), game.balances()), ([0, 1], [1500, 1270]));
    assert_eq!(game.asked(), (ANN, Question::BeforeThrow));
}

#[test]
fn it_is_never_shown_as_the_auction_of_a_deed() {
    let game = auction([]);
    assert!(game.view().auction().is_none() && game.view().building_auction().is_some());
}

#[test]
fn no_bid_is_below_the_cost_on_the_bidders_own_street_or_above_his_cash() {
    let mut game = auction([]);
    assert_eq!(game.refuses(bid(OLD_KENT_ROAD, 49)), IllegalAction::BidTooLow(money(50)));
    assert_eq!(game.refuses(bid(OLD_KENT_ROAD, 1501)), IllegalAction::ShortOfCash(money(1)));
    assert_eq!(game.refuses(bid(MAYFAIR, 200)), IllegalAction::NotOwner(MAYFAIR));
    game.play([bid(OLD_KENT_ROAD, 60)]);
    assert_eq!(game.refuses(bid(MAYFAIR, 199)), IllegalAction::BidTooLow(money(200)));
    assert_eq!(game.refuses(up_to(MAYFAIR, 199)), IllegalAction::BidTooLow(money(200)));
}

#[test]
fn a_top_price_pays_what_it_takes_but_at_least_the_printed_cost() {
    assert_eq!(auction([up_to(OLD_KENT_ROAD, 80), up_to(MAYFAIR, 900)]).balances(), [1500, 1300]);
    let game = auction([up_to(WHITECHAPEL_ROAD, 900), up_to(MAYFAIR, 250)]);
    assert_eq!((game.levels(BROWN), game.balances()), ([0, 1], [1249, 1500]));
}

#[test]
fn it_later_sells_for_half_the_printed_cost() {
    let game = auction([bid(OLD_KENT_ROAD, 400), Decline, Sell(OLD_KENT_ROAD)]);
    assert_eq!(game.cash(ANN), 1500 - 400 + 25);
}

#[test]
fn with_no_bid_the_asker_buys_it() {
    let game = auction([Decline, Decline]);
    assert_eq!((game.levels(BROWN), game.cash(ANN)), ([1, 0], 1450));
}

#[test]
fn hotels_are_auctioned_likewise() {
    let scene = uk().set("auction_scarce_buildings", "yes").set("hotels", "1");
    let scene = scene.built(ANN, BROWN, [4, 4]).built(BO, DARK_BLUE, [4, 4]).owns(BO, LIGHT_BLUE);
    let mut game = scene.after([Build(OLD_KENT_ROAD), Want(1), Want(2), Decline]);
    assert_eq!(game.refuses(bid(THE_ANGEL, 300)), IllegalAction::OtherBuilding);
    game.play([bid(MAYFAIR, 200)]);
    assert_eq!((game.levels(BROWN), game.levels(DARK_BLUE)), ([4, 4], [4, 5]));
}
