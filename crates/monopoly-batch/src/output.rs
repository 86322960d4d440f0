//! Where results go. Files are opened before any game is played, so a bad path wastes no time.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use monopoly_cfg::{AtomicFile, FileError};
use monopoly_cli::{Failure, print, warn};
use monopoly_report::{Format, Report};

pub(crate) struct Output {
    format: Format,
    with_statistics: bool,
    page: Option<(PathBuf, AtomicFile)>,
}

impl Output {
    pub(crate) fn open(
        format: Format,
        with_statistics: bool,
        page: Option<&Path>,
    ) -> Result<Self, Failure> {
        if with_statistics && format == Format::Csv {
            warn("CSV has room for one table, so the statistics are left out; try --format json");
        }
        let page = page.map(|path| AtomicFile::create(path).map(|file| (path.to_owned(), file)));
        Ok(Self { format, with_statistics, page: page.transpose()? })
    }

    /// Writes the page and prints the result. If either fails, the other is still done.
    pub(crate) fn deliver(self, report: &dyn Report) -> Result<(), Failure> {
        let written = self.page.map_or(Ok(()), |(path, mut file)| {
            file.write_all(report.html().as_bytes()).map_err(|cause| unwritable(&path, &cause))?;
            Ok(file.commit()?)
        });
        written.and(print(&report.render(self.format, self.with_statistics)).map_err(Failure::from))
    }
}

pub(crate) fn unwritable(path: &Path, cause: &io::Error) -> Failure {
    match cause.kind() {
        io::ErrorKind::BrokenPipe => io::Error::from(cause.kind()).into(),
        _ => FileError::new(path, format!("cannot be written: {cause}")).into(),
    }
}

/// Refuses `outputs` that would replace one of the `inputs`, or one another.
pub(crate) fn check_apart<'a>(
    outputs: impl IntoIterator<Item = &'a PathBuf>,
    inputs: &[PathBuf],
) -> Result<(), Failure> {
    let place = |path: &PathBuf| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    let mut taken: Vec<_> = inputs.iter().filter_map(place).collect();
    for output in outputs {
        if place(output).is_some_and(|place| taken.contains(&place)) {
            let message = "is already read or written by this command; choose another name";
            return Err(Failure::usage(format!("{} {message}", output.display())));
        }
        taken.extend(place(output));
    }
    Ok(())
}
