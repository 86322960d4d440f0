//! Buying, auctions, jail, cards, building and debt.

use insta::assert_snapshot;
use monopoly_core::{Card, Deck, Effect, Level, Money, Position, Square};

use crate::rig::*;

/// Ann has thrown, and stands on King's Cross, which costs 200.
fn at_kings_cross(cash: i64, bo: &str) -> Rig {
    let players = [human("Ann"), computer("Bo", bo)];
    let position = [with(cash).owning(MAYFAIR), with(1500).on(Square::new(10))];
    let mut rig = Rig::new(&[]).seat(&players, position, &[(2, 3), (4, 6)]);
    rig.keys("Space");
    rig
}

#[test]
fn buying() {
    let mut rig = at_kings_cross(1500, "passive");
    assert_snapshot!(rig.screen());
    rig.keys("Space Enter").shows("buy King's Cross Station for £200?").keys("Y");
    assert_eq!((rig.view().owner(KINGS_CROSS), rig.cash(ANN)), (Some(ANN), 1300));
}

#[test]
fn money_is_raised_before_buying() {
    let mut rig = at_kings_cross(50, "passive");
    rig.shows("You are £150 short.").keys("y").shows("Raise money").keys("Enter").shows("Y buy");
    rig.keys("y");
    assert_eq!(rig.cash(ANN), 50 + 200 - 200);
    assert_eq!(rig.view().mortgaged(), MAYFAIR.into());
}

#[test]
fn an_auction() {
    let mut rig = at_kings_cross(1500, "impulsive");
    // Bo would go to the printed price, and so answers 10 with 11.
    assert_snapshot!(rig.keys("n Enter").screen());
    rig.keys("5 Enter").shows("the least bid is £12");
    rig.keys("Backspace 9999 Enter").shows("can raise only £1,700");
    rig.keys("Backspace Backspace Backspace Backspace 230 Up Enter");
    assert_eq!((rig.view().owner(KINGS_CROSS), rig.cash(ANN)), (Some(ANN), 1500 - 240));
}

#[test]
fn a_top_bid_pays_only_what_it_takes() {
    let mut rig = at_kings_cross(1500, "impulsive");
    rig.keys("n 900 t");
    assert_eq!(rig.cash(ANN), 1500 - 201);
}

fn in_jail(misses: u8) -> Rig {
    let position = [with(500).in_jail(misses).holding_jail_cards(1), with(500)];
    Rig::new(&[]).seat(&ann_and_bo(), position, &[(4, 6), (4, 6)])
}

#[test]
fn jail() {
    assert_snapshot!(in_jail(0).screen());
    assert_eq!(in_jail(0).keys("f").shows("your throw").cash(ANN), 450);
    assert_eq!(in_jail(0).keys("j").shows("your throw").view().jail_cards(ANN), 0);
    in_jail(0).keys("Space").shows("try 2");
    let mut rig = in_jail(2);
    rig.keys("Space").shows("you must leave jail now").keys("j");
    assert_eq!((rig.view().square(ANN), rig.cash(ANN)), (Square::new(20), 500));
}

#[test]
fn a_card_with_a_choice() {
    let mut rig = Rig::new(&[]);
    let fine = Card::new(
        "Your dog dug up the park.",
        "Pay, or take a Chance.",
        Effect::FineOrChance(Money::new(10)),
    );
    let gift = Card::new("A gift.", "Take it.", Effect::Collect(Money::new(70)));
    let rules =
        rig.app.setup().ruleset().edit().cards(Deck::Chest, [fine]).cards(Deck::Chance, [gift]);
    let setup = rig.app.setup().with_ruleset(&rules.build().unwrap()).dice([(1, 1)]);
    rig.app
        .start(&setup.from_position(Position::new([with(100), with(100)])), &ann_and_bo())
        .unwrap();
    assert_snapshot!(rig.settle().keys("Space").screen());
    assert_eq!(rig.keys("t").cash(ANN), 170);
}

#[test]
fn building_goes_evenly_and_says_why_it_stops() {
    let mut rig = Rig::new(&[]).seat(&ann_and_bo(), [with(700).owning(DARK_BLUE), with(500)], &[]);
    rig.keys("Esc Enter Enter Down Enter").shows("must stay even");
    assert_snapshot!(rig.keys("Up Enter Enter").screen());
    assert_eq!(DARK_BLUE.map(|street| rig.view().level(street).get()), [1, 2]);
    // On either street, it is the cash that is lacking.
    rig.keys("Enter").shows("needs £100 more").keys("Down Enter").shows("needs £100 more");
    rig.keys("Esc s Enter Esc Esc");
    assert_eq!((rig.view().level(MAYFAIR).get(), rig.cash(ANN)), (1, 200));
    rig.keys("m Enter").shows("buildings must be sold first");
}

#[test]
fn an_empty_bank_is_given_as_the_reason_on_any_street_of_the_set() {
    let rig = Rig::new(&[("houses", "1")]);
    let mut rig = rig.seat(&ann_and_bo(), [with(900).owning(DARK_BLUE), with(500)], &[]);
    rig.keys("b Enter Enter").shows("no houses").keys("Down Enter").shows("no houses");
}

#[test]
fn enter_builds_where_it_earns_most_until_the_player_chooses_a_set() {
    let brown = [OLD_KENT_ROAD, WHITECHAPEL];
    let start = || {
        let ann = with(5000).owning(brown).owning(DARK_BLUE);
        Rig::new(&[]).seat(&ann_and_bo(), [ann, with(500)], &[])
    };
    let levels = |rig: &Rig| [brown, DARK_BLUE].map(|set| set.map(|s| rig.view().level(s).get()));
    // Each £100 spent on a first house adds £50 to Mayfair's rent, £52 to Park Lane's and £24 to
    // Whitechapel's. A card sends players to Mayfair, which puts it ahead.
    let mut rig = start();
    rig.keys("b").shows("£100 → £200").shows("£70 → £175");
    assert_eq!(levels(rig.keys("Enter")), [[0, 0], [0, 1]]);
    assert_eq!(levels(rig.keys("Enter Enter")), [[0, 0], [1, 2]]);
    assert_eq!(levels(start().keys("b Home Enter Enter Enter Enter")), [[2, 2], [0, 0]]);
}

#[test]
fn a_mortgage_is_taken_and_lifted() {
    let mut rig = Rig::new(&[]).seat(&ann_and_bo(), [with(100).owning(MAYFAIR), with(500)], &[]);
    assert_eq!(rig.hides("U unmortgage").keys("m Enter Esc").cash(ANN), 300);
    assert_eq!(rig.shows("M 220").shows("U unmortgage").keys("u Enter").cash(ANN), 80);
}

/// Ann has landed on Mayfair with one house, and owes Bo 200.
fn owing(ann: monopoly_core::PlayerPosition) -> Rig {
    let bo = with(500).owning(DARK_BLUE).built(DARK_BLUE, Level::new(1));
    let mut rig =
        Rig::new(&[]).seat(&ann_and_bo(), [ann.on(Square::new(36)), bo], &[(1, 2), (4, 6)]);
    rig.keys("Space");
    rig
}

#[test]
fn the_way_out_of_debt() {
    let ann = || with(20).owning([KINGS_CROSS, VINE_STREET, OLD_KENT_ROAD]);
    let mut rig = owing(ann());
    assert_snapshot!(rig.screen());
    rig.keys("g").shows("can still cover the debt").keys("Enter");
    assert_snapshot!("raising_money", rig.screen());
    rig.choose("Vine Street").keys("Enter").shows("£80 short").choose("King's Cross").keys("Enter");
    assert_eq!([rig.cash(ANN), rig.cash(BO)], [20, 700]);

    let mut rig = owing(ann());
    rig.keys("r").shows("your throw");
    assert_eq!([rig.cash(ANN), rig.cash(BO)], [20 + 30 + 100 + 100 - 200, 700]);
}

#[test]
fn going_bankrupt_is_asked_twice() {
    let mut rig = owing(with(20).owning(OLD_KENT_ROAD));
    rig.shows("can raise only £30").keys("g n").shows("G give up").keys("g y");
    rig.shows("Bo wins in round 1").keys("b").shows("Title deed").keys("Esc n").shows("Who plays?");
}

#[test]
fn a_landing_that_leads_to_nothing_says_why() {
    let land =
        |ann, bo| Rig::new(&[("auctions", "no")]).seat(&ann_and_bo(), [ann, bo], &[(2, 3), (4, 6)]);
    land(with(10), with(10)).keys("Space").shows("Ann cannot afford King's Cross");
    land(with(10), with(10).owning(KINGS_CROSS).mortgaging(KINGS_CROSS))
        .keys("Space")
        .shows("mortgaged: no rent");
}

#[test]
fn a_hint_leaves_the_keys_free_and_goes_with_its_question() {
    let mut rig = at_kings_cross(1500, "passive");
    rig.press(monopoly_tui::Key::Char('h')).shows("Playing each move out");
    rig.press(monopoly_tui::Key::Char('y')).hides("Playing each move out");
    assert_eq!(rig.view().owner(KINGS_CROSS), Some(ANN));
}

#[test]
fn a_hint_ranks_the_moves() {
    let mut rig = at_kings_cross(1500, "passive");
    rig.hint().shows("Buy King's Cross Station for £200");
}

#[test]
fn mortgages_that_are_inherited_are_lifted_with_one_key() {
    let players = [human("Ann"), computer("Bo", "passive"), computer("Cy", "passive")];
    let ann = with(1500).owning(DARK_BLUE).built(DARK_BLUE, Level::HOTEL);
    let stations = [5, 15].map(monopoly_core::Square::new);
    let mut bo = with(0).on(monopoly_core::Square::new(36)).owning(stations);
    bo.mortgaged = stations.into();
    let mut rig = Rig::new(&[]).seat(&players, [ann, bo, with(1500)], &[(4, 6), (1, 2), (4, 6)]);
    rig.keys("Space").shows("lift all 2 for £200").keys("a");
    assert!(rig.view().mortgaged().is_empty());
}
