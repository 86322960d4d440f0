//! How it plays the printed rules, and games that end early.

use super::*;
use crate::Preset;

fn printed(players: impl IntoIterator<Item = PlayerPosition>) -> Scene {
    let scene = scene(players);
    Scene { rules: scene.rules.with_preset(Preset::Printed).unwrap(), ..scene }
}

const JUST_VISITING: Square = Square::new(10);
const FREE_PARKING: Square = Square::new(20);

/// The houses that it has built by the time Ann throws from `her_square`, with 350 in hand.
fn houses_before_ann_throws(her_square: Square) -> u32 {
    let players = [with(350, ORANGE), with(1500, []).on(her_square)];
    let mut running = printed(players).landed_on(FREE_PARKING).start(DOS);
    while running.decision().question() == Question::BetweenTurns {
        running.play();
    }
    ORANGE.map(|street| running.view().level(street).get()).iter().sum()
}

#[test]
fn between_turns_it_builds_and_spends_its_reserve_too_if_the_next_player_is_in_range() {
    // Houses cost 100, and its reserve is 100.
    assert_eq!(houses_before_ann_throws(FREE_PARKING), 2);
    assert_eq!(houses_before_ann_throws(JUST_VISITING), 3);
}

#[test]
fn on_a_bus_it_takes_the_die_that_misses_a_hotel_and_on_a_triple_it_completes_its_set() {
    let choice = |throw: &str| {
        let dos = with(1500, PARK_LANE).on(JUST_VISITING);
        let mut scene = scene([dos, with_hotels(1500, ORANGE)]).rule("speed_die", "yes");
        scene.dice = vec![throw.parse().unwrap()];
        scene.start(DOS).reply_to(Action::Throw)
    };
    // Six squares lead to Bow Street, nine to Vine Street, and three to Whitehall.
    assert_eq!(choice("6+3+bus"), Action::Advance(PINK[1]));
    assert_eq!(choice("2+2+2"), Action::Advance(MAYFAIR));
}

/// Ann asks for one of the bank's last `houses`, and wants two. `dos` has two on each orange.
fn shortage(own_cash: i64, houses: u32) -> RunningGame {
    let dos = with(own_cash, ORANGE).built(ORANGE, Level::new(2));
    let scene = printed([dos, with(1500, DARK_BLUE)]).rule("houses", &(6 + houses).to_string());
    let mut running = scene.start(ANN);
    running.act(Action::Build(MAYFAIR));
    running.act(Action::Want(2));
    running
}

#[test]
fn it_claims_the_scarce_houses_that_leave_its_reserve_and_puts_them_where_they_earn_most() {
    let mut running = shortage(350, 4);
    assert_eq!(running.play(), Action::Want(2));
    running.act(Action::Build(PARK_LANE));
    assert_eq!(running.play(), Action::Build(VINE_STREET));
    assert_eq!(shortage(150, 2).play(), Action::Decline);
}

#[test]
fn it_bids_the_cost_of_a_house_and_the_rent_that_it_adds_within_its_means() {
    let bid = |own_cash| {
        let mut running = shortage(own_cash, 1);
        running.play();
        running.reply_to(Action::Decline)
    };
    // A third house takes Vine Street from 220 to 600.
    assert_eq!(bid(1500), Action::BidToBuildUpTo { street: VINE_STREET, top: cash(100 + 380) });
    assert_eq!(bid(350), Action::BidToBuildUpTo { street: VINE_STREET, top: cash(250) });
}

#[test]
fn with_three_houses_to_a_hotel_it_builds_hotels_though_the_houses_have_run_out() {
    let scene = scene([with(1300, ORANGE), with(1500, [])]).rule("houses_per_hotel", "3");
    let running = scene.rule("houses", "9").after_housekeeping();
    assert_eq!(ORANGE.map(|street| running.view().level(street)), [Level::HOTEL; 3]);
    assert_eq!(running.view().cash(DOS), cash(100));
}

#[test]
fn it_stays_out_of_an_auction_whose_least_bid_is_more_than_the_deed_is_worth() {
    let owner = |least_bid| {
        let mut scene = scene([with(1500, []), with(1500, []).on(WHITECHAPEL)]);
        scene.position.landed = true;
        let mut running = scene.rule("least_bid", least_bid).start(ANN);
        while running.decision().question() != Question::BeforeThrow {
            running.play();
        }
        (running.view().owner(WHITECHAPEL), running.view().cash(DOS))
    };
    assert_eq!(owner("10"), (Some(DOS), cash(1490)));
    assert_eq!(owner("61"), (None, cash(1500)));
}

/// The most that it pays for Mayfair, which Ann has declined, when it has Park Lane.
fn top_bid(ann: PlayerPosition, key: &str, value: &str, time_is_called: bool) -> Money {
    let mut scene = scene([with(3000, PARK_LANE), ann.on(MAYFAIR), with(1500, [])]);
    scene.position.landed = true;
    let mut running = scene.rule(key, value).parameter("order", "8").start(ANN);
    if time_is_called {
        running.game.call_time(&mut ());
    }
    loop {
        if let Action::BidUpTo(top) = running.play() {
            return top;
        }
    }
}

#[test]
fn a_set_is_worth_less_to_it_as_the_end_comes_near() {
    // The premium on its favourite set is 750 times 130% times 120%, which is 1170.
    let with_rounds = |rounds| top_bid(with(1500, []), "max_rounds", rounds, false);
    assert_eq!(["30", "15", "1"].map(with_rounds), [400 + 1170, 400 + 585, 400 + 39].map(cash));
    assert_eq!(top_bid(with(1500, []), "max_rounds", "0", true), cash(400 + 39));

    let ending_at = |count| top_bid(with_hotels(1500, RED), "bankruptcies_to_end", count, false);
    assert_eq!(["2", "1"].map(ending_at), [400 + 1170, 400 + 585].map(cash));
}

#[test]
fn in_the_last_rounds_it_pays_no_fine_to_leave_jail() {
    let prisoner = scene([with(1500, []).in_jail(0), with(1500, [])]);
    assert_eq!(prisoner.clone().rule("max_rounds", "4").first_action(), Action::PayFine);
    assert!(matches!(prisoner.rule("max_rounds", "3").first_action(), Action::ThrowAndRest(_)));
}

#[test]
fn it_leaves_jail_if_it_collects_no_rent_there() {
    let scene = scene([with_hotels(1500, RED).in_jail(0), with_hotels(1500, ORANGE)]);
    assert_eq!(scene.rule("rent_in_jail", "no").first_action(), Action::PayFine);
}
