//! Playing two strategies against the same opponents, with the same dice.

use std::iter::once;
use std::ops::ControlFlow;

use monopoly_core::Entrant;

use crate::runner::{Matchup, unwatched};
use crate::{Accumulator, Batch, BatchError, Comparison, Progress};

/// Two strategies to try against the same opponents, from [`Batch::compare`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Contest {
    batch: Batch,
    tables: [Matchup; 2],
}

impl Batch {
    /// Has `a` and `b` each play every game, against this batch's entrants.
    ///
    /// In game `n` they have the same dice, decks and opponents, and the same seat: first in game
    /// 0, second in game 1, and so on round the table. Each is player 0. From a position, each
    /// plays its first player throughout.
    ///
    /// ```
    /// use monopoly_core::{Entrant, Ruleset};
    /// use monopoly_sim::{Batch, Verdict};
    ///
    /// let opponents = Batch::new(Ruleset::simple(), Entrant::list("cautious,random")?).seed(1);
    /// let comparison = opponents.compare("impulsive".parse()?, "passive".parse()?).run()?;
    /// assert_eq!(comparison.verdict(), Verdict::AIsBetter);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn compare(self, a: Entrant, b: Entrant) -> Contest {
        let seat = |contender| {
            let entrants = once(contender).chain(self.entrants.iter().cloned());
            Matchup::rotating(self.setup.clone(), entrants.collect())
        };
        // B is the baseline, so that the change is A's advantage.
        Contest { tables: [b, a].map(seat), batch: self }
    }
}

impl Contest {
    /// Plays the games.
    ///
    /// # Errors
    /// As [`Batch::run`].
    pub fn run(&self) -> Result<Comparison, BatchError> {
        Ok(self.run_with(|| ())?.0)
    }

    /// As [`Batch::run_with`], with one accumulator for A's games and one for B's.
    ///
    /// # Errors
    /// As [`Batch::run`].
    pub fn run_with<A: Accumulator>(
        &self,
        accumulator: impl Fn() -> A,
    ) -> Result<(Comparison, [A; 2]), BatchError> {
        self.run_watched(accumulator, unwatched)
    }

    /// As [`Batch::run_watched`], with one accumulator for A's games and one for B's.
    ///
    /// # Errors
    /// As [`Batch::run`].
    pub fn run_watched<A: Accumulator>(
        &self,
        accumulator: impl Fn() -> A,
        watch: impl FnMut(Progress<'_>) -> ControlFlow<()>,
    ) -> Result<(Comparison, [A; 2]), BatchError> {
        let run = self.batch.at(&self.tables);
        let mut totals = run.play(accumulator, watch)?;
        let (a, b) = (totals.swap_remove(1), totals.swap_remove(0));
        let summaries = [run.summary(1, &a), run.summary(0, &b)];
        Ok((Comparison { summaries, change: a.change }, [a.accumulator, b.accumulator]))
    }
}
