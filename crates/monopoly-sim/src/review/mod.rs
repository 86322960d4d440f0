//! The review of a recorded game: everyone's chances through it, its luck, and its mistakes.
//!
//! The record is first replayed and valued by the network, which is quick. `marks` measures the
//! luck and `choices` each departure from master's play, and the `ledger` books both. `moves`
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
use std::sync::atomic::{AtomicBool, Ordering};

use choices::Choice;
pub use fortune::Fortune;
use fortune::{Accounts, Cause};
use ledger::Ledger;
use marks::Marker;
pub use missed_deals::MissedDeal;
use missed_deals::MissedDeals;
pub use mistakes::{Mistake, Severity};
use monopoly_core::{Outcome, PlayerId, Record, RecordEntry, RecordError, Replay, Rng, Seed, View};
use moves::{MoveReader, People, Played};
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
const SHARE_OF_A_THREAD: usize = 4;
/// About how much of the time has gone by the end of each stage: the replay, the rounds, the great
/// choices, the turning points, the missed deals and the mistakes.
const STAGE_ENDS: [f64; 6] = [0.25, 0.5, 0.6, 0.72, 0.75, 1.0];
/// The play-outs for one win chance, and for all the mistakes. The simple game's are played to the
/// end, which is quicker and noisier, so it gets this many times more.
const USUAL_GAMES_PER_CHANCE: u64 = 40;
const USUAL_PLAYOUTS: u64 = 1800;
const MORE_IN_THE_SIMPLE_GAME: u64 = 15;
const USUAL_PLAYERS: f64 = 4.0;
/// The first chart gets this many times fewer games than the last.
const FEWER_FOR_A_FIRST_CHART: u64 = 4;
/// A glance weighs one choice. It gets this many times fewer games than a win chance, and at least
/// two, so that there is a variance.
const FEWER_FOR_A_GLANCE: u64 = 30;
const FEWEST_GAMES_OF_A_GLANCE: u64 = 2;
/// A record with more entries than this has only half of its throws and refusals weighed as
/// choices, one with twice as many a third, and so on.
const ENTRIES_TO_THIN_THE_CHOICES: usize = 500;

/// Goes over a recorded game.
///
/// Its [win chances](WinChances) and the costs of its mistakes are played out by masters, as an
/// [`Adviser`](crate::Adviser)'s are. A move that a computer made in a person's seat is not held
/// against that person.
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
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Reviewer {
    seed: u64,
    playouts: Option<u64>,
    games_per_chance: Option<u64>,
    cancel: Option<Arc<AtomicBool>>,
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
    /// A reviewer that spends 40 play-outs on each win chance and about 1,800 on the mistakes, from
    /// seed 0. That is for up to four players: eight get a quarter, and the simple game 15 times as many.
    /// It works on rayon's current thread pool, and
    /// gives the same review on any number of threads.
    pub fn new() -> Self {
        Self::default()
    }

    /// Draws the imagined dice and cards from `seed`.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Checks the doubtful moves with at most about that many play-outs. More make the costs more
    /// exact. With none, no mistake or missed deal is looked for.
    pub fn playouts(self, playouts: u64) -> Self {
        Self { playouts: Some(playouts), ..self }
    }

    /// Plays that many games out for each win chance, and at least one. The games that weigh each
    /// player's choices are in proportion.
    pub fn games_per_chance(self, games: u64) -> Self {
        Self { games_per_chance: Some(games.max(1)), ..self }
    }

    /// Gives up soon after `flag` is set.
    pub fn cancelled_by(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// The [rounds](Review::rounds) alone, from a quarter of the games: a chart to show while the
    /// review is made.
    ///
    /// # Errors
    /// As [`Reviewer::review`].
    pub fn first_chart(&self, record: &Record) -> Result<Vec<ReviewedRound>, ReviewError> {
        let mut odds = self.odds(record.start.view());
        odds.budget.playouts /= FEWER_FOR_A_FIRST_CHART;
        rounds::played_out(record, &odds, &mut |_| self.go_on())
    }

    /// Everyone's chance at any point of a game, just as a review would give it there.
    ///
    /// # Errors
    /// [`ReviewError::Cancelled`] if it is cancelled.
    pub fn win_chances(&self, view: View<'_>) -> Result<WinChances, ReviewError> {
        let chances = self.odds(view).at(view)?;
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
        let (odds, budget) = (self.odds(record.start.view()), self.for_mistakes(record));
        let (mut ledger, suspects, missed) = self.replay(record, &mut |done| report(0, done))?;
        let rounds = rounds::played_out(record, &odds, &mut |done| report(1, done))?;
        ledger.book_great_choices(&odds, &mut |done| report(2, done))?;
        let Ledger { accounts, throws, turning_points, .. } = ledger;
        let turning_points = turning_points.played_out(&odds, &mut |done| report(3, done))?;
        let missed_deals = missed.played_out(&odds, &mut |done| report(4, done))?;
        let mistakes = mistakes::among(suspects, odds.seed, &budget, &mut |done| report(5, done))?;

        let (start, end) = (odds.by_seat(&record.start)?, rounds[rounds.len() - 1].win_chances());
        let closed = |(seat, accounts): (usize, Accounts)| accounts.closed(start[seat], end[seat]);
        let fortunes = accounts.into_iter().enumerate().map(closed).collect();
        report(5, 1.0)?;
        let outcome = record.end.outcome;
        Ok(Review { outcome, rounds, fortunes, throws, turning_points, mistakes, missed_deals })
    }

    fn go_on(&self) -> Result<(), ReviewError> {
        let is_cancelled = self.cancel.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed));
        if is_cancelled { Err(ReviewError::Cancelled) } else { Ok(()) }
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

    fn odds(&self, view: View<'_>) -> Odds {
        let budget = self.budget(self.games_per_chance, USUAL_GAMES_PER_CHANCE, view);
        Odds { seed: Seed::new(self.seed), budget }
    }

    fn for_mistakes(&self, record: &Record) -> Budget {
        self.budget(self.playouts, USUAL_PLAYOUTS, record.start.view())
    }

    fn budget(&self, given: Option<u64>, usual: u64, view: View<'_>) -> Budget {
        let times = if view.ruleset().is_simple() { MORE_IN_THE_SIMPLE_GAME } else { 1 };
        let usual = (usual * times) as f64 / slowness(view);
        Budget { playouts: given.unwrap_or(usual as u64), time: None, cancel: self.cancel.clone() }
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
        let Odds { seed, budget } = self.odds(start);
        let glance =
            budget.of((budget.playouts / FEWER_FOR_A_GLANCE).max(FEWEST_GAMES_OF_A_GLANCE));
        let weight =
            1 + record.moves.len() * slowness(start) as usize / ENTRIES_TO_THIN_THE_CHOICES;
        let turns = (end.view().turns() - start.turns()).max(1);

        let (people, mut sampler) = (People::of(record), Rng::new(self.seed));
        let mut marker = Marker::new(start, people, seed);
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

                let sampled = |choice: Choice| match choice.cause == Cause::Waiting {
                    true => (sampler.below(weight) == 0)
                        .then_some(Choice { weight: weight as u32, ..choice }),
                    false => Some(choice),
                };
                let choices = Vec::from_iter(marker.choices.drain(..).filter_map(sampled));
                let effects =
                    self.in_parallel(&choices, |valuer, it| it.glance(valuer, &glance))?;
                for (choice, effect) in choices.into_iter().zip(effects) {
                    if let Some(effect) = effect? {
                        ledger.book_choice(choice, effect);
                    }
                }

                let mut moves = std::mem::take(&mut reader.moves);
                let is_judged =
                    |it: &Played| !people.away(it.game.view()).contains(it.decision.player());
                moves.retain(|played| self.playouts != Some(0) && is_judged(played));
                for found in self.in_parallel(&moves, suspects::examine)? {
                    let Findings { suspect, missed_deals: open } = found?;
                    suspect.into_iter().for_each(|suspect| suspects.add(suspect));
                    open.iter().for_each(|deal| missed_deals.add(deal));
                }
                report((replay.view().turns() - start.turns()) as f64 / turns as f64)?;
            }
        }
        ledger.end(end.view(), marker.unmarked_events());
        Ok((ledger, suspects, missed_deals))
    }
}

/// How many times the usual time a play-out takes at this table. Each pair of players looks for deals.
fn slowness(view: View<'_>) -> f64 {
    (view.players().len() as f64 / USUAL_PLAYERS).max(1.0).powi(2)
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
