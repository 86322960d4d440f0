//! Rating any number of strategies against one another.

mod result;
mod schedule;
mod scores;
mod strengths;

use std::ops::ControlFlow;

use monopoly_core::{Entrant, Match, PlayerId, Rng, Seed, SetupError};

pub(crate) use result::Field;
pub use result::{Rating, TournamentResult};
use schedule::Schedule;
pub(crate) use scores::Scores;

use crate::runner::{Latest, Work, check_limits, unshared, unwatched};
use crate::summary::strategy_of;
use crate::{Accumulator, Batch, BatchError, Progress};

/// Strategies to rate, from [`Batch::tournament`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Tournament {
    /// Each of its seeds is a deal, which every table plays once from each seat.
    pub(crate) deals: Batch,
    seats: usize,
}

impl Batch {
    /// A tournament between this batch's entrants, however many, at tables of so many `seats`.
    ///
    /// Each entrant plays alone at a table of each other, and at mixed tables that seat everyone
    /// equally often. Every table plays this batch's number of games, rounded up to a multiple of
    /// `seats`: it plays each seed's dice and decks once for each seat, and its players move round
    /// one seat each time.
    ///
    /// ```
    /// use monopoly_core::{Entrant, Ruleset, Strategy};
    /// use monopoly_sim::Batch;
    ///
    /// struct Ordinary;
    /// impl Strategy for Ordinary {}
    ///
    /// let mut entrants = Entrant::list("passive,dos")?;
    /// entrants.push(Entrant::new("mine", |_| Ordinary));
    /// let result = Batch::new(Ruleset::uk(), entrants).games(12).seed(1).tournament(4).run()?;
    /// for each in result.ratings() {
    ///     println!("{}: {:.0}", each.name, each.rating);
    /// }
    /// assert_eq!(result.ratings()[2].name, "passive");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tournament(self, seats: usize) -> Tournament {
        let deals = self.games.div_ceil(seats.max(1) as u64);
        Tournament { deals: self.games(deals), seats }
    }
}

impl Tournament {
    /// Plays the games.
    ///
    /// # Errors
    /// As [`Batch::run`], or [`BatchError::TooFewEntrants`].
    pub fn run(&self) -> Result<TournamentResult, BatchError> {
        Ok(self.run_watched(|| (), unwatched)?.0)
    }

    /// As [`Batch::run_watched`], with one accumulator for all the games. The tables advance
    /// together. [`Progress`] counts the games of one table, and lists none.
    ///
    /// # Errors
    /// As [`Tournament::run`].
    pub fn run_watched<A: Accumulator>(
        &self,
        accumulator: impl Fn() -> A,
        mut watch: impl FnMut(Progress<'_>) -> ControlFlow<()>,
    ) -> Result<(TournamentResult, A), BatchError> {
        let (Batch { setup, entrants, seed, .. }, seats) = (&self.deals, self.seats);
        if entrants.len() < 2 {
            return Err(BatchError::TooFewEntrants);
        } else if !(2..=PlayerId::LIMIT).contains(&seats) {
            return Err(SetupError::PlayerCount(seats).into());
        }
        check_limits(setup)?;
        let (schedule, run) = (Schedule::new(entrants.len(), seats), self.deals.numbered_games());
        let share = || {
            Ok(Deals {
                batch: self.deals.with_players(unshared(setup), entrants.clone()),
                schedule: &schedule,
                scores: Scores::new(entrants.len()),
                accumulator: accumulator(),
            })
        };
        let played = run.play(share, |progress| watch(progress.times(seats as u64)))?;
        let (scores, accumulator) = (played.scores, played.accumulator);
        let names = entrants.iter().map(|entrant| entrant.name().to_owned()).collect();
        let field =
            Field { names, strategies: entrants.iter().map(strategy_of).collect(), schedule };
        Ok((TournamentResult::new(field, scores, *seed, run.planned()), accumulator))
    }
}

/// One thread's share of a tournament.
struct Deals<'a, A> {
    batch: Batch,
    schedule: &'a Schedule,
    scores: Scores,
    accumulator: A,
}

impl<A: Accumulator> Work for Deals<'_, A> {
    fn play(&mut self, seed: Seed, _: &mut Latest) -> Result<(), BatchError> {
        let Self { batch, schedule, scores, accumulator } = self;
        let mut draw = Rng::new(Rng::new(seed.batch()).bits() ^ seed.game_number());
        let mut winners = Vec::with_capacity(schedule.tables.len() * schedule.seats);
        for table in &schedule.tables {
            // Who sits after whom is drawn afresh, so that the order of the list favours nobody.
            let mut order = table.clone();
            draw.shuffle(&mut order);
            let mut seated: Vec<Entrant> =
                order.iter().map(|&it| batch.entrants[it].clone()).collect();
            for _ in 0..schedule.seats {
                let mut game = Match::new(&batch.setup, &seated, seed)?.without_record();
                let outcome = game.play(accumulator)?;
                winners.push(order[outcome.winner.index()]);
                scores.add_length(&outcome);
                order.rotate_left(1);
                seated.rotate_left(1);
            }
        }
        scores.add_deal(schedule, &winners);
        Ok(())
    }

    fn merge(&mut self, other: Self) {
        self.scores.merge(&other.scores);
        self.accumulator.merge(other.accumulator);
    }
}
