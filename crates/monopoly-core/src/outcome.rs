//! How a game ended, and who won it.

use serde::{Deserialize, Serialize};

use crate::PlayerId;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "StoredOutcome")]
#[non_exhaustive]
pub struct Outcome {
    /// The last player in or, if several are left, the richest.
    pub winner: PlayerId,
    /// Whether the round limit ended the game.
    pub timed_out: bool,
    /// The number of rounds begun.
    pub rounds: u32,
    /// The number of turns begun.
    pub turns: u64,
    /// What ended it.
    pub ending: Ending,
}

/// What ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// Everyone else is bankrupt.
    LastPlayerIn,
    /// The last round that `max_rounds` allows was played.
    RoundLimit,
    /// Time was called, and the round was finished.
    TimeLimit,
    /// As many players went out as `bankruptcies_to_end` says, and several are left.
    Bankruptcy,
    /// The people at the table [stopped](crate::Game::stop) the game.
    Stopped,
}

impl Outcome {
    pub(crate) fn new(winner: PlayerId, ending: Ending, rounds: u32, turns: u64) -> Self {
        Self { winner, timed_out: ending == Ending::RoundLimit, rounds, turns, ending }
    }
}

/// An outcome as any release wrote it. The first had only two endings, and did not name them.
#[derive(Deserialize)]
struct StoredOutcome {
    winner: PlayerId,
    timed_out: bool,
    rounds: u32,
    turns: u64,
    ending: Option<Ending>,
}

impl From<StoredOutcome> for Outcome {
    fn from(stored: StoredOutcome) -> Self {
        let implied = if stored.timed_out { Ending::RoundLimit } else { Ending::LastPlayerIn };
        Self::new(stored.winner, stored.ending.unwrap_or(implied), stored.rounds, stored.turns)
    }
}
