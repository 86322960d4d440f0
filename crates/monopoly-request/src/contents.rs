//! Telling what a file holds, so that an output replaces only one of its own kind.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use monopoly_cfg::FileError;
use monopoly_text::spelling::fold;

/// How much of a file is enough to tell its kind.
const GLANCE: u64 = 4096;
const RECORD_FORMAT: &str = "\"monopoly game record\"";

/// What an output holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    /// A row of CSV for each game.
    GameRows,
    /// A record on each line.
    Records,
    /// One game's record.
    Record,
    /// A report's web page.
    Page,
    /// A study's result in CSV.
    Result,
    /// A trained network.
    Network,
}

impl Contents {
    /// Refuses a file at `path` that holds something else. An empty one holds nothing to lose.
    ///
    /// # Errors
    /// If it does, or cannot be read.
    pub fn check(self, path: &Path) -> Result<(), FileError> {
        if !path.is_file() {
            return Ok(());
        }
        let mut start = Vec::new();
        let read = File::open(path).and_then(|file| file.take(GLANCE).read_to_end(&mut start));
        read.map_err(|cause| FileError::new(path, format!("cannot be read: {cause}")))?;
        if start.is_empty() || self.begins(&String::from_utf8_lossy(&start)) {
            return Ok(());
        }
        let fix = "choose another name, or remove it";
        Err(FileError::new(path, format!("is not {}, so it is not replaced; {fix}", self.name())))
    }

    /// Where a partial output goes to spare the one at `path`: `games.partial.csv` for `games.csv`.
    ///
    /// # Errors
    /// As [`Contents::check`] there.
    pub fn partial_beside(self, path: &Path) -> Result<PathBuf, FileError> {
        let extension = path.extension().unwrap_or_default();
        let aside = path.with_extension("partial").with_added_extension(extension);
        self.check(&aside).map(|()| aside)
    }

    fn begins(self, text: &str) -> bool {
        let first_line = text.lines().next().unwrap_or_default();
        // Folded, since a spreadsheet may have saved the header with other separators.
        let header = fold(first_line);
        match self {
            Self::GameRows => header.contains("gameseedwinnerwinnerindex"),
            Self::Records => first_line.contains(RECORD_FORMAT),
            Self::Record => text.contains(RECORD_FORMAT) && !first_line.contains(RECORD_FORMAT),
            Self::Page => text.contains("<title>Monopoly: "),
            Self::Result => header.contains("gamespartialseedvariantfiles"),
            Self::Network => first_line.starts_with("monopoly network"),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::GameRows => "a file with a row for each game",
            Self::Records => "a file with a record on each line",
            Self::Record => "the record of one game",
            Self::Page => "a report",
            Self::Result => "the result of a batch",
            Self::Network => "a network",
        }
    }
}
