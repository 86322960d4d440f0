//! A table to and from the database.
//!
//! A game is stored as its record, a move to a row, and comes back by being replayed.

use std::error::Error;
use std::time::Duration;

use monopoly_cfg::{move_to_json, record_around_moves, record_from_bytes, record_to_json};
use monopoly_core::{Bots, Entrant, Match, Record, RecordEnd, RecordedPlayer};
use monopoly_session::{Commentary, Message};
use serde::{Deserialize, Serialize};

use super::{GameTable, LiveGame};
use crate::refusal::Refusal;
use crate::show::Narration;
use crate::store::StoredTable;

type Fallible<T> = Result<T, Box<dyn Error>>;

const DAMAGED: Message = Message::TableDamaged;

/// What a record does not hold. Its JSON is stored: add fields, with defaults.
#[derive(Serialize, Deserialize)]
struct Progress {
    end: RecordEnd,
    /// Each seat's strategy's memory, as hexadecimal words with spaces between.
    memories: Vec<String>,
    is_seeded: bool,
    seconds_played: u64,
}

impl GameTable {
    /// What has changed since the last call. The table must be dropped unless this is stored.
    pub(crate) fn take_unstored(&mut self) -> Result<StoredTable, Refusal> {
        let mut take = || -> Fallible<_> {
            let game = self.game.as_mut().map(LiveGame::take_unstored).transpose()?;
            let arrangement = serde_json::to_string(&self.arrangement)?;
            Ok(StoredTable { arrangement, ..game.unwrap_or_default() })
        };
        take().map_err(|cause| Refusal::failure(Message::TableNotStored, cause))
    }

    pub(crate) fn restore(stored: &StoredTable) -> Result<Self, Refusal> {
        let restore = || -> Fallible<_> {
            let game = stored.opening.is_some().then(|| LiveGame::restore(stored)).transpose()?;
            let table = Self::new(serde_json::from_str(&stored.arrangement)?, game);
            Ok(Self { expires: stored.expires, ..table })
        };
        restore().map_err(|cause| Refusal::failure(DAMAGED, cause))
    }
}

impl StoredTable {
    /// The record of its game, which holds secrets until the game is over.
    pub(crate) fn record(&self) -> Result<Record, Refusal> {
        self.game().map(|(record, _)| record).map_err(|cause| Refusal::failure(DAMAGED, cause))
    }

    /// The JSON that goes before and after the moves in the record of its game, once that is over.
    pub(crate) fn record_around_moves(&self) -> Result<(String, String), Refusal> {
        let record = self.opening.is_some().then(|| self.record()).transpose()?;
        let record = record.filter(|record| record.end.outcome.is_some());
        let parts = record_around_moves(&record.ok_or_else(Refusal::not_over)?);
        parts.map_err(|cause| Refusal::failure(DAMAGED, cause))
    }

    /// A move from the database, as the file of a record holds it.
    pub(crate) fn recorded_move(row: &str) -> Result<String, Refusal> {
        let entry = serde_json::from_str(row).map_err(|cause| Refusal::failure(DAMAGED, cause))?;
        Ok(move_to_json(&entry))
    }

    fn game(&self) -> Fallible<(Record, Progress)> {
        let progress: Progress =
            serde_json::from_str(self.progress.as_ref().ok_or("no progress")?)?;
        let mut record = record_from_bytes(self.opening.as_ref().ok_or("no opening")?.as_bytes())?;
        let moves = self.moves.iter().map(|entry| serde_json::from_str(entry));
        (record.moves, record.end) = (moves.collect::<Result<_, _>>()?, progress.end.clone());
        Ok((record, progress))
    }
}

impl LiveGame {
    fn take_unstored(&mut self) -> Fallible<StoredTable> {
        let mut record = self.session.take_record().ok_or("the match keeps no record")?;
        let moves = std::mem::take(&mut record.moves);
        let end = std::mem::replace(&mut record.end, RecordEnd::at(record.start.view()));
        let memory = |player| {
            let words = self.session.game().bots()[player].memory().into_iter();
            words.map(|word| format!("{word:x}")).collect::<Vec<_>>().join(" ")
        };
        let progress = Progress {
            end,
            memories: self.view().players().iter().map(memory).collect(),
            is_seeded: self.is_seeded,
            seconds_played: self.session.time_played().as_secs(),
        };
        let new = StoredTable {
            opening: (!self.is_opening_stored).then(|| record_to_json(&record)).transpose()?,
            first_move: self.stored_moves,
            moves: moves.iter().map(serde_json::to_string).collect::<Result<_, _>>()?,
            progress: Some(serde_json::to_string(&progress)?),
            ..StoredTable::default()
        };
        self.is_opening_stored = true;
        self.stored_moves += moves.len() as u64;
        Ok(new)
    }

    fn restore(stored: &StoredTable) -> Fallible<Self> {
        let (record, progress) = stored.game()?;
        let entrants = record.players.iter().map(entrant).collect::<Fallible<Vec<_>>>()?;
        let names = entrants.iter().map(Entrant::name);
        let words = Commentary::new(record.start.view().ruleset(), names);
        let mut narration = Narration::default();
        let game = record.replay(&mut narration.narrator(&words))?;
        narration.take_beats();

        let mut bots = Bots::new(&entrants, record.seed)?;
        for (player, memory) in game.view().players().iter().zip(&progress.memories) {
            let words = memory.split_whitespace().map(|word| u64::from_str_radix(word, 16));
            // A computer that has forgotten its dealings is better than a game that is lost.
            if let Err(cause) = bots[player].restore(&words.collect::<Result<Vec<_>, _>>()?) {
                eprintln!("warning: a computer plays on without its memory: {cause}");
            }
        }
        let game = Match::from_parts(game, bots, &entrants, record.seed)?;
        let live =
            Self::new(game, progress.is_seeded, Duration::from_secs(progress.seconds_played));
        Ok(Self {
            narration,
            stored_moves: record.moves.len() as u64,
            is_opening_stored: true,
            ..live
        })
    }
}

fn entrant(player: &RecordedPlayer) -> Fallible<Entrant> {
    let strategy = player.strategy.as_ref().ok_or("a seat has no strategy")?;
    Ok(strategy.parse::<Entrant>()?.named(&player.name))
}
