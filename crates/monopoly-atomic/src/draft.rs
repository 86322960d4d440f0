//! The temporary file that is renamed into place, and the clearing of those left by a kill.
//!
//! A program locks its draft for as long as it writes it, and the system frees the lock when the
//! program ends. A draft that can be locked therefore belongs to nobody.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::TempPath;

const PREFIX: &str = "unfinished-";
const SUFFIX: &str = ".tmp";
const RANDOM_LETTERS: usize = 10;

/// A new, locked draft in `folder`.
pub(crate) fn create(folder: &Path) -> io::Result<(File, TempPath)> {
    let draft = tempfile::Builder::new()
        .prefix(PREFIX)
        .suffix(SUFFIX)
        .rand_bytes(RANDOM_LETTERS)
        .make_in(folder, create_locked)?;
    Ok(draft.into_parts())
}

/// Creates the file with the usual permissions, where `tempfile` would make it private.
fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // Where locks are not supported, no other program can take one and clear this draft either.
    let _ = file.lock();
    // Another program may have cleared it just before the lock. This error asks for a new name.
    if path.exists() { Ok(file) } else { Err(io::ErrorKind::AlreadyExists.into()) }
}

/// Removes the drafts in `folder` that no running program is writing.
pub(crate) fn clear_stale(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        // A draft that cannot be removed is no reason to fail the write.
        let _ = remove_if_stale(&entry);
    }
}

fn remove_if_stale(entry: &fs::DirEntry) -> io::Result<()> {
    let name = entry.file_name();
    let letters = name.to_str().and_then(|name| name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX));
    let is_ours = letters.is_some_and(|letters| {
        letters.len() == RANDOM_LETTERS && letters.bytes().all(|b| b.is_ascii_alphanumeric())
    });
    if is_ours && entry.metadata()?.is_file() {
        let file = File::open(entry.path())?;
        file.try_lock()?;
        fs::remove_file(entry.path())?;
    }
    Ok(())
}
