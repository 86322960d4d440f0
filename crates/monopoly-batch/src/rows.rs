//! Streaming `--games-csv`.

use std::io;
use std::ops::ControlFlow;
use std::path::Path;

use monopoly_cli::Failure;
use monopoly_report::GamesCsv;
use monopoly_sim::Progress;

use crate::destination::{Destination, unwritable};
use crate::request::Request;

/// The file of `--games-csv`, or what went wrong with it.
pub(crate) struct Rows<'a> {
    path: &'a Path,
    csv: io::Result<GamesCsv<Destination>>,
}

impl<'a> Rows<'a> {
    pub(crate) fn open(path: &'a Path, request: &Request) -> Result<Self, Failure> {
        let csv = GamesCsv::new(Destination::open(path)?, request.seed, &request.entrants);
        Ok(Self { path, csv })
    }

    /// Stops the batch once rows cannot be written.
    pub(crate) fn write(&mut self, progress: Progress<'_>) -> ControlFlow<()> {
        if let Ok(Err(cause)) = self.csv.as_mut().map(|csv| csv.write(&progress.latest_games())) {
            self.csv = Err(cause);
        }
        if self.csv.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    pub(crate) fn finish(self) -> Result<(), Failure> {
        let file = self.csv.and_then(GamesCsv::finish);
        file.map_err(|cause| unwritable(self.path, cause))?.close(self.path)
    }
}
