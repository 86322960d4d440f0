//! Measures how good the advice and the reviews are. `docs/inspect.md` and `docs/review.md` say
//! how.
//!
//! ```sh
//! cargo run --release --example measure_advice -- advice 30
//! cargo run --release --example measure_advice -- blunders 10
//! cargo run --release --example measure_advice -- luck 100 dos:luck=40,dos,dos,dos
//! cargo run --release --example measure_advice -- review uk dos passive,passive,passive
//! ```

mod advice;
mod blunders;
mod luck;

use std::error::Error;
use std::time::Instant;

use monopoly_core::{Action, Bots, Entrant, Match, PlayerId, Record, Ruleset, Seed, Setup, View};
use monopoly_sim::{Interval, Reviewer};
use rayon::prelude::*;

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;
/// Actions to take in a row, and who takes each.
type Script = [(PlayerId, Action)];

/// The seeds of the games, and of the play-outs that score a move. Advice draws from neither.
const GAMES: Seed = Seed::new(20_261);
const SCORING: u64 = 1_000_000;

fn main() -> Outcome<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["advice", positions] => advice::measure(positions.parse()?),
        ["blunders", games] => blunders::measure(games.parse()?),
        ["luck", games, players] => luck::measure(games.parse()?, &Entrant::list(players)?),
        ["review", edition, preset, players] => review_one(edition, preset, players),
        _ => Err(
            "give `advice N`, `blunders N`, `luck N PLAYERS` or `review EDITION PRESET PLAYERS`"
                .into(),
        ),
    }
}

fn masters(players: usize) -> Vec<Entrant> {
    vec![Entrant::strongest(); players]
}

fn new_game(entrants: &[Entrant], number: u64) -> Outcome<Match> {
    Ok(Match::new(&Setup::new(&Ruleset::uk()), entrants, GAMES.game(number))?)
}

fn record_of(game: &Match) -> Outcome<Record> {
    Ok(game.record().ok_or("a new match keeps a record")?)
}

fn follow(game: &mut Match, script: &Script) -> Outcome<()> {
    for &(player, action) in script {
        game.step(&mut ());
        game.act(player, action, &mut ())?;
    }
    Ok(())
}

/// Who wins each of that many whole `games` from `seed`, after `script`. The `entrants` make every
/// later choice, so an offer may well be refused.
fn winners(
    view: View<'_>,
    entrants: &[Entrant],
    script: &Script,
    (games, seed): (u64, Seed),
) -> Outcome<Vec<PlayerId>> {
    let winner = |number| {
        let seed = seed.game(number);
        let bots = Bots::new(entrants, seed)?;
        let mut game = Match::unrecorded(view.imagine(seed), bots, entrants, seed)?;
        follow(&mut game, script)?;
        Ok(game.play(&mut ())?.winner)
    };
    (0..games).into_par_iter().map(winner).collect()
}

/// How much more often `player` is among the first `winners` than among the second, game by game.
fn gain(player: PlayerId, [one, other]: [&[PlayerId]; 2]) -> Interval {
    let only = |one: &[PlayerId], other: &[PlayerId]| {
        one.iter().zip(other).filter(|&(&a, &b)| a == player && b != player).count() as u64
    };
    Interval::paired(only(one, other), only(other, one), one.len() as u64)
}

/// The mean of `values` in points, with its 95% margin.
fn in_points(values: &[f64]) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{:+.1} ±{:.1}", 100.0 * mean, 196.0 * (variance / count).sqrt())
}

/// Times the first chart of one game, and its whole review.
fn review_one(edition: &str, preset: &str, players: &str) -> Outcome<()> {
    let rules = match edition {
        "simple" => Ruleset::simple(),
        "uk" => Ruleset::uk().with_preset(preset.parse()?)?,
        _ => return Err("the edition is `uk` or `simple`".into()),
    };
    let mut game = Match::new(&Setup::new(&rules), &Entrant::list(players)?, GAMES)?;
    game.play(&mut ())?;
    let (record, began) = (record_of(&game)?, Instant::now());
    let rounds = Reviewer::new().first_chart(&record)?.len();
    println!("A chart of {rounds} rounds after {:.1?}", began.elapsed());
    let mistakes = Reviewer::new().review(&record)?.mistakes().len();
    println!("{mistakes} mistakes after {:.1?}", began.elapsed());
    Ok(())
}
