//! Why the database cannot be used.

use std::io;

use rusqlite::ErrorCode;

pub(super) const FILE_NAME: &str = "tables.sqlite";

/// Why the database cannot be opened or copied. It is left as it was.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// Another server has it open.
    #[error("another server is using this folder; give this one its own --data-dir")]
    InUse,
    /// There is none to copy.
    #[error("there is no {FILE_NAME} in that folder; name the server's with --data-dir")]
    Missing,
    /// The copy would replace a file.
    #[error("that file exists already, and a backup replaces nothing")]
    CopyExists,
    /// A later release has brought it to that version.
    #[error("{FILE_NAME} is from a newer release, in version {0}")]
    Newer(i32),
    /// It is a database, but another program's.
    #[error("{FILE_NAME} is another program's database")]
    Foreign,
    /// `SQLite` cannot use it, for that reason.
    #[error("{FILE_NAME} cannot be used: {0}")]
    Database(String),
    /// A folder or a file cannot be made.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<rusqlite::Error> for StoreError {
    fn from(cause: rusqlite::Error) -> Self {
        match cause.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => Self::InUse,
            _ => Self::Database(cause.to_string()),
        }
    }
}
