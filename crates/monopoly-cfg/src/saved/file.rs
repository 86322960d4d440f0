//! Saved games on disk.

use std::io::Write;
use std::path::Path;

use super::{SaveError, SavedGame};

impl SavedGame {
    /// Loads the game saved at `path`, which is only read.
    ///
    /// # Errors
    /// If the file cannot be read, or as [`SavedGame::from_bytes`].
    pub fn read(path: impl AsRef<Path>) -> Result<Self, SaveError> {
        Self::from_bytes(&std::fs::read(path).map_err(SaveError::damaged)?)
    }

    /// Writes it to `path`, whole or not at all.
    ///
    /// # Errors
    /// If the file cannot be written, or as [`SavedGame::to_json`].
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        let path = path.as_ref();
        let folder = path.parent().unwrap_or(Path::new("."));
        let mut file = tempfile::NamedTempFile::new_in(folder).map_err(SaveError::damaged)?;
        file.write_all(self.to_json()?.as_bytes()).map_err(SaveError::damaged)?;
        file.persist(path).map(drop).map_err(SaveError::damaged)
    }
}

pub(super) fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
