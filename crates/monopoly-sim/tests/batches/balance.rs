//! What a set is worth, how long a game takes, and statistics that stalled games cannot swamp.

use monopoly_core::{Entrant, Money, PlayerPosition, Position, Ruleset, Set, Setup};
use monopoly_sim::{Batch, BatchError, DealingError, Pace, Statistics};

fn batch(setup: impl Into<Setup>, players: &str) -> Batch {
    Batch::new(setup, Entrant::list(players).unwrap()).seed(1)
}

fn uk_with(key: &str, value: &str) -> Ruleset {
    Ruleset::uk().with_setting(key, value).unwrap()
}

#[test]
fn each_player_pays_for_one_set_and_threads_change_nothing() {
    let games = batch(Ruleset::uk(), "dos,dos,dos").games(400);
    let worths = games.clone().threads(1).balance().run().unwrap();
    assert_eq!(worths, games.threads(3).balance().run().unwrap());
    let sets = &worths[0].sets;
    let prices = Vec::from_iter(sets.iter().map(|it| it.price.get()));
    assert_eq!(prices, [120, 320, 440, 560, 680, 800, 920, 750]);
    assert_eq!(sets.iter().map(|it| it.games).sum::<u64>(), 3 * 400);
    assert_eq!(sets.iter().map(|it| it.wins).sum::<u64>(), 400);
    for it in sets {
        // Each is dealt in 150 games on average, with a standard deviation under 10.
        assert!((110..190).contains(&it.games), "{it:?}");
        assert!((it.gain.estimate() - (it.wins as f64 / it.games as f64 - 1.0 / 3.0)).abs() < 1e-9);
    }
}

#[test]
fn sets_that_cannot_be_dealt_are_refused_with_the_reason() {
    let refusal = |setup: Setup| match batch(setup, "dos,dos").balance().run() {
        Err(BatchError::Dealing(why)) => why,
        other => panic!("{other:?}"),
    };
    assert_eq!(refusal(uk_with("initial_cash", "900").into()), DealingError::TooDear(Set::Green));
    assert!(matches!(refusal(Ruleset::simple().into()), DealingError::TooFewSets { sets: 0, .. }));
    let position = Position::new([0, 0].map(|_| PlayerPosition::new(Money::new(1500))));
    assert_eq!(refusal(Setup::new(&Ruleset::uk()).from_position(position)), DealingError::Position);
}

#[test]
fn rent_is_the_same_however_long_stalled_games_go_on() {
    let [short, long] = ["100", "400"].map(|rounds| {
        let stalling = batch(uk_with("max_rounds", rounds), "impulsive,impulsive,impulsive");
        let (summary, statistics) = stalling.games(30).run_with(Statistics::default).unwrap();
        assert!(summary.timeouts() > 0);
        Set::ALL.map(|set| statistics.set_rent(set))
    });
    assert_eq!(short, long);
}

#[test]
fn minutes_count_the_turns_and_auctions_of_the_games_that_end() {
    let idle = |rounds| {
        let rules = uk_with("max_rounds", rounds).with_setting("initial_cash", "90000").unwrap();
        batch(rules, "passive,passive").games(3).run().unwrap()
    };
    let summary = idle("10");
    let minutes = |pace: &str| summary.ended_games().unwrap().mean_minutes(pace.parse().unwrap());
    // Twenty turns of half a minute. Nobody deals, and each deed that is landed on is auctioned.
    assert_eq!(minutes("auction=0"), 10.0);
    assert!(minutes("turn=0,auction=60") > 5.0);
    assert_eq!(idle("101").ended_games(), None);

    let dealing = batch(Ruleset::uk(), "dos,dos,dos").games(20).run().unwrap();
    let only_deals = Pace { turn: 0, auction: 0, deal: 60 };
    assert!(dealing.ended_games().unwrap().mean_minutes(only_deals) > 1.0);
    for bad in ["", "turn", "turn=-1", "turn=1.5", "throw=3", "deal=3601"] {
        assert!(bad.parse::<Pace>().is_err(), "{bad}");
    }
}
