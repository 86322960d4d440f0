//! The `expert` under the printed rules, and in games that the richest player wins early.

use monopoly_core::{Action, Preset};

use crate::expert::{choice, percent_won};
use crate::story::*;

fn is_rest(action: Action) -> bool {
    matches!(action, ThrowAndRest(_) | PassAndRest(_))
}

#[test]
fn it_wins_far_more_than_its_share_under_every_preset() {
    for &preset in Preset::ALL {
        let rules = Ruleset::uk().with_preset(preset).unwrap();
        assert!(percent_won(&rules, "expert,dos,dos,dos", 150) >= 40, "{preset}");
    }
}

/// Where Ann, on `square`, chooses to go after that `throw`.
fn move_from(scene: Scene, square: Square, throw: &str) -> Action {
    choice(&mut scene.set("speed_die", "yes").on(ANN, square).throws(throw).after([Throw]))
}

#[test]
fn on_the_bus_it_avoids_a_hotel_and_stops_for_a_deed() {
    // From the station, 1 and 4 lead to Bow Street, Vine Street and Free Parking.
    let hotels = uk().built(BO, ORANGE, [5, 5, 5]);
    assert_eq!(move_from(hotels, MARYLEBONE, "1+4+bus"), Advance(FREE_PARKING));
    let for_sale = uk().owns(BO, VINE_STREET);
    assert_eq!(move_from(for_sale, MARYLEBONE, "1+4+bus"), Advance(BOW_STREET));
}

#[test]
fn on_a_triple_it_goes_for_the_deed_that_completes_a_set() {
    for holder in [ANN, BO] {
        let scene = uk().owns(holder, [BOW_STREET, MARLBOROUGH_STREET]);
        assert_eq!(move_from(scene, JAIL, "2+2+2"), Advance(VINE_STREET));
    }
}

#[test]
fn on_a_triple_with_nothing_to_buy_it_passes_go_and_stops_clear_of_the_hotels() {
    let scene = uk().owns(CY, Ruleset::uk().board().deeds() - ORANGE).built(BO, ORANGE, [5, 5, 5]);
    let Advance(square) = move_from(scene, PALL_MALL, "1+1+1") else { panic!("it must move") };
    // A throw from the first four squares cannot reach Bow Street, and the fifth is the tax.
    assert!(square < INCOME_TAX, "{square}");
}

#[test]
fn it_builds_between_turns_with_the_salary_that_it_has_just_had() {
    let scene = uk().preset("printed").players(2).owns(ANN, ORANGE).cash(ANN, 100);
    let mut game = scene.on(ANN, MAYFAIR).on(BO, JAIL).dice([(5, 6)]).after([Throw]);
    assert_eq!(game.asked(), (ANN, Question::BetweenTurns));
    assert_eq!(choice(&mut game), Build(VINE_STREET));
}

#[test]
fn with_a_hotel_in_reach_it_builds_only_once_it_has_thrown_and_a_rival_is_near() {
    // Ann goes from Regent Street to her own station, and Bo's hotels are still ahead of her.
    let scene = |bo: Square| {
        let scene = uk().players(2).built(ANN, ORANGE, [1, 1, 1]).built(BO, DARK_BLUE, [5, 5]);
        let scene = scene.owns(ANN, LIVERPOOL_STREET).cash(ANN, 600).dice([(1, 3)]);
        scene.on(ANN, REGENT_STREET).on(BO, bo)
    };
    assert!(matches!(choice(&mut scene(PALL_MALL).start()), Build(_)));
    let printed = |bo| scene(bo).preset("printed");
    assert!(is_rest(choice(&mut printed(PALL_MALL).start())));
    assert!(matches!(choice(&mut printed(PALL_MALL).after([Throw])), Build(_)));
    assert!(is_rest(choice(&mut printed(STRAND).after([Throw]))));
}

#[test]
fn it_asks_for_a_deed_between_turns() {
    let scene = uk().preset("printed").owns(BO, [BOW_STREET, MARLBOROUGH_STREET]);
    let mut game = scene.owns(CY, VINE_STREET).dice([(4, 6)]).after([Throw, Decline]);
    assert!(matches!(choice(&mut game), Propose(offer) if offer.take.deeds.contains(VINE_STREET)));
}

#[test]
fn it_claims_scarce_houses_and_bids_above_their_cost_within_its_cash() {
    let scene = uk().preset("printed").set("houses", "7").owns(ANN, BROWN);
    let mut game =
        scene.built(BO, ORANGE, [2, 2, 2]).cash(BO, 450).after([Build(OLD_KENT_ROAD), Want(1)]);
    assert_eq!(choice(&mut game), Want(4));
    game.play([Want(4), Decline]);
    let BidToBuildUpTo { street, top } = choice(&mut game) else { panic!("it should bid") };
    assert!(ORANGE.contains(&street) && money(100) < top && top <= money(450), "{top}");
}

#[test]
fn it_claims_no_scarce_hotel_that_would_free_houses_for_a_rival() {
    let scene = uk().preset("printed").set("hotels", "1").set("houses", "16");
    let scene = scene.built(ANN, DARK_BLUE, [4, 4]).built(BO, BROWN, [4, 4]);
    let bos_claim = |scene: Scene| choice(&mut scene.after([Build(MAYFAIR), Want(1)]));
    assert!(matches!(bos_claim(scene.clone()), Want(_)));
    assert_eq!(bos_claim(scene.owns(CY, ORANGE)), Decline);
}

#[test]
fn with_three_houses_to_a_hotel_it_builds_one_though_the_bank_has_no_house() {
    let scene = uk().players(2).set("houses", "6").built(ANN, BROWN, [3, 3]);
    assert!(is_rest(choice(&mut scene.clone().start())));
    let three = scene.set("houses_per_hotel", "3");
    assert_eq!(choice(&mut three.clone().start()), Build(WHITECHAPEL_ROAD));
    // The three houses that it would hand back are worth more to a rival.
    assert!(is_rest(choice(&mut three.owns(BO, ORANGE).start())));
}

#[test]
fn it_buys_a_deed_that_the_least_bid_would_make_no_cheaper() {
    let scene = |least| uk().players(2).cash(BO, 50).set("least_bid", least).dice([(2, 3)]);
    assert_eq!(choice(&mut scene("10").after([Throw])), Decline);
    assert_eq!(choice(&mut scene("250").after([Throw])), Buy);
}

#[test]
fn it_leaves_jail_to_collect_its_rents_where_a_prisoner_cannot() {
    let scene = uk().in_jail(ANN).built(ANN, ORANGE, [5, 5, 5]).built(BO, DARK_BLUE, [3, 3]);
    assert!(is_rest(choice(&mut scene.clone().start())));
    assert_eq!(choice(&mut scene.set("rent_in_jail", "no").start()), PayFine);
}

#[test]
fn it_builds_from_jail_unless_its_last_try_will_take_it_among_hotels() {
    let scene = |tries| {
        let scene = uk().players(2).set("jail_tries", tries).in_jail(ANN).cash(ANN, 600);
        scene.built(ANN, DARK_BLUE, [1, 1]).built(BO, ORANGE, [5, 5, 5]).on(BO, WATER_WORKS)
    };
    assert!(matches!(choice(&mut scene("3").start()), Build(_)));
    assert!(is_rest(choice(&mut scene("1").start())));
}

fn with_time_called(scene: Scene) -> StoryGame {
    let mut game = scene.start();
    game.game.call_time(&mut ());
    game
}

#[test]
fn it_lifts_no_mortgage_whose_interest_the_game_is_too_short_to_repay() {
    let scene = || uk().mortgaged(ANN, MAYFAIR);
    assert_eq!(choice(&mut scene().start()), Lift(MAYFAIR));
    assert!(is_rest(choice(&mut scene().set("max_rounds", "2").start())));
    assert!(is_rest(choice(&mut with_time_called(scene()))));

    // Cy is penniless and faces hotels, so the first bankruptcy cannot be far off.
    let scene = || scene().built(BO, ORANGE, [5, 5, 5]).cash(CY, 0).cash(ANN, 5000);
    assert_eq!(choice(&mut scene().start()), Lift(MAYFAIR));
    assert!(is_rest(choice(&mut scene().set("bankruptcies_to_end", "1").start())));
}

#[test]
fn in_the_last_round_it_bids_about_the_printed_price() {
    let top_bid = |mut game: StoryGame| {
        game.play([Throw, Decline]);
        let BidUpTo(top) = choice(&mut game) else { panic!("it should bid") };
        top.get()
    };
    // Vine Street costs 200, and would be Ann's second orange street.
    let scene = || uk().owns(ANN, BOW_STREET).on(ANN, MARYLEBONE).dice([(1, 3)]);
    assert!(top_bid(scene().start()) > 300);
    assert!((190..=230).contains(&top_bid(with_time_called(scene()))));
}

#[test]
fn it_pays_no_fine_for_the_sake_of_a_last_turn() {
    let scene = || uk().players(2).in_jail(ANN);
    assert_eq!(choice(&mut scene().start()), PayFine);
    assert!(is_rest(choice(&mut with_time_called(scene()))));
}
