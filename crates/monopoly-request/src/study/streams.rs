//! The files that are written while games are played: `--games-csv` and `--records`.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use monopoly_cfg::record_to_json;
use monopoly_report::GamesCsv;
use monopoly_sim::Progress;

use crate::{Contents, Destination, Failure, Study, unwritable};

/// The files that a [`Study`] writes a line of for each game.
pub struct Streams<'a> {
    rows: Option<(&'a Path, GamesCsv<Destination>)>,
    records: Option<(&'a Path, BufWriter<Destination>)>,
    failure: Option<Failure>,
}

impl<'a> Streams<'a> {
    /// Begins the files that `study` asks for.
    ///
    /// # Errors
    /// If one cannot be made.
    pub fn open(study: &'a Study) -> Result<Self, Failure> {
        let mut streams = Self { rows: None, records: None, failure: None };
        if let Some(path) = &study.games_csv {
            let (file, variations) =
                (Destination::open(path, Contents::GameRows)?, study.question.variations());
            let csv = GamesCsv::new(file, study.seed, &study.lineups(), &variations);
            streams.rows = Some((path, csv.map_err(|cause| unwritable(path, cause))?));
        }
        if let Some(path) = &study.records {
            streams.records =
                Some((path, BufWriter::new(Destination::open(path, Contents::Records)?)));
        }
        Ok(streams)
    }

    /// Stops the run once either file cannot be written.
    pub fn write(&mut self, progress: Progress<'_>) -> ControlFlow<()> {
        self.failure = self.try_to_write(progress).err();
        if self.failure.is_none() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    fn try_to_write(&mut self, progress: Progress<'_>) -> Result<(), Failure> {
        if let Some((path, csv)) = &mut self.rows {
            csv.write(&progress.latest_games_by_value()).map_err(|it| unwritable(path, it))?;
        }
        if let Some((path, file)) = &mut self.records {
            for record in progress.latest_records() {
                let line = record_to_json(record).map_err(Failure::other)?;
                writeln!(file, "{line}").map_err(|cause| unwritable(path, cause))?;
            }
            file.flush().map_err(|cause| unwritable(path, cause))?;
        }
        Ok(())
    }

    /// Puts the files in place, unless writing has failed. If the run `is_partial`, returns those
    /// that went beside an earlier file.
    ///
    /// # Errors
    /// Why it has.
    pub fn finish(self, is_partial: bool) -> Result<Vec<PathBuf>, Failure> {
        self.failure.map_or(Ok(()), Err)?;
        let rows = self.rows.map(|(path, csv)| (path, csv.finish()));
        let records =
            self.records.map(|(path, file)| (path, file.into_inner().map_err(io::Error::from)));
        let mut aside = Vec::new();
        for (path, file) in rows.into_iter().chain(records) {
            aside.extend(file.map_err(|it| unwritable(path, it))?.finish(path, is_partial)?);
        }
        Ok(aside)
    }
}
