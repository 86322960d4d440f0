//! Internal to the Monopoly crates: writing a file whole or not at all.
//!
//! Nothing here is supported for use by other crates.

mod draft;

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// Why a file cannot be written.
#[derive(Debug, thiserror::Error)]
#[error("cannot be written: {cause}")]
pub struct WriteError {
    /// The file.
    pub path: PathBuf,
    cause: String,
}

impl WriteError {
    fn new(path: &Path, cause: &io::Error) -> Self {
        // Only the kind is shown, because the whole error may name the temporary file.
        let cause = match cause.kind() {
            io::ErrorKind::NotFound => "no such folder".into(),
            kind => kind.to_string(),
        };
        Self { path: path.into(), cause }
    }
}

/// A file being written. Nothing shows at its path until [`AtomicFile::commit`], and dropping it
/// first leaves what was there.
///
/// A link is followed, and a file that is replaced keeps its permissions. A pipe, a device
/// or a stream such as `/dev/stderr` cannot be replaced, so it is added to directly.
#[derive(Debug)]
pub struct AtomicFile {
    path: PathBuf,
    writer: BufWriter<File>,
    draft: Option<Replacement>,
}

/// A temporary file, and the file that it is to replace.
#[derive(Debug)]
struct Replacement {
    path: TempPath,
    target: PathBuf,
}

impl AtomicFile {
    /// Starts to write the file at `path`, and clears the drafts that killed programs left there.
    ///
    /// # Errors
    /// If its folder is missing or cannot be written to, or `path` is a folder or read-only.
    pub fn create(path: impl AsRef<Path>) -> Result<Self, WriteError> {
        let path = path.as_ref();
        let (file, draft) = open(path).map_err(|cause| WriteError::new(path, &cause))?;
        Ok(Self { path: path.to_owned(), writer: BufWriter::new(file), draft })
    }

    /// A file that holds `contents` safely on the disk, and only waits to be put in place.
    ///
    /// # Errors
    /// As [`AtomicFile::create`], or if the disk is full.
    pub fn holding(path: &Path, contents: &[u8]) -> Result<Self, WriteError> {
        let mut file = Self::create(path)?;
        let written = file.write_all(contents).and_then(|()| file.sync());
        written.map_err(|cause| WriteError::new(path, &cause))?;
        Ok(file)
    }

    /// Puts what was written in place.
    ///
    /// # Errors
    /// If the disk is full or the file cannot be replaced. What was there is then untouched.
    pub fn commit(mut self) -> Result<(), WriteError> {
        self.sync().map_err(|cause| WriteError::new(&self.path, &cause))?;
        // The file stays open, and so locked, until it has its new name.
        let Some(Replacement { path, target }) = self.draft else { return Ok(()) };
        path.persist(&target).map_err(|failure| WriteError::new(&self.path, &failure.error))?;
        sync_folder_of(&target);
        Ok(())
    }

    /// Whether [`AtomicFile::commit`] would replace a file that has something in it.
    pub fn replaces_something(&self) -> bool {
        self.draft.as_ref().is_some_and(|it| it.target.metadata().is_ok_and(|old| old.len() > 0))
    }

    /// This file, to be put at `path` instead, which must be on the same disk.
    #[must_use]
    pub fn moved_to(self, path: &Path) -> Self {
        let draft = self.draft.map(|draft| Replacement { target: path.into(), ..draft });
        Self { path: path.into(), draft, ..self }
    }

    fn sync(&mut self) -> io::Result<()> {
        self.writer.flush()?;
        if self.draft.is_some() { self.writer.get_ref().sync_all() } else { Ok(()) }
    }
}

fn open(path: &Path) -> io::Result<(File, Option<Replacement>)> {
    let old = fs::metadata(path).ok();
    match &old {
        Some(old) if !old.is_file() || is_stream(path) => {
            return Ok((File::options().append(true).open(path)?, None));
        }
        Some(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().ok_or(io::ErrorKind::IsADirectory)?;
    draft::clear_stale(folder);
    let (file, path) = draft::create(folder)?;
    if let Some(old) = old {
        file.set_permissions(old.permissions())?;
    }
    Ok((file, Some(Replacement { path, target })))
}

/// Whether `path` names something that the program has open already, which may be a file.
fn is_stream(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"].iter().any(|name| path.starts_with(name))
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// Writes `contents` to `path`, whole or not at all.
///
/// # Errors
/// As [`AtomicFile::create`] and [`AtomicFile::commit`].
pub fn write_atomically(
    path: impl AsRef<Path>,
    contents: impl AsRef<[u8]>,
) -> Result<(), WriteError> {
    AtomicFile::holding(path.as_ref(), contents.as_ref())?.commit()
}

/// As [`write_atomically`], unless something is at `path` already. Says whether it was written.
///
/// # Errors
/// As [`write_atomically`].
pub fn write_if_absent(
    path: impl AsRef<Path>,
    contents: impl AsRef<[u8]>,
) -> Result<bool, WriteError> {
    let path = path.as_ref();
    let is_taken = || fs::symlink_metadata(path).is_ok();
    if is_taken() {
        return Ok(false);
    }
    let mut file = AtomicFile::holding(path, contents.as_ref())?;
    let Some(Replacement { path: draft, target }) = file.draft.take() else { return Ok(false) };
    match draft.persist_noclobber(&target) {
        Ok(()) => {}
        Err(_) if is_taken() => return Ok(false),
        // Some file systems have no way to rename that refuses to replace.
        Err(failure) => {
            failure.path.persist(&target).map_err(|again| WriteError::new(path, &again.error))?;
        }
    }
    sync_folder_of(&target);
    Ok(true)
}

/// A new name survives a power cut only once its folder is synced. Not every system can sync a
/// folder, and the file is in place either way.
fn sync_folder_of(file: &Path) {
    let _ = file.parent().map(|folder| File::open(folder)?.sync_all());
}
