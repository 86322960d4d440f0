//! Playing every script out on the same imagined games, in parallel, and counting the wins.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use monopoly_core::{PerPlayer, PlayerId};
use rayon::prelude::*;

use super::AdviceError;
use super::playout::{PlayOuts, PlayedOut, Script};
use crate::Interval;

/// Enough to keep a thread busy, and few enough that little is lost when time runs out.
const GAMES_A_THREAD_AT_ONCE: u64 = 16;
/// With no time limit, larger groups of games leave threads waiting less often for one long game.
const GAMES_A_THREAD_UNTIMED: u64 = 256;
/// How often noise may be taken for a difference, among all the scripts together.
const FALSE_ALARMS: f64 = 0.05;
/// Win chances that are nearer than a point count as equal, however many games say otherwise.
const LEAST_DIFFERENCE: f64 = 0.01;
/// About the mean length of a play-out between four experts.
const USUAL_TURNS: u64 = 300;
/// How many games show how long the play-outs from a position are.
const GAMES_TO_TIME: u64 = 8;

/// When to stop.
#[derive(Clone, Debug)]
pub(crate) struct Budget {
    pub(crate) playouts: u64,
    pub(crate) time: Option<Duration>,
    /// Whether fewer play-outs are made when they are unusually long. This bounds the time without
    /// a clock, so the result can be repeated.
    pub(crate) spares_long_games: bool,
    pub(crate) cancel: Option<Arc<AtomicBool>>,
}

impl Budget {
    pub(crate) fn new(playouts: u64) -> Self {
        Self { playouts, time: None, spares_long_games: false, cancel: None }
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
    budget: &'a Budget,
    began: Instant,
    /// Time does not run out before this many games.
    fewest_games: u64,
    tally: Tally,
}

/// Who won the imagined games under each script. Scripts are known by their places in the list.
pub(crate) struct Tally {
    /// How many games each script was played on.
    pub(crate) games: u64,
    /// The play-outs made, over all scripts.
    pub(crate) playouts: u64,
    /// The turns played in them.
    turns: u64,
    agreed: Vec<u64>,
    /// For each pair of scripts, the games that a player won under both.
    won_both: Vec<Vec<PerPlayer<u64>>>,
}

impl<'a> Trials<'a> {
    pub(crate) fn new(
        ahead: &'a PlayOuts<'a>,
        scripts: &'a [Script<'a>],
        budget: &'a Budget,
    ) -> Self {
        let tally = Tally::new(scripts.len());
        Self { ahead, scripts, budget, began: Instant::now(), fewest_games: 0, tally }
    }

    /// Counts the time limit from when the work `began`, but makes at least that many `playouts`.
    pub(super) fn timed_from(self, began: Instant, playouts: u64) -> Self {
        Self { began, fewest_games: playouts / self.scripts.len() as u64, ..self }
    }

    /// Spends the rest of the budget.
    pub(crate) fn finish(mut self) -> Result<Tally, AdviceError> {
        if !self.budget.spares_long_games {
            self.play_up_to(u64::MAX)?;
            return Ok(self.tally);
        }
        let most_turns = self.budget.playouts.saturating_mul(USUAL_TURNS);
        self.play_up_to(GAMES_TO_TIME)?;
        loop {
            let Tally { games, turns, .. } = self.tally;
            let affordable = most_turns.saturating_mul(games) / turns.max(1);
            self.play_up_to(affordable.min(2 * games))?;
            if self.tally.games == games {
                return Ok(self.tally);
            }
        }
    }

    /// Plays on until that many `games` have been played in all, or the budget is spent.
    fn play_up_to(&mut self, games: u64) -> Result<(), AdviceError> {
        let Self { ahead, scripts, budget, began, fewest_games, ref mut tally } = *self;
        let is_late = || budget.time.is_some_and(|limit| began.elapsed() >= limit);
        let play = |number: u64| -> Option<Result<Vec<PlayedOut>, AdviceError>> {
            let must_stop =
                || budget.is_cancelled() || (number >= fewest_games.max(1) && is_late());
            // Game 0 counts even if it is cut short, so that there is always an answer.
            let counts = || number == 0 || !must_stop();
            let wanted = scripts.iter().take_while(|_| counts());
            let results = wanted.map(|script| ahead.play_out(script, number, must_stop)).collect();
            counts().then_some(results)
        };
        let games = games.min(budget.playouts / scripts.len().max(1) as u64).max(1);
        let a_thread =
            if budget.spares_long_games { GAMES_A_THREAD_UNTIMED } else { GAMES_A_THREAD_AT_ONCE };
        let at_once = a_thread * rayon::current_num_threads() as u64;

        while tally.games < games {
            let numbers = tally.games..games.min(tally.games + at_once);
            for results in numbers.into_par_iter().map(play).collect::<Vec<_>>() {
                let Some(results) = results else { return Ok(()) };
                tally.add(&results?);
            }
        }
        Ok(())
    }
}

impl Tally {
    fn new(scripts: usize) -> Self {
        Self {
            games: 0,
            playouts: 0,
            turns: 0,
            agreed: vec![0; scripts],
            won_both: vec![vec![PerPlayer::filled(0); scripts]; scripts],
        }
    }

    fn add(&mut self, results: &[PlayedOut]) {
        self.games += 1;
        for (script, result) in results.iter().enumerate() {
            self.playouts += 1;
            self.turns += result.turns;
            self.agreed[script] += u64::from(result.agreed);
            for (both, other) in self.won_both[script].iter_mut().zip(results) {
                both[result.winner] += u64::from(other.winner == result.winner);
            }
        }
    }

    pub(crate) fn wins(&self, player: PlayerId, script: usize) -> u64 {
        self.won_both[script][script][player]
    }

    pub(crate) fn win_chance(&self, player: PlayerId, script: usize) -> Interval {
        Interval::wilson(self.wins(player, script), self.games)
    }

    /// How much more often `player` wins under `script` than under `other`.
    pub(crate) fn gain(&self, player: PlayerId, script: usize, other: usize) -> Interval {
        let [gained, lost] = self.won_only_under(player, script, other);
        Interval::paired(gained, lost, self.games)
    }

    /// Whether `player` does better under `script` than under `other`, by more than noise is
    /// likely to put between any two of the scripts.
    pub(super) fn is_clearly_better(&self, player: PlayerId, script: usize, other: usize) -> bool {
        let [gained, lost] = self.won_only_under(player, script, other);
        is_clear_lead(gained, lost, self.games, self.agreed.len())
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

    fn won_only_under(&self, player: PlayerId, script: usize, other: usize) -> [u64; 2] {
        [script, other].map(|each| self.wins(player, each) - self.won_both[script][other][player])
    }
}

/// If two moves are equally good, each game that only one of them wins is the toss of a coin.
/// Hoeffding's bound limits the chance of so large a lead by luck. The allowed risk is divided
/// among all pairs of `moves`.
fn is_clear_lead(gained: u64, lost: u64, games: u64, moves: usize) -> bool {
    let (lead, tosses) = (gained as f64 - lost as f64, (gained + lost) as f64);
    let ordered_pairs = (moves * moves.saturating_sub(1)) as f64;
    lead >= LEAST_DIFFERENCE * games as f64
        && lead * lead > 2.0 * tosses * (ordered_pairs / FALSE_ALARMS).ln()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lead_that_is_clear_between_two_moves_is_not_among_twenty() {
        // 30 in 100 tosses is 3 standard deviations. Two moves need 2.72, and twenty need 4.23.
        assert!(is_clear_lead(65, 35, 1000, 2));
        assert!(!is_clear_lead(65, 35, 1000, 20));
        assert!(is_clear_lead(72, 28, 1000, 20));
    }

    #[test]
    fn less_than_a_point_is_never_clear() {
        assert!(!is_clear_lead(999, 0, 100_000, 2));
        assert!(is_clear_lead(1001, 0, 100_000, 2));
    }
}
