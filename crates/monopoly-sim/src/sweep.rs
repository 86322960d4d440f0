//! One batch for each value of a setting or a parameter, or for each ruleset.

use std::ops::ControlFlow;

use monopoly_core::{PlayerId, Ruleset, RulesetError, StrategyError};

use crate::runner::{Matchup, unwatched};
use crate::{Accumulator, Batch, BatchError, Change, Progress, Summary};

/// A batch to play once for each of several values, all with the same dice and decks.
///
/// ```
/// use monopoly_core::{Entrant, Ruleset};
/// use monopoly_sim::Batch;
///
/// let batch = Batch::new(Ruleset::simple(), Entrant::list("impulsive,cautious")?).seed(1);
/// let points = batch.games(100).sweep_setting("go_salary", [0, 200])?.run()?;
/// assert!(points[1].change.rounds().low() > 0.0, "a salary makes games longer");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Sweep {
    batch: Batch,
    values: Vec<String>,
    tables: Vec<Matchup>,
}

/// The result for one value of a [`Sweep`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SweepPoint {
    /// The value, as text.
    pub value: String,
    /// What the batch gives with that value.
    pub summary: Summary,
    /// How its games differ from the first value's. The first value's own change says nothing.
    pub change: Change,
}

/// Why a sweep cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SweepError {
    /// There is no such setting, or it does not take one of the values.
    #[error(transparent)]
    Setting(#[from] RulesetError),
    /// The strategy has no such parameter, or it does not take one of the values.
    #[error(transparent)]
    Parameter(#[from] StrategyError),
    /// The batch has no such player.
    #[error("the batch has no {0}")]
    NoSuchPlayer(PlayerId),
    /// The list of values is empty.
    #[error("a sweep needs at least one value")]
    NoValues,
}

impl Batch {
    /// This batch, for each of `values` of the setting `key`.
    ///
    /// # Errors
    /// A [`SweepError`] for an unknown setting, a value that does not fit it, or no values.
    pub fn sweep_setting(
        self,
        key: &str,
        values: impl IntoIterator<Item = impl ToString>,
    ) -> Result<Sweep, SweepError> {
        self.sweep(values, |batch, value| {
            Ok(batch.table_under(&batch.setup.ruleset().with_setting(key, value)?))
        })
    }

    /// This batch under each of `rulesets`, to see what another board or deck does. The value of
    /// each point is its ruleset's name.
    ///
    /// # Errors
    /// [`SweepError::NoValues`] if there are none.
    pub fn sweep_rulesets(
        self,
        rulesets: impl IntoIterator<Item = Ruleset>,
    ) -> Result<Sweep, SweepError> {
        let point = |rules: Ruleset| (rules.name().to_owned(), self.table_under(&rules));
        let (values, tables) = rulesets.into_iter().map(point).unzip();
        Sweep::new(self, values, tables)
    }

    /// This batch, for each of `values` of the parameter `key` of one player's built-in strategy.
    ///
    /// # Errors
    /// A [`SweepError`] for an unknown player or parameter, a value that does not fit it, or no
    /// values.
    pub fn sweep_parameter(
        self,
        player: PlayerId,
        key: &str,
        values: impl IntoIterator<Item = impl ToString>,
    ) -> Result<Sweep, SweepError> {
        self.sweep(values, |batch, value| {
            let mut entrants = batch.entrants.clone();
            let varied = entrants.get_mut(player.index());
            let varied = varied.ok_or(SweepError::NoSuchPlayer(player))?;
            *varied = varied.with_parameter(key, value)?;
            Ok(Matchup::new(batch.setup.clone(), entrants))
        })
    }

    fn sweep(
        self,
        values: impl IntoIterator<Item = impl ToString>,
        table_for: impl Fn(&Self, &str) -> Result<Matchup, SweepError>,
    ) -> Result<Sweep, SweepError> {
        let values: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
        let tables = values.iter().map(|value| table_for(&self, value));
        let tables = tables.collect::<Result<_, _>>()?;
        Sweep::new(self, values, tables)
    }

    fn table_under(&self, rules: &Ruleset) -> Matchup {
        Matchup::new(self.setup.clone().with_ruleset(rules), self.entrants.clone())
    }
}

impl Sweep {
    fn new(batch: Batch, values: Vec<String>, tables: Vec<Matchup>) -> Result<Self, SweepError> {
        if values.is_empty() {
            return Err(SweepError::NoValues);
        }
        Ok(Self { batch, values, tables })
    }

    /// Plays the games, and gives a point for each value, in their order.
    ///
    /// # Errors
    /// As [`Batch::run`].
    pub fn run(&self) -> Result<Vec<SweepPoint>, BatchError> {
        Ok(self.run_with(|| ())?.0)
    }

    /// As [`Batch::run_with`], with an accumulator for each value.
    ///
    /// # Errors
    /// As [`Batch::run`].
    pub fn run_with<A: Accumulator>(
        &self,
        accumulator: impl Fn() -> A,
    ) -> Result<(Vec<SweepPoint>, Vec<A>), BatchError> {
        self.run_watched(accumulator, unwatched)
    }

    /// As [`Batch::run_watched`], with an accumulator for each value. The values advance together,
    /// so a sweep that is stopped has played the same games for all of them.
    ///
    /// # Errors
    /// As [`Batch::run`].
    pub fn run_watched<A: Accumulator>(
        &self,
        accumulator: impl Fn() -> A,
        watch: impl FnMut(Progress<'_>) -> ControlFlow<()>,
    ) -> Result<(Vec<SweepPoint>, Vec<A>), BatchError> {
        let run = self.batch.at(&self.tables);
        let all_totals = run.play(accumulator, watch)?.into_iter().enumerate();
        let points = all_totals.map(|(index, totals)| {
            let (value, summary) = (self.values[index].clone(), run.summary(index, &totals));
            (SweepPoint { value, summary, change: totals.change }, totals.accumulator)
        });
        Ok(points.unzip())
    }
}
