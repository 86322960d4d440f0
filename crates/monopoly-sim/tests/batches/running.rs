use std::ops::ControlFlow;

use monopoly_core::{
    Action, Decision, Entrant, Event, Match, Money, Observer, PlayerId, PlayerPosition, Position,
    Rng, Ruleset, Seed, Setup, SetupError, Strategy, View,
};
use monopoly_sim::{Accumulator, Batch, BatchError, Statistics};

use crate::{PROFILES, batch, cut_to, entrant};

/// The expected figures come from 2,000,000 games of an independent program.
#[test]
fn the_simple_game_agrees_with_an_independent_program() {
    const GAMES: f64 = 4000.0;
    let summary = batch(Ruleset::simple(), PROFILES).games(GAMES as u64).run().unwrap();
    let shares = summary.players().map(|player| player.share).chain([summary.timeout_share()]);
    for (share, expected) in shares.zip([0.388_f64, 0.201, 0.254, 0.157, 0.571]) {
        let error = (expected * (1.0 - expected) / GAMES).sqrt();
        assert!((share.estimate() - expected).abs() < 3.5 * error, "{share:?} for {expected}");
    }
    let rounds = summary.lengths().mean();
    assert!((rounds.estimate() - 632.3).abs() < rounds.high() - rounds.low(), "{rounds:?}");
    assert_eq!(summary.lengths().median(), 1000);
    let lead = summary.lead().unwrap();
    assert!(lead.is_clear());
    assert_eq!([lead.leader.name, lead.runner_up.name], ["impulsive", "cautious"]);
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let games = batch(cut_to(100, &Ruleset::uk()), PROFILES).games(150);
    let on = |threads| games.clone().threads(threads).run_with(Statistics::default).unwrap();
    let alone = on(1);
    for threads in [0, 2, 7, 500] {
        assert_eq!(on(threads), alone);
    }
    assert_eq!(games.run().unwrap(), alone.0);
    assert_ne!(games.seed(2).run().unwrap().turns(), alone.0.turns());
}

#[test]
fn every_game_is_reported_once_in_order_and_replays_alone() {
    let (rules, entrants) = (cut_to(3, &Ruleset::simple()), Entrant::list(PROFILES).unwrap());
    let (mut records, mut reports) = (Vec::new(), 0);
    let games = batch(rules.clone(), PROFILES).games(25_000).threads(3);
    let (summary, ()) = games
        .run_watched(
            || (),
            |progress| {
                records.extend(progress.latest_games());
                reports += 1;
                assert_eq!(progress.played(), records.len() as u64);
                ControlFlow::Continue(())
            },
        )
        .unwrap();
    assert!(reports > 1, "no thread may hold a third of these games");
    assert!(records.iter().map(|game| game.number).eq(0..25_000));
    for record in records.iter().step_by(997) {
        let seed = Seed::new(1).game(record.number);
        let mut game = Match::new(&Setup::new(&rules), &entrants, seed).unwrap();
        assert_eq!(game.play(&mut ()), Ok(record.outcome));
        assert_eq!(game.view().turn_order()[record.winning_seat], record.outcome.winner);
    }
    assert_eq!(summary.turns(), records.iter().map(|game| game.outcome.turns).sum::<u64>());
}

#[test]
fn a_stopped_batch_is_the_first_games_of_the_whole() {
    let games = batch(cut_to(5, &Ruleset::simple()), PROFILES).threads(3);
    let endless = games.clone().games(u64::MAX);
    let (stopped, ()) = endless.run_watched(|| (), |_| ControlFlow::Break(())).unwrap();
    assert!(stopped.is_partial() && stopped.games() > 0);
    let short = games.games(stopped.games()).run().unwrap();
    assert!(!short.is_partial());
    assert!(short.players().eq(stopped.players()));
    assert_eq!(short.lengths(), stopped.lengths());
}

#[test]
fn wins_are_split_by_how_they_came_and_by_seat() {
    // Nobody buys, so nobody pays rent, and one round cannot earn a salary to close the gap.
    let position = Position::new([10, 500].map(|cash| PlayerPosition::new(Money::new(cash))));
    let setup = Setup::new(&cut_to(1, &Ruleset::simple())).from_position(position);
    let summary = Batch::new(setup, Entrant::list("passive,passive").unwrap()).run().unwrap();
    let second = summary.player(PlayerId::new(1));
    assert_eq!((second.wins, second.outright, second.at_timeout), (300, 0, 300));
    assert!(summary.seats().map(|seat| seat.wins).eq([0, 300]));
    assert_eq!((summary.timeouts(), summary.turns(), summary.lengths().longest()), (300, 600, 1));
}

#[test]
fn no_games_give_an_empty_result_and_one_game_no_clear_lead() {
    let none = batch(Ruleset::simple(), PROFILES).games(0).run().unwrap();
    assert_eq!((none.games(), none.lead(), none.lengths().median()), (0, None, 0));
    let one = batch(Ruleset::simple(), PROFILES).games(1).run().unwrap();
    assert!(!one.lead().unwrap().is_clear());
}

#[test]
fn games_that_cannot_start_or_might_never_end_are_refused() {
    let endless = batch(cut_to(0, &Ruleset::uk()), PROFILES);
    assert_eq!(endless.run(), Err(BatchError::NoRoundLimit));
    let timed = batch(Ruleset::uk().with_setting("time_limit", "90").unwrap(), PROFILES);
    assert_eq!(timed.run(), Err(BatchError::TimeLimit));
    assert_eq!(timed.tournament(4).run(), Err(BatchError::TimeLimit));
    let lonely = batch(Ruleset::uk(), "random").games(0);
    assert_eq!(lonely.run(), Err(SetupError::PlayerCount(1).into()));
}

/// Gives up without a debt in about one game in forty.
struct Quitter(bool);

impl Strategy for Quitter {
    fn choose(&mut self, view: View<'_>, _: &Decision) -> Action {
        if self.0 { Action::GoBankrupt } else { view.default_action() }
    }
}

#[test]
fn an_illegal_action_names_the_lowest_game_on_any_number_of_threads() {
    let quitter = Entrant::new("quitter", |mut rng: Rng| Quitter(rng.below(40) == 0));
    let (rules, entrants) = (cut_to(20, &Ruleset::simple()), [entrant("random"), quitter]);
    let fouls = |&number: &u64| {
        let started = Match::new(&Setup::new(&rules), &entrants, Seed::new(9).game(number));
        started.unwrap().play(&mut ()).is_err()
    };
    let first = (0..1000).find(fouls).unwrap();
    for threads in [1, 2, 7] {
        let games = Batch::new(&rules, entrants.clone()).games(1000).seed(9).threads(threads);
        let message = games.run().unwrap_err().to_string();
        let expected = format!("\"quitter\" broke the rules in game {first} of seed 9");
        assert!(message.starts_with(&expected), "{message}");
    }
}

struct Fainter;

impl Strategy for Fainter {
    fn choose(&mut self, _: View<'_>, _: &Decision) -> Action {
        panic!("out of ideas")
    }
}

#[test]
fn a_panic_names_the_strategy_the_seed_and_the_game() {
    let entrants = [entrant("random"), Entrant::new("fainter", |_| Fainter)];
    let games = Batch::new(Ruleset::uk(), entrants).seed(9).threads(2);
    for error in [games.run().unwrap_err(), games.tournament(2).run().unwrap_err()] {
        let message = error.to_string();
        assert!(matches!(error, BatchError::Panic(_)), "{message}");
        for words in ["\"fainter\"", "game 0 of seed 9", "out of ideas"] {
            assert!(message.contains(words), "{message}");
        }
    }
}

/// The purchases that were chosen, and the deeds that changed hands.
#[derive(Default)]
struct Purchases([u64; 2]);

impl Observer for Purchases {
    fn observe(&mut self, event: &Event, _: View<'_>) {
        self.0[1] += u64::from(matches!(event, Event::DeedMoved { .. }));
    }

    fn observe_action(&mut self, _: &Decision, action: &Action, _: View<'_>) {
        self.0[0] += u64::from(*action == Action::Buy);
    }
}

impl Accumulator for Purchases {
    fn merge(&mut self, other: Self) {
        self.0 = [0, 1].map(|kind| self.0[kind] + other.0[kind]);
    }
}

#[test]
fn an_accumulator_hears_actions_as_well_as_events() {
    let games = batch(cut_to(2, &Ruleset::simple()), "impulsive,passive").games(30);
    let (_, Purchases([chosen, moved])) = games.run_with(Purchases::default).unwrap();
    assert!(chosen >= 30 && chosen == moved, "{chosen} {moved}");
}
