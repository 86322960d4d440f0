//! What comes of reading or writing a file.

use std::path::Path;
use std::{fmt, io};

use monopoly_atomic::WriteError;

use crate::Diagnostic;

/// What was read from a file, and the warnings that came with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed<T> {
    /// What the file says.
    pub value: T,
    /// What its author may want to look at.
    pub warnings: Vec<Diagnostic>,
}

impl<T> Parsed<T> {
    /// `value`, unless one of `diagnostics` is an error.
    pub(crate) fn unless_refused(
        value: T,
        diagnostics: Vec<Diagnostic>,
    ) -> Result<Self, FileError> {
        if diagnostics.iter().any(Diagnostic::is_error) {
            return Err(FileError { diagnostics });
        }
        Ok(Self { value, warnings: diagnostics })
    }
}

/// Why files cannot be read or written: every error found, with the warnings among them.
#[derive(Clone, PartialEq, Eq)]
pub struct FileError {
    pub(crate) diagnostics: Vec<Diagnostic>,
}

impl FileError {
    /// An error about the whole file at `path`.
    pub fn new(path: impl AsRef<Path>, message: impl fmt::Display) -> Self {
        Diagnostic::error(path.as_ref(), message).into()
    }

    pub(crate) fn unreadable(path: &Path, cause: &io::Error) -> Self {
        Self::new(path, format!("cannot be read: {cause}"))
    }

    pub(crate) fn unwritable(error: WriteError) -> Self {
        let message = error.to_string();
        Self::new(error.path, message)
    }

    /// The errors and warnings, in the order of the files and their lines.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}

impl From<Diagnostic> for FileError {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { diagnostics: vec![diagnostic] }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = self.diagnostics.iter().map(Diagnostic::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

/// As it displays, so that `?` in `main` and `unwrap` give something that can be read.
impl fmt::Debug for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for FileError {}

/// Why a game, or a list of players, cannot be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// What was asked for makes no sense, as with an unknown variant, setting or strategy.
    #[error("{0}")]
    Choice(String),
    /// A file is missing or wrong.
    #[error(transparent)]
    Files(#[from] FileError),
}

/// A game built in code has something that the file's format has no way to say.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the file's format cannot express {0}")]
pub struct Inexpressible(pub(crate) String);
