//! News from a run in progress.

use monopoly_core::{Outcome, Record};
use serde::{Deserialize, Serialize};

/// How one game of a batch ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameRecord {
    /// Its number in the batch, from 0, for [`Seed::game`](monopoly_core::Seed::game).
    pub number: u64,
    /// Who won, and when.
    pub outcome: Outcome,
    /// The winner's place in the turn order, from 0.
    pub winning_seat: usize,
}

/// How far a run has got. It is reported about ten times a second, and after the last game.
#[derive(Clone, Copy, Debug)]
pub struct Progress<'a> {
    pub(crate) played: u64,
    pub(crate) planned: u64,
    pub(crate) latest_by_thread: &'a [&'a [GameRecord]],
    pub(crate) records: &'a [&'a Record],
}

impl Progress<'_> {
    /// The games played so far. A comparison or a sweep counts each deal of dice once.
    pub fn played(&self) -> u64 {
        self.played
    }

    /// The games asked for.
    pub fn planned(&self) -> u64 {
        self.planned
    }

    /// The games played since the last report, in game order. In a comparison they are B's,
    /// and in a sweep the first value's.
    pub fn latest_games(&self) -> Vec<GameRecord> {
        let mut games = self.latest_by_thread.concat();
        games.sort_by_key(|game| game.number);
        games
    }

    /// The records of the games played since the last report, in game order, if the batch
    /// [keeps them](crate::Batch::keep_records). A comparison or a sweep has several of each number.
    pub fn latest_records(&self) -> &[&Record] {
        self.records
    }
}
