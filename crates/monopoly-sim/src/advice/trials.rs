//! Playing every script out on the same imagined games, in parallel, and counting the wins.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use monopoly_core::{PerPlayer, PlayerId};
use rayon::prelude::*;

use super::AdviceError;
use super::playout::{LookAhead, PlayedOut, Script};
use crate::Interval;

/// Enough to keep a thread busy, and few enough that little is lost when time runs out.
const GAMES_A_THREAD_AT_ONCE: u64 = 16;

/// When to stop.
#[derive(Clone, Debug)]
pub(super) struct Budget {
    pub(super) playouts: u64,
    pub(super) time: Option<Duration>,
    pub(super) cancel: Option<Arc<AtomicBool>>,
}

/// Who won the imagined games under each script. Scripts are known by their places in the list.
pub(super) struct Tally {
    /// How many games each script was played on.
    pub(super) games: u64,
    agreed: Vec<u64>,
    /// For each pair of scripts, the games that a player won under both.
    won_both: Vec<Vec<PerPlayer<u64>>>,
}

/// Plays `scripts` on games 0, 1, 2 and so on. However it stops, it has played game 0 and left no
/// gaps, so a budget of the play-outs that it made gives the same tally again.
pub(super) fn run(
    ahead: &LookAhead<'_>,
    scripts: &[Script<'_>],
    budget: &Budget,
) -> Result<Tally, AdviceError> {
    let began = Instant::now();
    let must_stop = || {
        budget.time.is_some_and(|limit| began.elapsed() >= limit)
            || budget.cancel.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
    };
    let play = |number: u64| -> Option<Result<Vec<PlayedOut>, AdviceError>> {
        let results = scripts.iter().map(|script| ahead.play_out(script, number));
        (number == 0 || !must_stop()).then(|| results.collect())
    };
    let games = (budget.playouts / scripts.len().max(1) as u64).max(1);
    let at_once = GAMES_A_THREAD_AT_ONCE * rayon::current_num_threads() as u64;

    let mut tally = Tally::new(scripts.len());
    while tally.games < games {
        let numbers = tally.games..games.min(tally.games + at_once);
        for results in numbers.into_par_iter().map(play).collect::<Vec<_>>() {
            let Some(results) = results else { return Ok(tally) };
            tally.add(&results?);
        }
    }
    Ok(tally)
}

impl Tally {
    fn new(scripts: usize) -> Self {
        let won_both = vec![vec![PerPlayer::filled(0); scripts]; scripts];
        Self { games: 0, agreed: vec![0; scripts], won_both }
    }

    fn add(&mut self, results: &[PlayedOut]) {
        self.games += 1;
        for (script, result) in results.iter().enumerate() {
            self.agreed[script] += u64::from(result.agreed);
            for (both, other) in self.won_both[script].iter_mut().zip(results) {
                both[result.winner] += u64::from(other.winner == result.winner);
            }
        }
    }

    /// The play-outs made, over all scripts.
    pub(super) fn playouts(&self) -> u64 {
        self.games * self.agreed.len() as u64
    }

    pub(super) fn wins(&self, player: PlayerId, script: usize) -> u64 {
        self.won_both[script][script][player]
    }

    pub(super) fn win_chance(&self, player: PlayerId, script: usize) -> Interval {
        Interval::wilson(self.wins(player, script), self.games)
    }

    /// How much more often `player` wins under `script` than under `other`.
    pub(super) fn gain(&self, player: PlayerId, script: usize, other: usize) -> Interval {
        let both = self.won_both[script][other][player];
        let only = |script| self.wins(player, script) - both;
        Interval::paired(only(script), only(other), self.games)
    }

    /// Whether every game had the same winner under `script` as under `other`.
    pub(super) fn is_alike(&self, script: usize, other: usize) -> bool {
        let both = &self.won_both[script][other];
        both.iter().map(|(_, games)| games).sum::<u64>() == self.games
    }

    /// The share of the games in which the talks of `script` ended in a deal.
    pub(super) fn agreement(&self, script: usize) -> f64 {
        self.agreed[script] as f64 / self.games as f64
    }
}
