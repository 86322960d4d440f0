//! A position's win chances. Advice, verdicts and reviews all take theirs from here.

use monopoly_core::{PerPlayer, PlayerId};

use super::AdviceError;
use super::playout::PlayOuts;
use super::script::Script;
use super::tally::Tally;
use super::trials::{Budget, Trials};
use crate::Interval;

/// Everyone's chance of winning from one position: the share of the games that each would win in a
/// [`Batch`](crate::Batch) from it.
///
/// Where `master` has every seat, each imagined game lasts three rounds, and its network values the
/// result. The intervals then allow for the network's error. With other strategies the games are
/// played to the end.
///
/// The games are numbered, and played in order. So the same strategies, seed and number of games
/// give the very same chances, whether they were asked for alone, with advice, with a deal to
/// judge, or by a review. More games only make them more exact.
#[derive(Clone, Debug, PartialEq)]
pub struct WinChances {
    chances: PerPlayer<Interval>,
    games: u64,
}

impl WinChances {
    pub(crate) fn measure(games: &PlayOuts<'_>, budget: &Budget) -> Result<Self, AdviceError> {
        Ok(Self::under(0, &Trials::new(games, &[Script::PLAY_ON], budget).finish()?))
    }

    /// The chances after one script, which is known by its place in `tally`.
    pub(super) fn under(script: usize, tally: &Tally) -> Self {
        let chances = PerPlayer::from_fn(|player| tally.win_chance(player, script));
        Self { chances, games: tally.games(script) }
    }

    /// The chance that `player` wins.
    pub fn of(&self, player: PlayerId) -> Interval {
        self.chances[player]
    }

    /// How many games were played out.
    pub fn games(&self) -> u64 {
        self.games
    }
}
