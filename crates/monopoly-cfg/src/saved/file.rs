//! Saved games on disk.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use monopoly_atomic::write_atomically;

use super::SavedGame;
use super::envelope::begins_like_json;
use crate::FileError;

/// How much of a file is enough to tell that it is something else.
const GLANCE: u64 = 4096;

impl SavedGame {
    /// Loads the game saved at `path`, which is only read. It may be of any size.
    ///
    /// # Errors
    /// If the file cannot be read, or with the reason that [`SavedGame::from_bytes`] gives.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, FileError> {
        let path = path.as_ref();
        let bytes = read_if_json(path).map_err(|cause| FileError::unreadable(path, &cause))?;
        Self::from_bytes(&bytes).map_err(|reason| FileError::new(path, reason))
    }

    /// Writes it to `path`, whole or not at all.
    ///
    /// # Errors
    /// If the file cannot be written, or with the reason that [`SavedGame::to_json`] gives.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), FileError> {
        let json = self.to_json().map_err(|reason| FileError::new(&path, reason))?;
        write_atomically(path, json).map_err(FileError::unwritable)
    }
}

/// The whole file, or only its start if that shows that it is no saved game.
fn read_if_json(path: &Path) -> io::Result<Vec<u8>> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    file.by_ref().take(GLANCE).read_to_end(&mut bytes)?;
    if begins_like_json(&bytes) {
        file.read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
