//! Playing every script out on the same imagined games, in parallel, until the budget is spent.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::AdviceError;
use super::opening::Opening;
use super::playout::{PlayOuts, PlayedOut};
use super::script::Script;
use super::tally::Tally;

/// Enough to keep a thread busy, and few enough that little is lost when time runs out.
const GAMES_A_THREAD_AT_ONCE: u64 = 16;
/// The scripts are sifted after this many games, and then each time that there are as many more, or
/// a quarter more if that is further.
const GAMES_BETWEEN_SIFTINGS: u64 = 16;

/// When to stop.
#[derive(Clone, Debug)]
pub(crate) struct Budget {
    pub(crate) playouts: u64,
    pub(crate) time: Option<Duration>,
    pub(crate) cancel: Option<Arc<AtomicBool>>,
}

impl Budget {
    pub(crate) fn new(playouts: u64) -> Self {
        Self { playouts, time: None, cancel: None }
    }

    /// This budget, for that many `playouts`.
    pub(crate) fn of(&self, playouts: u64) -> Self {
        Self { playouts, ..self.clone() }
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
    }
}

/// Plays the scripts on games 0, 1, 2 and so on. Whenever it stops, it has played game 0 and left
/// no gaps, so a budget of as many play-outs as it made gives the same tally again.
pub(crate) struct Trials<'a> {
    ahead: &'a PlayOuts<'a>,
    scripts: &'a [Script<'a>],
    openings: Vec<Option<Opening>>,
    budget: &'a Budget,
    began: Instant,
    /// Time does not run out before this many play-outs.
    fewest_playouts: u64,
}

impl<'a> Trials<'a> {
    pub(crate) fn new(
        ahead: &'a PlayOuts<'a>,
        scripts: &'a [Script<'a>],
        budget: &'a Budget,
    ) -> Self {
        let began = Instant::now();
        let openings = scripts.par_iter().map(|script| ahead.opening(script)).collect();
        Self { ahead, scripts, openings, budget, began, fewest_playouts: 0 }
    }

    /// Counts the time limit from when the work `began`, but makes at least that many `playouts`.
    pub(super) fn timed_from(self, began: Instant, playouts: u64) -> Self {
        Self { began, fewest_playouts: playouts, ..self }
    }

    /// Spends the budget on all the scripts alike.
    pub(crate) fn finish(self) -> Result<Tally, AdviceError> {
        self.sifting(|_, _| false)
    }

    /// Spends the budget, but no more of it on a script once the tally shows that it `is_settled`.
    pub(crate) fn sifting(
        self,
        is_settled: impl Fn(&Tally, usize) -> bool,
    ) -> Result<Tally, AdviceError> {
        let mut tally = Tally::new(self.ahead.company(), self.scripts.len());
        let mut open = Vec::from_iter(0..self.scripts.len());
        let at_once = GAMES_A_THREAD_AT_ONCE * rayon::current_num_threads() as u64;
        let (mut games, mut next_sifting) = (0, GAMES_BETWEEN_SIFTINGS);
        while !open.is_empty() {
            let games_within = |playouts: u64| {
                let more = playouts.saturating_sub(tally.playouts) / open.len() as u64;
                more.saturating_add(games).max(1)
            };
            let end = games_within(self.budget.playouts).min(next_sifting).min(games + at_once);
            if end == games {
                break;
            }
            let fewest_games = games_within(self.fewest_playouts);
            let play = |number| self.play(&open, number, number < fewest_games);
            for results in (games..end).into_par_iter().map(play).collect::<Vec<_>>() {
                let Some(results) = results else { return Ok(tally) };
                tally.add(&results?);
            }
            games = end;
            if games == next_sifting {
                open.retain(|&script| !is_settled(&tally, script));
                next_sifting += GAMES_BETWEEN_SIFTINGS.max(games / 4);
            }
        }
        Ok(tally)
    }

    /// The game with that `number` under each `open` script, unless it is time to stop.
    fn play(
        &self,
        open: &[usize],
        number: u64,
        ignores_the_clock: bool,
    ) -> Option<Result<Vec<(usize, PlayedOut)>, AdviceError>> {
        let is_late = || self.budget.time.is_some_and(|limit| self.began.elapsed() >= limit);
        let must_stop = || self.budget.is_cancelled() || (!ignores_the_clock && is_late());
        // Game 0 counts even if it is cut short, so that there is always an answer.
        let counts = || number == 0 || !must_stop();
        let play_out = |&script: &usize| {
            let opening = self.openings[script].as_ref();
            Ok((script, self.ahead.play_out(&self.scripts[script], opening, number, must_stop)?))
        };
        let results = open.iter().take_while(|_| counts()).map(play_out).collect();
        counts().then_some(results)
    }
}
