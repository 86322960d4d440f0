//! Why a request cannot be met.

use std::fmt::Display;
use std::io;

use monopoly_cfg::{FileError, LoadError};
use monopoly_core::{Fault, RulesetError, SettingError, SetupError, StrategyError};
use monopoly_sim::BatchError;

use crate::Misuse;

/// Why a request cannot be met. A program makes an exit status of it, and Python an exception.
#[derive(Debug)]
pub enum Failure {
    /// A bad strategy, parameter or setting, in words that name no option.
    Usage(String),
    /// Bad usage that each caller words in its own way.
    Misuse(Misuse),
    /// Files that are wrong, or cannot be read or written.
    Files(FileError),
    /// A strategy broke the rules or panicked.
    Strategy(Fault),
    /// Anything else.
    Other(String),
    /// The program has described it already.
    Reported,
    /// The program that was reading the output has closed it, as `head` does.
    ClosedPipe,
}

impl Failure {
    /// [`Failure::Usage`], with that `message`.
    pub fn usage(message: impl Display) -> Self {
        Self::Usage(message.to_string())
    }

    /// [`Failure::Other`], with that `message`.
    pub fn other(message: impl Display) -> Self {
        Self::Other(message.to_string())
    }

    /// Whether it is only that the output's reader has left.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::ClosedPipe)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::other(error),
        }
    }
}

impl From<Misuse> for Failure {
    fn from(misuse: Misuse) -> Self {
        Self::Misuse(misuse)
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Files(error)
    }
}

impl From<LoadError> for Failure {
    fn from(error: LoadError) -> Self {
        match error {
            LoadError::Files(error) => error.into(),
            bad_choice => Self::usage(bad_choice),
        }
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::Strategy(fault) => Self::Strategy(fault),
            _ => Self::usage(error),
        }
    }
}

impl From<BatchError> for Failure {
    fn from(error: BatchError) -> Self {
        match error {
            BatchError::Setup(error) => error.into(),
            BatchError::Foul { fault, .. } | BatchError::Panic(fault) => Self::Strategy(fault),
            BatchError::NoRoundLimit
            | BatchError::TimeLimit
            | BatchError::TooFewEntrants
            | BatchError::Dealing(_) => Self::usage(error),
            _ => Self::other(error),
        }
    }
}

macro_rules! bad_usage {
    ($($error:ty),+) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                Self::usage(error)
            }
        }
    )+};
}

bad_usage!(RulesetError, SettingError, StrategyError);
