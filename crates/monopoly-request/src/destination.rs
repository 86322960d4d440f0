//! Where an output goes: a file that appears whole, or standard output.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use monopoly_atomic::AtomicFile;
use monopoly_cfg::FileError;

use crate::{Contents, Failure};

/// An output that is being written.
pub enum Destination {
    /// Standard output.
    StandardOutput(io::Stdout),
    /// A file, which appears only when it is closed.
    File(AtomicFile, Contents),
}

impl Destination {
    /// Begins the output of such `contents` at `path`, which may be `-`.
    ///
    /// # Errors
    /// If no file can be made there, or one of another kind is there.
    pub fn open(path: &Path, contents: Contents) -> Result<Self, Failure> {
        if is_standard_output(path) {
            return Ok(Self::StandardOutput(io::stdout()));
        }
        let file = AtomicFile::create(path).map_err(|cause| FileError::new(path, cause))?;
        if file.replaces_something() {
            contents.check(path)?;
        }
        Ok(Self::File(file, contents))
    }

    /// As [`Destination::close`], but an output that `is_partial` replaces no earlier one. It then
    /// goes beside that, and its path is returned.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn finish(self, path: &Path, is_partial: bool) -> Result<Option<PathBuf>, Failure> {
        match self {
            Self::File(file, contents) if is_partial && file.replaces_something() => {
                let aside = contents.partial_beside(path)?;
                Self::File(file.moved_to(&aside), contents).close(&aside)?;
                Ok(Some(aside))
            }
            whole => whole.close(path).map(|()| None),
        }
    }

    /// Puts what was written to `path` in place.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn close(self, path: &Path) -> Result<(), Failure> {
        match self {
            Self::StandardOutput(mut out) => out.flush().map_err(|cause| unwritable(path, cause)),
            Self::File(file, _) => Ok(file.commit().map_err(|e| FileError::new(path, e))?),
        }
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::StandardOutput(out) => out,
            Self::File(file, _) => file,
        }
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

/// Only standard output's reader may leave in silence: any other has cut the batch short.
pub fn unwritable(path: &Path, cause: io::Error) -> Failure {
    match cause.kind() {
        io::ErrorKind::BrokenPipe if is_standard_output(path) => cause.into(),
        _ => FileError::new(path, format!("cannot be written: {cause}")).into(),
    }
}

/// Whether `path` is `-`, or the very file or pipe that standard output goes to.
pub fn is_standard_output(path: &Path) -> bool {
    path == Path::new("-") || is_redirected_to(path).unwrap_or(false)
}

#[cfg(unix)]
fn is_redirected_to(path: &Path) -> io::Result<bool> {
    use std::os::fd::AsFd;
    use std::os::unix::fs::{FileTypeExt, MetadataExt};

    let out = std::fs::File::from(io::stdout().as_fd().try_clone_to_owned()?).metadata()?;
    let named = path.metadata()?;
    Ok((out.dev(), out.ino()) == (named.dev(), named.ino()) && !out.file_type().is_char_device())
}

#[cfg(not(unix))]
fn is_redirected_to(_: &Path) -> io::Result<bool> {
    Ok(false)
}

/// Refuses `outputs` that would replace one of the `inputs`, or one another.
///
/// # Errors
/// Bad usage, which names the file.
pub fn check_apart<'a>(
    outputs: impl IntoIterator<Item = &'a PathBuf>,
    inputs: &[PathBuf],
) -> Result<(), Failure> {
    let place = |path: &PathBuf| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    let mut taken: HashSet<_> = inputs.iter().filter_map(place).collect();
    for output in outputs {
        if place(output).is_some_and(|place| taken.contains(&place)) {
            let message = "is already read or written by this command; choose another name";
            return Err(Failure::usage(format!("{} {message}", output.display())));
        }
        taken.extend(place(output));
    }
    Ok(())
}
