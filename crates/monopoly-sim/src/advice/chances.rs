//! A position's win chances. Advice, verdicts and reviews all take theirs from here.

use monopoly_core::{PerPlayer, PlayerId};

use super::AdviceError;
use super::playout::{PlayOuts, Script};
use super::trials::{Budget, Tally, Trials};
use crate::Interval;

/// Everyone's chance of winning from one position: each player's share of the games that are played
/// out from it, as a [`Batch`](crate::Batch) from the position would find.
///
/// The games are numbered, and played in order. So the same strategies, seed and number of games
/// give the very same chances, whether they were asked for alone, with advice, with a deal to
/// judge, or by a review. More games only make them more exact.
#[derive(Clone, Debug, PartialEq)]
pub struct WinChances {
    wins: PerPlayer<u64>,
    games: u64,
}

impl WinChances {
    pub(crate) fn measure(games: &PlayOuts<'_>, budget: &Budget) -> Result<Self, AdviceError> {
        Ok(Self::under(0, &Trials::new(games, &[Script::PLAY_ON], budget).finish()?))
    }

    /// The chances after one script, which is known by its place in `tally`.
    pub(super) fn under(script: usize, tally: &Tally) -> Self {
        Self { wins: PerPlayer::from_fn(|player| tally.wins(player, script)), games: tally.games }
    }

    /// The chance that `player` wins.
    pub fn of(&self, player: PlayerId) -> Interval {
        Interval::wilson(self.wins[player], self.games)
    }

    /// How many games were played out.
    pub fn games(&self) -> u64 {
        self.games
    }
}
