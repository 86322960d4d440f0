//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::FileError;

/// A file being written. Nothing shows at its path until [`AtomicFile::commit`], and dropping it
/// first leaves what was there.
///
/// A link is followed, and a file that is replaced keeps its permissions. A pipe, a device
/// or a stream such as `/dev/stderr` cannot be replaced, so it is added to directly.
#[derive(Debug)]
pub struct AtomicFile {
    path: PathBuf,
    writer: BufWriter<File>,
    draft: Option<Draft>,
}

#[derive(Debug)]
struct Draft {
    path: TempPath,
    target: PathBuf,
}

impl AtomicFile {
    /// Starts to write the file at `path`.
    ///
    /// # Errors
    /// If its folder is missing or cannot be written to, or `path` is a folder or read-only.
    pub fn create(path: impl AsRef<Path>) -> Result<Self, FileError> {
        let path = path.as_ref();
        let (file, draft) = open(path).map_err(|cause| match cause.kind() {
            io::ErrorKind::NotFound => FileError::new(path, "cannot be written: no such folder"),
            _ => FileError::unwritable(path, &cause),
        })?;
        Ok(Self { path: path.to_owned(), writer: BufWriter::new(file), draft })
    }

    /// A file that holds `contents` safely on the disk, and only waits to be put in place.
    pub(crate) fn holding(path: &Path, contents: &[u8]) -> Result<Self, FileError> {
        let mut file = Self::create(path)?;
        let written = file.write_all(contents).and_then(|()| file.sync());
        written.map_err(|cause| FileError::unwritable(path, &cause))?;
        Ok(file)
    }

    /// Puts what was written in place.
    ///
    /// # Errors
    /// If the disk is full or the file cannot be replaced. What was there is then untouched.
    pub fn commit(mut self) -> Result<(), FileError> {
        let unwritable = |cause: io::Error, path: &Path| FileError::unwritable(path, &cause);
        self.sync().map_err(|cause| unwritable(cause, &self.path))?;
        drop(self.writer);
        let Some(Draft { path, target }) = self.draft else { return Ok(()) };
        path.persist(target).map_err(|failure| unwritable(failure.error, &self.path))
    }

    fn sync(&mut self) -> io::Result<()> {
        self.writer.flush()?;
        if self.draft.is_some() { self.writer.get_ref().sync_all() } else { Ok(()) }
    }
}

fn open(path: &Path) -> io::Result<(File, Option<Draft>)> {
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
    // Made as any other file is, since a temporary file's own permissions are its owner's alone.
    // A program that is killed leaves it behind, so it is not hidden.
    let draft = tempfile::Builder::new()
        .prefix("unfinished-")
        .suffix(".tmp")
        .make_in(folder, |draft| File::create_new(draft))?;
    let (file, path) = draft.into_parts();
    if let Some(old) = old {
        file.set_permissions(old.permissions())?;
    }
    Ok((file, Some(Draft { path, target })))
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
) -> Result<(), FileError> {
    AtomicFile::holding(path.as_ref(), contents.as_ref())?.commit()
}
