//! The review of a recorded game: everyone's chances through it, its luck, and its mistakes.
//!
//! The record is replayed once. `marks` picks the points at which the chances are valued, and the
//! `ledger` books each change between two of them to luck or to a choice. `moves` groups the
//! actions into whole moves, `suspects` finds those that the valuation doubts, and `mistakes`
//! plays the worst of them out.

mod ledger;
mod marks;
mod missed_deals;
mod mistakes;
mod moves;
mod suspects;
mod throws;
mod turning_points;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use ledger::Ledger;
pub use ledger::{Fortune, ReviewedRound};
use marks::Marker;
pub use missed_deals::MissedDeal;
use missed_deals::MissedDeals;
pub use mistakes::{Mistake, Severity};
use monopoly_core::{Outcome, PlayerId, Record, RecordEntry, RecordError, Replay, Seed};
use moves::MoveReader;
use rayon::prelude::*;
use suspects::{Findings, Suspects};
use throws::Breadth;
pub use throws::{Throws, TotalCount};
pub use turning_points::TurningPoint;

use crate::AdviceError;
use crate::advice::trials::Budget;
use crate::valuation::Valuer;

/// How many marks are kept before they are valued, so that a long game needs no more memory.
const MARKS_AT_ONCE: usize = 512;
/// How many marks or moves a thread takes at a time.
const SHARE_OF_A_THREAD: usize = 8;
/// About how much of the time goes on the replay. The rest goes on play-outs.
const SHARE_OF_THE_REPLAY: f64 = 0.3;

/// Goes over a recorded game.
///
/// Win chances come from the `master` strategy's valuation. It also picks out the doubtful moves,
/// which are then played out as an [`Adviser`](crate::Adviser) would.
///
/// ```
/// use monopoly_core::{Entrant, Match, Ruleset};
/// use monopoly_sim::Reviewer;
///
/// let mut game = Match::new(&Ruleset::uk().into(), &Entrant::list("dos,dos,random")?, 7)?;
/// game.play_rounds(12, &mut ())?;
///
/// let record = game.record().expect("a new match keeps one");
/// let review = Reviewer::new().playouts(500).review(&record)?;
/// for player in game.view().players() {
///     println!("luck gave {player} {:+.2}", review.fortune(player).luck());
/// }
/// assert_eq!(review.rounds().len(), 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Reviewer {
    seed: Seed,
    budget: Budget,
}

/// What a [`Reviewer`] found.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    outcome: Option<Outcome>,
    rounds: Vec<ReviewedRound>,
    fortunes: Vec<Fortune>,
    throws: Vec<Throws>,
    turning_points: Vec<TurningPoint>,
    mistakes: Vec<Mistake>,
    missed_deals: Vec<MissedDeal>,
}

/// Why there is no review.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReviewError {
    /// The rules cannot follow the record.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// A move could not be played out.
    #[error(transparent)]
    Advice(#[from] AdviceError),
    /// The flag given to [`Reviewer::cancelled_by`] was set.
    #[error("the review was cancelled")]
    Cancelled,
}

impl Reviewer {
    /// A reviewer that spends about 60,000 play-outs from seed 0. It works on rayon's current
    /// thread pool, and gives the same review on any number of threads.
    pub fn new() -> Self {
        Self { seed: Seed::new(0), budget: Budget { playouts: 60_000, time: None, cancel: None } }
    }

    /// Draws the imagined dice and cards from `seed`.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Seed::new(seed), ..self }
    }

    /// Checks the doubtful moves with about that many play-outs, or fewer if they are long.
    /// More make the costs more exact. With none, no mistake or missed deal is looked for.
    pub fn playouts(mut self, playouts: u64) -> Self {
        self.budget.playouts = playouts;
        self
    }

    /// Gives up soon after `flag` is set.
    pub fn cancelled_by(mut self, flag: Arc<AtomicBool>) -> Self {
        self.budget.cancel = Some(flag);
        self
    }

    /// Reviews the game in `record`, which need not begin at the start or reach the end.
    ///
    /// # Errors
    /// A [`ReviewError`] if the rules cannot follow the record, or the review is cancelled.
    pub fn review(&self, record: &Record) -> Result<Review, ReviewError> {
        self.review_with(record, |_| {})
    }

    /// As [`Reviewer::review`], and tells `progress` now and then how much is done, from 0 to 1.
    ///
    /// # Errors
    /// As [`Reviewer::review`].
    pub fn review_with(
        &self,
        record: &Record,
        mut progress: impl FnMut(f64),
    ) -> Result<Review, ReviewError> {
        let mut report = |done: f64| {
            progress(done);
            if self.budget.is_cancelled() { Err(ReviewError::Cancelled) } else { Ok(()) }
        };
        let (ledger, suspects, missed_deals) =
            self.replay(record, &mut |done| report(done * SHARE_OF_THE_REPLAY))?;
        let mistakes = mistakes::among(suspects, self.seed, &self.budget, &mut |done| {
            report(SHARE_OF_THE_REPLAY + done * (1.0 - SHARE_OF_THE_REPLAY))
        })?;
        report(1.0)?;
        let Ledger { rounds, fortunes, throws, turning_points, .. } = ledger;
        let (outcome, turning_points) = (record.end.outcome, turning_points.in_order());
        let missed_deals = missed_deals.best();
        Ok(Review { outcome, rounds, fortunes, throws, turning_points, mistakes, missed_deals })
    }

    fn replay(
        &self,
        record: &Record,
        report: &mut dyn FnMut(f64) -> Result<(), ReviewError>,
    ) -> Result<(Ledger, Suspects, MissedDeals), ReviewError> {
        // A bad record is refused before any work is spent on it.
        let (start, end) = (record.start.view(), record.replay(&mut ())?);
        let throws = record.moves.iter().filter(|it| matches!(it, RecordEntry::Throw { .. }));
        let breadth = Breadth::for_game(start.ruleset(), throws.count());
        let turns = (end.view().turns() - start.turns()).max(1);

        let mut marker = Marker::new(start, self.seed);
        let mut reader = MoveReader::new(end.view().round().saturating_sub(start.round()));
        let (mut ledger, mut suspects) = (Ledger::new(start), Suspects::default());
        let mut missed_deals = MissedDeals::default();
        let (mut replay, mut is_over) = (Replay::new(record), false);
        while !is_over {
            marker.look_at(&replay);
            is_over = !replay.advance(&mut (&mut marker, &mut reader))?;
            marker.count_step();
            reader.count_step(is_over);
            if is_over || marker.marks.len() >= MARKS_AT_ONCE {
                let marks = std::mem::take(&mut marker.marks);
                let values = in_parallel(&marks, |valuer, mark| mark.value(valuer, breadth));
                marks.into_iter().zip(values).for_each(|(mark, value)| ledger.book(mark, value));

                let mut moves = std::mem::take(&mut reader.moves);
                moves.retain(|_| self.budget.playouts > 0);
                for found in in_parallel(&moves, suspects::examine) {
                    let Findings { suspect, missed_deals: open } = found?;
                    suspect.into_iter().for_each(|suspect| suspects.add(suspect));
                    open.iter().for_each(|deal| missed_deals.add(deal));
                }
                report((replay.view().turns() - start.turns()) as f64 / turns as f64)?;
            }
        }
        ledger.close(marker.unmarked_events());
        Ok((ledger, suspects, missed_deals))
    }
}

impl Default for Reviewer {
    fn default() -> Self {
        Self::new()
    }
}

/// The `work` done on each of `items`, in order. Who shares a valuer does not depend on the threads.
fn in_parallel<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&mut Valuer, &T) -> R + Sync,
) -> Vec<R> {
    let shares = items.par_chunks(SHARE_OF_A_THREAD).flat_map_iter(|share| {
        let (mut valuer, work) = (Valuer::new(), &work);
        share.iter().map(move |item| work(&mut valuer, item))
    });
    shares.collect()
}

impl Review {
    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Everyone's chances at the end of each round, as far as the record goes. There is at least one.
    pub fn rounds(&self) -> &[ReviewedRound] {
        &self.rounds
    }

    /// What moved the win chance of `player` from where it began to where it ended.
    ///
    /// # Panics
    /// If he was not in the game.
    pub fn fortune(&self, player: PlayerId) -> &Fortune {
        &self.fortunes[player.index()]
    }

    /// The throws of `player`, against the odds.
    ///
    /// # Panics
    /// If he was not in the game.
    pub fn throws(&self, player: PlayerId) -> &Throws {
        &self.throws[player.index()]
    }

    /// The few throws and deals that moved the chances most, in the order that they came.
    pub fn turning_points(&self) -> &[TurningPoint] {
        &self.turning_points
    }

    /// The moves that cost their player 5 points or more, the worst first. The same chance missed
    /// turn after turn is listed once.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The best few deals that stayed open for several rounds, the best first.
    pub fn missed_deals(&self) -> &[MissedDeal] {
        &self.missed_deals
    }
}
