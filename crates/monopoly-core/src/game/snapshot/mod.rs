//! Saving a game at any point, and taking it up again.

mod business;
mod document;
mod restore;
mod shortage;
mod take;
mod turn;

use serde::{Deserialize, Serialize};

use crate::{Game, PositionError, Ruleset, SetupError};

/// Everything about a [`Game`] but its ruleset, to serialise and restore in this or any later
/// release. It holds what players cannot see too, such as the dice to come.
///
/// ```
/// use monopoly_core::{Game, Ruleset, Seat, Snapshot};
///
/// let mut game = Game::new(&Ruleset::uk(), &[Seat::HUMAN; 2], 7)?;
/// let waiting = game.step(&mut ());
/// let json = serde_json::to_string(&game.snapshot())?;
///
/// let snapshot: Snapshot = serde_json::from_str(&json)?;
/// assert_eq!(Game::restore(&Ruleset::uk(), &snapshot)?.step(&mut ()), waiting);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Snapshot(document::Document);

/// Why a snapshot is not a game under the given rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SnapshotError {
    /// No game could have these players, this turn order, these deeds or these dice.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The parts of the snapshot contradict one another or the rules, in that way.
    #[error("{0}")]
    Impossible(&'static str),
}

impl From<PositionError> for SnapshotError {
    fn from(error: PositionError) -> Self {
        Self::Setup(error.into())
    }
}

impl Game {
    /// The game as it stands, at a decision or anywhere else.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot(document::Document::of(self))
    }

    /// The game that `snapshot` was taken of, waiting at the same decision, with the same dice
    /// and cards to come. `rules` are those that were in force.
    ///
    /// # Errors
    /// A [`SnapshotError`] if the snapshot does not describe a game that `rules` can carry on.
    pub fn restore(rules: &Ruleset, snapshot: &Snapshot) -> Result<Self, SnapshotError> {
        snapshot.0.restore(rules)
    }
}

fn require(holds: bool, otherwise: &'static str) -> Result<(), SnapshotError> {
    if holds { Ok(()) } else { Err(SnapshotError::Impossible(otherwise)) }
}
