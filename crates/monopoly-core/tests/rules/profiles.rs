//! The four buying profiles and `passive`, in both games.

use monopoly_core::{BuiltIn, Entrant, Match, Setup};

use crate::story::*;

/// Ann plays a turn as `strategy`, against two passive players.
fn turn_of(strategy: &str, scene: Scene) -> StoryGame {
    let mut game = scene.start();
    game.play_turn_as(&format!("{strategy},passive,passive"));
    game
}

fn buys(strategy: &str, scene: Scene, square: usize) -> bool {
    let deed = Square::new(square);
    let game = turn_of(strategy, scene.on(ANN, deed).with(|position| position.landed = true));
    !game.payments(Reason::Purchase(deed)).is_empty()
}

#[test]
fn impulsive_buys_whatever_it_has_the_cash_for() {
    assert!(buys("impulsive", simple(), 12));
    assert!(!buys("impulsive", simple(), 13));
    assert!(buys("impulsive", uk().cash(ANN, 400), 39));
    assert!(!buys("impulsive", uk().cash(ANN, 399).owns(ANN, KINGS_CROSS), 39));
}

#[test]
fn demanding_buys_where_the_rent_is_above_its_parameter() {
    // The rents are 48 and 51.
    assert_eq!([7, 8].map(|square| buys("demanding", simple(), square)), [false, true]);
    assert_eq!([7, 8].map(|square| buys("demanding:rent=48", simple(), square)), [false, true]);
    assert!(buys("demanding:rent=47", simple(), 7));
}

#[test]
fn demanding_judges_a_street_with_one_house_and_the_rest_with_the_whole_set() {
    // Whitehall with a house, four stations, and both utilities on a throw of seven.
    for (square, rent) in [(13, 50), (5, 200), (12, 70)] {
        assert!(buys(&format!("demanding:rent={}", rent - 1), uk(), square));
        assert!(!buys(&format!("demanding:rent={rent}"), uk(), square));
    }
}

#[test]
fn cautious_buys_if_at_least_its_reserve_is_left() {
    assert_eq!([200, 199].map(|cash| buys("cautious", simple().cash(ANN, cash), 3)), [true, false]);
    assert_eq!([480, 479].map(|cash| buys("cautious", uk().cash(ANN, cash), 39)), [true, false]);
    assert!(!buys("cautious:reserve=181", simple(), 3));
}

#[test]
fn random_buys_as_often_as_its_chance_says() {
    let purchases = |spec: &str| {
        let entrants = Entrant::list(&format!("{spec},passive")).unwrap();
        let setup = Setup::from(Ruleset::simple()).in_seat_order();
        let buys = |&seed: &u64| {
            let mut game = Match::new(&setup, &entrants, seed).unwrap();
            game.play_turn(&mut ()).unwrap();
            !game.view().deeds(ANN).is_empty()
        };
        (0..1000).filter(buys).count()
    };
    assert_eq!(["random:chance=0", "random:chance=100"].map(purchases), [0, 1000]);
    // Within four standard deviations.
    assert!((437..=563).contains(&purchases("random")));
    assert!((149..=251).contains(&purchases("random:chance=20")));
}

#[test]
fn profiles_bid_up_to_the_printed_price_for_what_they_would_buy() {
    for (bidders, cash, winner, price) in [
        ("impulsive,impulsive", 1500, Some(BO), 60),
        ("cautious,impulsive", 120, Some(CY), 41),
        ("demanding,impulsive", 1500, Some(CY), 1),
        ("demanding,random:chance=0", 1500, None, 0),
    ] {
        let mut game = uk().cash(BO, cash).dice([(1, 2)]).start();
        game.play_turn_as(&format!("passive,{bidders}"));
        let paid = cash + 1500 - game.cash(BO) - game.cash(CY);
        assert_eq!((game.owner(WHITECHAPEL_ROAD), paid), (winner, price), "{bidders}");
    }
}

#[test]
fn profiles_build_and_lift_while_keeping_their_reserve() {
    let builder = uk().cash(ANN, 230).owns(ANN, BROWN).dice([(4, 6)]);
    assert_eq!(turn_of("impulsive", builder.clone()).levels(BROWN), [2, 2]);
    assert_eq!(turn_of("cautious", builder).levels(BROWN), [2, 1]);
    let lifts = |cash| {
        let scene = uk().cash(ANN, cash).mortgaged(ANN, MAYFAIR).dice([(4, 6)]);
        !turn_of("cautious", scene).is_mortgaged(MAYFAIR)
    };
    assert_eq!([300, 299].map(lifts), [true, false]);
}

#[test]
fn profiles_and_passive_never_deal() {
    let all = "impulsive,demanding,cautious,random,passive";
    let mut game = uk().players(5).start();
    (0..500).for_each(|_| game.play_turn_as(all));
    assert_eq!(game.count(|event| matches!(event, Event::Offered { .. })), 0);
    for strategy in all.split(',') {
        let gift = Offer::new(BO, ANN).paying(money(1000));
        let mut game = uk().next(BO).dice([(4, 6)]).after([Propose(gift)]);
        game.play_turn_as(&format!("{strategy},passive,passive"));
        assert_eq!(game.cash(ANN), 1500);
    }
}

#[test]
fn passive_never_buys_bids_builds_or_lifts() {
    assert!(!buys("passive", simple(), 3));
    let game = turn_of("passive", uk().owns(ANN, BROWN).mortgaged(ANN, MAYFAIR).dice([(2, 3)]));
    assert_eq!((game.balances(), game.owner(KINGS_CROSS)), ([1500; 3], None));
}

#[test]
fn passive_never_cheats_and_pays_a_fine_rather_than_take_a_chance() {
    let tenant = uk().set("cheating", "yes").owns(BO, KINGS_CROSS).dice([(2, 3)]);
    assert_eq!(turn_of("passive", tenant).count(|event| matches!(event, Event::Cheated { .. })), 0);
    assert_eq!(turn_of("passive", uk().ann_draws(Effect::FineOrChance(money(10)))).cash(ANN), 1490);
}

#[test]
fn passive_tries_for_doubles_in_jail() {
    let game = turn_of("passive", uk().in_jail(ANN).jail_cards(ANN, 1).dice([(1, 2)]));
    assert_eq!((game.view().jail_misses(ANN), game.view().jail_cards(ANN)), (1, 1));
}

#[test]
fn passive_raises_what_a_debt_needs_and_no_more() {
    let scene = uk().cash(ANN, 100).built(ANN, BROWN, [1, 1]).owns(ANN, [KINGS_CROSS, MAYFAIR]);
    let game = turn_of("passive", scene.dice([(1, 3)]));
    assert_eq!((game.cash(ANN), game.view().mortgaged()), (0, KINGS_CROSS.into()));
}

#[test]
fn every_strategy_takes_a_name_but_not_an_empty_one() {
    for strategy in BuiltIn::ALL.iter().map(BuiltIn::name) {
        let named: Entrant = format!("{strategy}:name=Smith%2C J").parse().unwrap();
        assert_eq!(named.name(), "Smith, J");
        assert_eq!(named.spec().unwrap().parse::<Entrant>().unwrap().name(), "Smith, J");
        let refusal = format!("{strategy}:name= ").parse::<Entrant>().unwrap_err().to_string();
        assert_eq!(refusal, format!("`name` of `{strategy}` takes some text, not \"\""));
    }
}

#[test]
fn all_but_passive_build_between_turns_with_a_salary_just_received() {
    for strategy in ["impulsive", "demanding", "cautious", "random", "dos", "passive"] {
        let scene = uk().set("act_between_turns", "yes").cash(ANN, 0).owns(ANN, BROWN);
        let mut game = turn_of(strategy, scene.on(ANN, MAYFAIR).dice([(5, 6), (1, 2)]));
        game.play_turn_as(&format!("{strategy},passive,passive"));
        // Bo has landed on Whitechapel Road, whose rent in a bare set is 8.
        assert_eq!(game.cash(BO) < 1500 - 8, strategy != "passive", "{strategy}");
    }
}

#[test]
fn profiles_claim_scarce_houses_and_bid_the_printed_cost() {
    let scene = uk().set("auction_scarce_buildings", "yes").set("houses", "1");
    let scene = scene.owns(ANN, [PARK_LANE, MAYFAIR]).owns(BO, BROWN).dice([(4, 6)]);
    let mut game = scene.after([Build(MAYFAIR), Want(1)]);
    game.play_turn_as("cautious,cautious,passive");
    assert_eq!(game.count(|event| matches!(event, Event::BuildingAuctionBegan { .. })), 1);
    // A house adds 105 to the rent of Park Lane, and 100 to that of Mayfair.
    assert_eq!((game.levels([PARK_LANE, MAYFAIR]), game.balances()), ([1, 0], [1300, 1500, 1500]));
}
