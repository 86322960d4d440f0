//! Why games cannot be played.

use monopoly_core::{Foul, SetupError};

/// Why a batch, a comparison or a sweep has no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// The players, the position or the turn order don't fit the rules.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The rules have no round limit.
    #[error(
        "a batch needs a round limit, because some games never end; set `max_rounds` to 1 or more"
    )]
    NoRoundLimit,
    /// A strategy chose an illegal action. Of all the games in which one does, this is the first.
    #[error("{name:?} broke the rules in game {game} of seed {seed}: {foul}")]
    #[non_exhaustive]
    Foul {
        /// The name of its entrant.
        name: String,
        /// The seed of the batch.
        seed: u64,
        /// The number of the game, from 0.
        game: u64,
        /// What it chose, and why that was refused.
        foul: Box<Foul>,
    },
    /// The system would not start the threads.
    #[error("cannot start {threads} threads: {cause}")]
    #[non_exhaustive]
    Threads {
        /// How many were needed.
        threads: usize,
        /// What the system said.
        cause: String,
    },
}
