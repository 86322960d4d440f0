//! Why training stopped.

use monopoly_core::{Fault, Foul, SetupError};

/// Why training stopped.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TrainingError {
    /// A game could not start.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// A strategy chose an illegal action.
    #[error("`{strategy}` broke the rules: {foul}")]
    #[non_exhaustive]
    Foul {
        /// Its name.
        strategy: String,
        /// What it did.
        foul: Box<Foul>,
    },
    /// A strategy panicked.
    #[error(transparent)]
    Panic(Fault),
}

impl From<Fault> for TrainingError {
    fn from(fault: Fault) -> Self {
        match fault.foul() {
            Some(foul) => Self::Foul { strategy: fault.name().into(), foul: foul.into() },
            None => Self::Panic(fault),
        }
    }
}
