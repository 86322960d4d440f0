//! Why an environment cannot start or step.

use monopoly_core::{Fault, SetupError};

/// Why an environment cannot start or step. After a refused action, nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EnvError {
    /// The players or the position don't fit the rules.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// Every seat has a bot.
    #[error("an environment needs at least one agent")]
    NoAgent,
    /// The rules have no round limit.
    #[error(
        "an environment needs a round limit, because some games never end; set `max_rounds` to 1 or more"
    )]
    NoRoundLimit,
    /// Game after game ended for an agent before any had a choice to make.
    #[error("under these rules the game ends before an agent has anything to decide")]
    NothingToDecide,
    /// The index is beyond the table.
    #[error("there is no action {index}; they go from 0 to {last}")]
    #[non_exhaustive]
    NoSuchAction {
        /// The index that was given.
        index: usize,
        /// The last index of the table.
        last: usize,
    },
    /// The mask does not allow the action.
    #[error("action {index} ({name}) is not allowed now; the mask shows which are")]
    #[non_exhaustive]
    Masked {
        /// The index that was given.
        index: usize,
        /// Its name in the table.
        name: String,
    },
    /// No agent has a decision to make.
    #[error("the game is over; reset it")]
    GameOver,
    /// A [`VectorEnv`](crate::VectorEnv) was given the wrong number of actions.
    #[error("there are {games} games, but {actions} actions")]
    #[non_exhaustive]
    ActionCount {
        /// How many games it has.
        games: usize,
        /// How many actions it was given.
        actions: usize,
    },
    /// One game of a [`VectorEnv`](crate::VectorEnv) refused its action, so none has moved.
    #[error("in row {row}, {cause}")]
    #[non_exhaustive]
    InRow {
        /// The first game that refused.
        row: usize,
        /// Why.
        cause: Box<EnvError>,
    },
    /// A bot broke the rules or panicked. That game is over.
    #[error(transparent)]
    Fault(#[from] Fault),
}
