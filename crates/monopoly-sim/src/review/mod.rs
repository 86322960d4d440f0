//! The review of a recorded game: everyone's chances through it, its luck, and its mistakes.
//!
//! The record is first replayed and valued by the network, which is quick. `marks` measures the
//! luck and `choices` each departure from the expert's play, and the `ledger` books both. `moves`
//! groups the actions into whole moves, and `suspects` finds the doubtful ones. Then all that is to
//! be shown is played out: `rounds`, `turning_points`, `missed_deals` and `mistakes`.

mod choices;
mod fortune;
mod ledger;
mod marks;
mod missed_deals;
mod mistakes;
mod moves;
mod odds;
mod rounds;
mod suspects;
mod throws;
mod turning_points;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use choices::Choice;
use fortune::Accounts;
pub use fortune::Fortune;
use ledger::Ledger;
use marks::Marker;
pub use missed_deals::MissedDeal;
use missed_deals::MissedDeals;
pub use mistakes::{Mistake, Severity};
use monopoly_core::{Outcome, PlayerId, Record, RecordEntry, RecordError, Replay, Seed, View};
use moves::MoveReader;
use odds::{Odds, Report};
use rayon::prelude::*;
pub use rounds::ReviewedRound;
use suspects::{Findings, Suspects};
use throws::Breadth;
pub use throws::{Throws, TotalCount};
pub use turning_points::TurningPoint;

use crate::advice::trials::Budget;
use crate::valuation::Valuer;
use crate::{AdviceError, WinChances};

/// How many marks are kept before they are valued, so that a long game needs no more memory.
const MARKS_AT_ONCE: usize = 512;
/// How many marks or moves a thread takes at a time.
const SHARE_OF_A_THREAD: usize = 8;
/// About how much of the time has gone by the end of each stage: the replay, the rounds, the great
/// choices, the turning points, the missed deals and the mistakes.
const STAGE_ENDS: [f64; 6] = [0.15, 0.45, 0.5, 0.6, 0.65, 1.0];
/// A glance is a short game that weighs one choice. A whole review gets 60 for each game that a win
/// chance gets. One choice gets at most a tenth of a win chance's games, and at least two, so that
/// there is a variance.
const GLANCES_PER_GAME: u64 = 60;
const GAMES_PER_GLANCE: u64 = 10;
const FEWEST_GLANCES: u64 = 2;

/// Goes over a recorded game.
///
/// Its [win chances](WinChances) and the costs of its mistakes are played out by experts, as an
/// [`Adviser`](crate::Adviser)'s are. The `master` strategy's valuation picks out what to look at.
///
/// ```
/// use monopoly_core::{Entrant, Match, Ruleset};
/// use monopoly_sim::Reviewer;
///
/// let mut game = Match::new(&Ruleset::uk().into(), &Entrant::list("dos,dos,random")?, 7)?;
/// game.play_rounds(12, &mut ())?;
///
/// let record = game.record().expect("a new match keeps one");
/// let review = Reviewer::new().playouts(500).games_per_chance(20).review(&record)?;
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
    games_per_chance: u64,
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
    /// A reviewer that spends 1,000 play-outs on each win chance and about 40,000 on the mistakes,
    /// from seed 0. It works on rayon's current thread pool, and gives the same review on any number
    /// of threads.
    pub fn new() -> Self {
        let budget = Budget { spares_long_games: true, ..Budget::new(40_000) };
        Self { seed: Seed::new(0), budget, games_per_chance: 1000 }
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

    /// Plays that many games out for each win chance, or fewer if they are long, and at least one.
    /// The games that weigh each player's choices are in proportion.
    pub fn games_per_chance(self, games: u64) -> Self {
        Self { games_per_chance: games.max(1), ..self }
    }

    /// Gives up soon after `flag` is set.
    pub fn cancelled_by(mut self, flag: Arc<AtomicBool>) -> Self {
        self.budget.cancel = Some(flag);
        self
    }

    /// Everyone's chance at any point of a game, just as a review would give it there.
    ///
    /// # Errors
    /// [`ReviewError::Cancelled`] if it is cancelled.
    pub fn win_chances(&self, view: View<'_>) -> Result<WinChances, ReviewError> {
        let chances = self.odds().at(view)?;
        self.go_on().map(|()| chances)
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
        let mut report = |stage: usize, done: f64| {
            let from = stage.checked_sub(1).map_or(0.0, |last| STAGE_ENDS[last]);
            let to = STAGE_ENDS[stage];
            progress(if done < 1.0 { from + done * (to - from) } else { to });
            self.go_on()
        };
        let odds = self.odds();
        let (mut ledger, suspects, missed) = self.replay(record, &mut |done| report(0, done))?;
        let rounds =
            rounds::played_out(record, &ledger.round_ends, &odds, &mut |done| report(1, done))?;
        ledger.book_great_choices(&odds, &mut |done| report(2, done))?;
        let Ledger { accounts, throws, turning_points, .. } = ledger;
        let turning_points = turning_points.played_out(&odds, &mut |done| report(3, done))?;
        let missed_deals = missed.played_out(&odds, &mut |done| report(4, done))?;
        let mistakes =
            mistakes::among(suspects, self.seed, &self.budget, &mut |done| report(5, done))?;

        let (start, end) = (odds.by_seat(&record.start)?, rounds[rounds.len() - 1].win_chances());
        let closed = |(seat, accounts): (usize, Accounts)| accounts.closed(start[seat], end[seat]);
        let fortunes = accounts.into_iter().enumerate().map(closed).collect();
        report(5, 1.0)?;
        let outcome = record.end.outcome;
        Ok(Review { outcome, rounds, fortunes, throws, turning_points, mistakes, missed_deals })
    }

    fn go_on(&self) -> Result<(), ReviewError> {
        if self.budget.is_cancelled() { Err(ReviewError::Cancelled) } else { Ok(()) }
    }

    /// The `work` done on each of `items`, in order. Which items share a valuer does not depend on
    /// the number of threads.
    fn in_parallel<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&mut Valuer, &T) -> R + Sync,
    ) -> Result<Vec<R>, ReviewError> {
        let shares = items.par_chunks(SHARE_OF_A_THREAD).flat_map_iter(|share| {
            let (mut valuer, work) = (Valuer::new(), &work);
            share.iter().map(move |item| self.go_on().map(|()| work(&mut valuer, item)))
        });
        shares.collect()
    }

    fn odds(&self) -> Odds {
        Odds { seed: self.seed, budget: self.budget.of(self.games_per_chance) }
    }

    /// How many short games each choice in `record` gets.
    fn glances(&self, record: &Record) -> u64 {
        let in_all = self.games_per_chance.saturating_mul(GLANCES_PER_GAME);
        let each = in_all / record.moves.len().max(1) as u64;
        each.min(self.games_per_chance / GAMES_PER_GLANCE).max(FEWEST_GLANCES)
    }

    fn replay(
        &self,
        record: &Record,
        report: &mut Report<'_>,
    ) -> Result<(Ledger, Suspects, MissedDeals), ReviewError> {
        // A bad record is refused before any work is spent on it.
        let (start, end) = (record.start.view(), record.replay(&mut ())?);
        let throws = record.moves.iter().filter(|it| matches!(it, RecordEntry::Throw { .. }));
        let breadth = Breadth::for_game(start.ruleset(), throws.count());
        let glances = self.glances(record);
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
            if is_over || marker.marks.len() + marker.choices.len() >= MARKS_AT_ONCE {
                let marks = std::mem::take(&mut marker.marks);
                let values = self.in_parallel(&marks, |valuer, it| it.value(valuer, breadth))?;
                marks.into_iter().zip(values).for_each(|(mark, value)| ledger.book(mark, value));

                let choices = std::mem::take(&mut marker.choices);
                let glance = |choice: &Choice| self.go_on().map(|()| choice.glance(glances));
                let effects = choices.par_iter().map(glance).collect::<Result<Vec<_>, _>>()?;
                for (choice, effect) in choices.into_iter().zip(effects) {
                    if let Some(effect) = effect? {
                        ledger.book_choice(choice, effect);
                    }
                }

                let mut moves = std::mem::take(&mut reader.moves);
                moves.retain(|_| self.budget.playouts > 0);
                for found in self.in_parallel(&moves, suspects::examine)? {
                    let Findings { suspect, missed_deals: open } = found?;
                    suspect.into_iter().for_each(|suspect| suspects.add(suspect));
                    open.iter().for_each(|deal| missed_deals.add(deal));
                }
                report((replay.view().turns() - start.turns()) as f64 / turns as f64)?;
            }
        }
        // The last call found the record over, and made no step.
        ledger.end(end.view(), marker.steps() - 1, marker.unmarked_events());
        Ok((ledger, suspects, missed_deals))
    }
}

impl Default for Reviewer {
    fn default() -> Self {
        Self::new()
    }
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
    /// If the player was not in the game.
    pub fn fortune(&self, player: PlayerId) -> &Fortune {
        &self.fortunes[player.index()]
    }

    /// The throws of `player`, against the odds.
    ///
    /// # Panics
    /// If the player was not in the game.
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
