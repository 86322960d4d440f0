//! A row of CSV for each game.

use std::io::{self, Write};

use monopoly_core::Entrant;
use monopoly_sim::GameRecord;

use crate::names::labels;
use crate::safe;

const HEADER: [&str; 8] =
    ["game", "seed", "winner", "winner_index", "winner_seat", "rounds", "turns", "timed_out"];

/// Writes a row for each game as it is given, and keeps none.
#[derive(Debug)]
pub struct GamesCsv<W: Write> {
    writer: csv::Writer<W>,
    seed: u64,
    names: Vec<String>,
}

impl<W: Write> GamesCsv<W> {
    /// Begins the rows of the batch with that `seed`, between `entrants`.
    ///
    /// # Errors
    /// Any from `out`.
    pub fn new(out: W, seed: u64, entrants: &[Entrant]) -> io::Result<Self> {
        let names = labels(entrants.iter().map(Entrant::name));
        let names = names.iter().map(|name| safe::csv(name).into_owned()).collect();
        let mut writer = csv::Writer::from_writer(out);
        writer.write_record(HEADER)?;
        Ok(Self { writer, seed, names })
    }

    /// Writes the rows of `games`, and flushes them.
    ///
    /// # Errors
    /// Any from the writer.
    pub fn write(&mut self, games: &[GameRecord]) -> io::Result<()> {
        for GameRecord { number, outcome, winning_seat, .. } in games {
            let winner = outcome.winner.index();
            let (who, seat) = (&self.names[winner], winning_seat + 1);
            let (rounds, turns, timed_out) = (outcome.rounds, outcome.turns, outcome.timed_out);
            let row = (number, self.seed, who, winner, seat, rounds, turns, timed_out);
            self.writer.serialize(row).map_err(cause)?;
        }
        self.writer.flush()
    }

    /// Gives the writer back, with every row written to it.
    ///
    /// # Errors
    /// Any from the writer.
    pub fn finish(self) -> io::Result<W> {
        self.writer.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}

/// The writer's own error: `csv` would give it another kind, and so hide a closed pipe.
fn cause(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
