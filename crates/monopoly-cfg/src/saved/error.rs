//! Why a game cannot be saved, loaded or resumed.

use std::fmt::Display;

use monopoly_text::printable;

/// The format of saves that this release writes, and the newest that it reads.
pub(super) const VERSION: u64 = 2;

/// Why a game cannot be saved, loaded or resumed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// The text is something else altogether.
    #[error("this is not a saved game")]
    NotASave,
    /// A later release wrote it, in that format.
    #[error("the game was saved by a newer release, in format {0}; this one reads up to {VERSION}")]
    Newer(u64),
    /// It has been cut short or changed since it was written, in that way.
    #[error("the saved game is damaged: {0}")]
    Damaged(String),
    /// Its parts do not make a game, for that reason.
    #[error("the saved game is not one that can be played: {0}")]
    Inconsistent(String),
    /// The player of that name needs an entrant given to
    /// [`SavedGame::to_match`](super::SavedGame::to_match).
    #[error("{0:?} plays a strategy that is not built in, so only its own program can resume")]
    OwnStrategy(String),
}

impl SaveError {
    pub(super) fn damaged(cause: impl Display) -> Self {
        Self::Damaged(printable(&cause.to_string()))
    }

    pub(super) fn inconsistent(cause: impl Display) -> Self {
        Self::Inconsistent(printable(&cause.to_string()))
    }
}
