//! Delivering a result. Files are opened before any game is played, so a bad path wastes no time.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use monopoly_cfg::FileError;
use monopoly_cli::{Failure, print, remark, warn};
use monopoly_report::safe::Guard;
use monopoly_report::{Format, Report};

use crate::arguments::Arguments;
use monopoly_cli::{Destination, check_apart, is_standard_output, unwritable};

/// What is to be printed and written.
pub(crate) struct Wanted {
    pub(crate) format: Format,
    pub(crate) stats: bool,
    pub(crate) report: Option<PathBuf>,
    pub(crate) tables: Option<PathBuf>,
    pub(crate) games_csv: Option<PathBuf>,
    pub(crate) records: Option<PathBuf>,
}

impl Wanted {
    pub(crate) fn by(flags: &Arguments) -> Self {
        Self {
            format: flags.format.get(),
            stats: flags.stats,
            report: flags.report.clone(),
            tables: flags.tables.clone(),
            games_csv: flags.games_csv.clone(),
            records: flags.records.clone(),
        }
    }

    /// Gathering slows the games, so it is done only when something will show the statistics.
    pub(crate) fn needs_statistics(&self) -> bool {
        self.stats || self.report.is_some() || self.tables.is_some()
    }

    fn files(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.report, &self.games_csv, &self.records].into_iter().flatten()
    }
}

pub(crate) struct Output<'a> {
    wanted: &'a Wanted,
    inputs: &'a [PathBuf],
    page: Option<Destination>,
    /// Whether standard output is taken, so that the result goes to standard error.
    is_aside: bool,
}

impl<'a> Output<'a> {
    /// Gets ready to write what is `wanted`, and none of it over the `inputs`.
    pub(crate) fn open(wanted: &'a Wanted, inputs: &'a [PathBuf]) -> Result<Self, Failure> {
        check_apart(wanted.files().chain(&wanted.tables), inputs)?;
        if wanted.stats && wanted.format == Format::Csv && wanted.tables.is_none() {
            warn("CSV has room for one table, so the statistics are left out; try --tables DIR");
        }
        if let Some(folder) = &wanted.tables {
            let refused = |cause| FileError::new(folder, format!("cannot be a folder: {cause}"));
            fs::create_dir_all(folder).map_err(refused)?;
            // Opened and dropped, to learn now whether the folder takes files.
            Destination::open(&folder.join(Report::RESULT_FILE))?;
        }
        let is_aside = wanted.files().any(|path| is_standard_output(path));
        let page = wanted.report.as_deref().map(Destination::open).transpose()?;
        Ok(Self { wanted, inputs, page, is_aside })
    }

    /// Writes the files and prints the result. If any of that fails, the rest is still done.
    pub(crate) fn deliver(mut self, report: &Report) -> Result<(), Failure> {
        let page = self.page.take().zip(self.wanted.report.as_ref());
        let page = page.map_or(Ok(()), |(file, path)| write(file, path, &report.html()));
        let tables = self.wanted.tables.as_ref().map_or(Ok(()), |it| self.write_tables(it, report));
        let result = report.render(self.wanted.format, self.wanted.stats);
        if self.is_aside {
            remark(&result);
            return page.and(tables);
        }
        page.and(tables).and(print(&result).map_err(Failure::from))
    }

    fn write_tables(&self, folder: &Path, report: &Report) -> Result<(), Failure> {
        let files =
            report.files(Guard::On).into_iter().map(|(name, text)| (folder.join(name), text));
        let files: Vec<_> = files.collect();
        check_apart(self.wanted.files().chain(files.iter().map(|(path, _)| path)), self.inputs)?;
        files.iter().try_for_each(|(path, text)| write(Destination::open(path)?, path, text))
    }
}

fn write(mut file: Destination, path: &Path, text: &str) -> Result<(), Failure> {
    file.write_all(text.as_bytes()).map_err(|cause| unwritable(path, cause))?;
    file.close(path)
}
