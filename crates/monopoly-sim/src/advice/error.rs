//! Why no advice can be given.

use monopoly_core::{Action, Fault, Foul, IllegalAction, PlayerId, SetupError};

/// Why an [`Adviser`](crate::Adviser) cannot answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AdviceError {
    /// The game is over or between turns: step it until someone must choose.
    #[error("the game is not waiting for a decision")]
    NoDecision,
    /// There must be an entrant for each player who began the game.
    #[error("the game has {players} players, but {entrants} strategies are to play it out")]
    #[non_exhaustive]
    EntrantCount {
        /// The players who began the game.
        players: usize,
        /// The entrants given.
        entrants: usize,
    },
    /// The entrants cannot be seated.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// A move to consider, or a deal to judge, is against the rules.
    #[error("the move is not allowed: {reason}")]
    #[non_exhaustive]
    Illegal {
        /// The first action that cannot be taken.
        action: Action,
        /// Why not.
        reason: IllegalAction,
    },
    /// Neither side of the deal to judge may make a deal at this point.
    #[error("a deal can be made only by the player who is about to throw or raising money")]
    NoDealNow,
    /// The player to advise is not deciding, and could do nothing meanwhile: they are out, the game
    /// is the simple one, or an offer, an auction or a shortage is being settled.
    #[error("that player can do nothing until the decision at hand is made")]
    CannotActNow,
    /// A strategy chose an illegal action in a play-out.
    #[error("in a play-out {words}")]
    #[non_exhaustive]
    Foul {
        /// Whose strategy it was.
        player: PlayerId,
        /// What it chose.
        action: Action,
        /// Why that was refused.
        reason: IllegalAction,
        /// All of that, in words.
        words: String,
    },
    /// A strategy panicked in a play-out.
    #[error("in a play-out {0}")]
    Panic(Fault),
}

impl From<Foul> for AdviceError {
    fn from(foul: Foul) -> Self {
        let Foul { player, action, reason, .. } = foul;
        Self::Foul { player, action, reason, words: foul.to_string() }
    }
}

impl From<Fault> for AdviceError {
    fn from(fault: Fault) -> Self {
        match fault.foul() {
            Some(Foul { player, action, reason, .. }) => {
                Self::Foul { player, action, reason, words: fault.to_string() }
            }
            None => Self::Panic(fault),
        }
    }
}
