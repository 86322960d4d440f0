//! Why a program stops, and the exit status that says so.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use annotate_snippets::Level;
use monopoly_cfg::{FileError, LoadError};
use monopoly_core::{RulesetError, SettingError, SetupError, StrategyError};

use crate::output;

/// Why a program cannot do what it was asked.
#[derive(Debug)]
pub struct Failure(Cause);

#[derive(Debug)]
enum Cause {
    Usage(String),
    Files(FileError),
    Other(String),
    Reported,
    /// The program that was reading the output has closed it, as `head` does.
    ClosedPipe,
}

impl Failure {
    /// A bad flag, strategy, parameter or setting: exit status 2.
    pub fn usage(message: impl Display) -> Self {
        Self(Cause::Usage(message.to_string()))
    }

    /// Anything else: exit status 1.
    pub fn other(message: impl Display) -> Self {
        Self(Cause::Other(message.to_string()))
    }

    /// A failure that the program has described already: exit status 1.
    pub fn silent() -> Self {
        Self(Cause::Reported)
    }

    /// Whether it is only that the output's reader has left.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self.0, Cause::ClosedPipe)
    }

    /// Tells the user, and gives the exit status.
    pub(crate) fn report(&self) -> ExitCode {
        match &self.0 {
            Cause::Usage(message) | Cause::Other(message) => output::say(Level::ERROR, message),
            Cause::Files(error) => output::show(error.diagnostics()),
            Cause::Reported | Cause::ClosedPipe => {}
        }
        ExitCode::from(match self.0 {
            Cause::ClosedPipe => 0,
            Cause::Usage(_) => 2,
            _ => 1,
        })
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self(Cause::ClosedPipe),
            _ => Self::other(error),
        }
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self(Cause::Files(error))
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

macro_rules! bad_usage {
    ($($error:ty),+) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                Self::usage(error)
            }
        }
    )+};
}

bad_usage!(RulesetError, SettingError, SetupError, StrategyError);
