//! Measures how good the advice and the reviews are. `docs/inspect.md` and `docs/review.md` say
//! how.
//!
//! ```sh
//! cargo run --release --example measure_advice -- advice 100
//! cargo run --release --example measure_advice -- blunders 10
//! cargo run --release --example measure_advice -- luck 100 dos:luck=40,dos,dos,dos
//! time cargo run --release --example measure_advice -- review uk dos passive,passive,passive
//! ```

mod advice;
mod blunders;
mod luck;

use std::error::Error;

use monopoly_core::{Action, Bots, Entrant, Match, PlayerId, Record, Ruleset, Seed, Setup, View};
use monopoly_sim::{Adviser, Reviewer};

type Outcome<T> = Result<T, Box<dyn Error>>;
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

fn experts() -> Vec<Entrant> {
    vec![Adviser::stand_in(); 4]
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

/// How much more often `player` wins after the first of `scripts` than after the second, in that
/// many `games` from `seed`. Experts make every later choice, so an offer may well be refused.
fn gain(
    view: View<'_>,
    player: PlayerId,
    scripts: [&Script; 2],
    (games, seed): (u64, Seed),
) -> Outcome<f64> {
    let (entrants, mut wins) = (experts(), [0.0; 2]);
    for seed in (0..games).map(|number| seed.game(number)) {
        for (wins, script) in wins.iter_mut().zip(scripts) {
            let bots = Bots::new(&entrants, seed)?;
            let mut game = Match::unrecorded(view.imagine(seed), bots, &entrants, seed)?;
            follow(&mut game, script)?;
            *wins += f64::from(game.play(&mut ())?.winner == player);
        }
    }
    Ok((wins[0] - wins[1]) / games as f64)
}

/// The mean of `values` in points, with its 95% margin.
fn in_points(values: &[f64]) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{:+.1} ±{:.1}", 100.0 * mean, 196.0 * (variance / count).sqrt())
}

/// Reviews one game, to be timed from outside.
fn review_one(edition: &str, preset: &str, players: &str) -> Outcome<()> {
    let rules = match edition {
        "simple" => Ruleset::simple(),
        "uk" => Ruleset::uk().with_preset(preset.parse()?)?,
        _ => return Err("the edition is `uk` or `simple`".into()),
    };
    let mut game = Match::new(&Setup::new(&rules), &Entrant::list(players)?, GAMES)?;
    game.play(&mut ())?;
    let review = Reviewer::new().review(&record_of(&game)?)?;
    println!("{} rounds, {} mistakes", review.rounds().len(), review.mistakes().len());
    Ok(())
}
