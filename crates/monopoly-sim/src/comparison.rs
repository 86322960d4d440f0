//! Is one strategy better than another?

use std::iter::once;
use std::ops::ControlFlow;

use monopoly_core::{Entrant, PlayerId};

use crate::interval::Z_95;
use crate::runner::{Matchup, unwatched};
use crate::{Accumulator, Batch, BatchError, Change, Interval, Progress, Standing, Summary};

/// The player that each of the two strategies is at its table.
const CONTENDER: PlayerId = PlayerId::new(0);
/// The point of the normal distribution that leaves 20% above it.
const Z_POWER: f64 = 0.841_621_233_572_914_3;

/// Two strategies to try against the same opponents, from [`Batch::compare`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Contest {
    /// B's games and then A's: B is the baseline, so that the change is A's advantage.
    pub(crate) batches: [Batch; 2],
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
            self.with_players(self.setup.clone(), entrants.collect())
        };
        Contest { batches: [b, a].map(seat) }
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
        let rotating = |it: &Batch| Matchup::rotating(it.setup.clone(), it.entrants.clone());
        let matchups = self.batches.each_ref().map(rotating);
        let mut played =
            self.batches[0].numbered_games().play_matchups(&matchups, accumulator, watch)?;
        let (a, b) = (played.swap_remove(1), played.swap_remove(0));
        let comparison = Comparison { summaries: [a.summary, b.summary], change: a.change };
        Ok((comparison, [a.accumulator, b.accumulator]))
    }
}

/// How two strategies did with the same dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub(crate) summaries: [Summary; 2],
    pub(crate) change: Change,
}

/// Which of two strategies is better, at 95% confidence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// A wins more than B does.
    AIsBetter,
    /// B wins more than A does.
    BIsBetter,
    /// The difference is within noise.
    #[non_exhaustive]
    CannotTell {
        /// The difference that was seen, without its sign; or if there was none, half of the
        /// largest that may be hiding.
        gap: f64,
        /// About how many games would show a true difference of that size, four times in five.
        games_needed: u64,
    },
}

impl Comparison {
    /// The batch that A played, as player 0, and the batch that B played.
    pub fn summaries(&self) -> &[Summary; 2] {
        &self.summaries
    }

    /// How A did, and how B did.
    pub fn contenders(&self) -> [Standing<'_>; 2] {
        self.summaries.each_ref().map(|summary| summary.player(CONTENDER))
    }

    /// The number of games that each played.
    pub fn games(&self) -> u64 {
        self.summaries[0].games()
    }

    /// A's share of the wins less B's.
    pub fn difference(&self) -> Interval {
        self.change.win_share(CONTENDER)
    }

    /// The games that A won and B lost, and those that B won and A lost.
    pub fn won_alone(&self) -> [u64; 2] {
        self.change.wins_gained_and_lost(CONTENDER).into()
    }

    /// Which is better.
    pub fn verdict(&self) -> Verdict {
        let difference = self.difference();
        if difference.low() > 0.0 {
            return Verdict::AIsBetter;
        }
        if difference.high() < 0.0 {
            return Verdict::BIsBetter;
        }
        let margin = (difference.high() - difference.low()) / 2.0;
        let seen = difference.estimate().abs();
        let gap = if seen > 0.0 { seen } else { margin / 2.0 };
        // The margin shrinks with the root of the number of games.
        let times = (margin / gap * (Z_95 + Z_POWER) / Z_95).powi(2);
        Verdict::CannotTell { gap, games_needed: round_up(self.games().max(1) as f64 * times) }
    }

    /// How many times as many games the same precision would take if A and B had different dice.
    /// There is no figure while the difference is the same in every game.
    pub fn pairing_gain(&self) -> Option<f64> {
        let spread = |share: f64| share * (1.0 - share);
        let apart: f64 = self.contenders().iter().map(|it| spread(it.share.estimate())).sum();
        let differing = self.won_alone().iter().sum::<u64>() as f64 / self.games().max(1) as f64;
        let paired = differing - self.difference().estimate().powi(2);
        (paired > 0.0).then(|| apart / paired)
    }
}

/// Up to two significant figures, which is all that such a forecast is worth.
fn round_up(games: f64) -> u64 {
    let games = (games.ceil() as u64).max(1);
    let unit = 10_u64.pow(games.ilog10().saturating_sub(1));
    games.div_ceil(unit).saturating_mul(unit)
}
