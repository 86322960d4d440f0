//! Delivering a result. Files are opened before any game is played, so a bad path wastes no time.

use std::io::Write;
use std::path::{Path, PathBuf};

use monopoly_cli::{Failure, print, remark, warn};
use monopoly_report::{Format, Report};

use crate::destination::{Destination, is_standard_output, unwritable};

pub(crate) struct Output {
    format: Format,
    with_statistics: bool,
    page: Option<(PathBuf, Destination)>,
    /// Whether standard output is taken, so that the result goes to standard error.
    is_aside: bool,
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
        let is_aside = page.is_some_and(is_standard_output);
        let page = page.map(|path| Destination::open(path).map(|file| (path.to_owned(), file)));
        Ok(Self { format, with_statistics, page: page.transpose()?, is_aside })
    }

    /// This, keeping clear of the `rows` of `--games-csv`.
    pub(crate) fn beside(self, rows: Option<&Path>) -> Self {
        Self { is_aside: self.is_aside || rows.is_some_and(is_standard_output), ..self }
    }

    /// Writes the page and prints the result. If either fails, the other is still done.
    pub(crate) fn deliver(self, report: &dyn Report) -> Result<(), Failure> {
        let written = self.page.map_or(Ok(()), |(path, mut file)| {
            file.write_all(report.html().as_bytes()).map_err(|cause| unwritable(&path, cause))?;
            file.close(&path)
        });
        let result = report.render(self.format, self.with_statistics);
        if self.is_aside {
            remark(&result);
            return written;
        }
        written.and(print(&result).map_err(Failure::from))
    }
}
