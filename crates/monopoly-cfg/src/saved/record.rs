//! Records of games, as files of their own and inside saves.

use std::fmt::Display;
use std::path::Path;

use monopoly_atomic::write_atomically;
use monopoly_core::{Game, Record, RecordEnd, RecordError, RecordedPlayer, Seed, Snapshot};
use monopoly_text::printable;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::moves::{Document, Moves, around_moves, move_to_json};
use super::rules::StoredRules;
use super::{SaveError, SavedGame, envelope, json};
use crate::FileError;

pub(super) const FORMAT: &str = "monopoly game record";
const VERSION: u64 = 1;

/// Why a record cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordFileError {
    /// The text is something else altogether.
    #[error("this is neither the record of a game nor a saved game")]
    NotARecord,
    /// A later release wrote it, in that format.
    #[error("the record is from a newer release, in format {0}; this one reads up to {VERSION}")]
    Newer(u64),
    /// It has been cut short or changed, in that way.
    #[error("the record is damaged: {0}")]
    Damaged(String),
    /// The rules cannot follow its moves.
    #[error("the record is impossible at {0}")]
    Impossible(#[from] RecordError),
    /// It is a saved game that cannot be loaded.
    #[error(transparent)]
    Save(#[from] SaveError),
}

impl RecordFileError {
    pub(super) fn damaged(cause: impl Display) -> Self {
        Self::Damaged(printable(&cause.to_string()))
    }

    fn of_part(error: SaveError) -> Self {
        match error {
            SaveError::Inconsistent(cause) => Self::Damaged(cause),
            other => Self::Save(other),
        }
    }
}

/// What a record's file holds. Add to these fields, with defaults, but never rename or remove one.
#[derive(Serialize, Deserialize)]
struct RecordFile {
    format: String,
    version: u64,
    seed: u64,
    game_number: u64,
    players: Vec<RecordedPlayer>,
    #[serde(flatten)]
    course: Course,
}

/// The course of a game, which is all of a record that a save does not hold already.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Course {
    rules: StoredRules,
    start: Snapshot,
    pub(super) moves: Moves,
    end: RecordEnd,
}

impl Course {
    pub(super) fn of(record: &Record) -> Result<Self, SaveError> {
        Self::with_moves(record, Moves::of(&record.moves))
    }

    fn with_moves(record: &Record, moves: Moves) -> Result<Self, SaveError> {
        Ok(Self {
            rules: StoredRules::of(record.start.view().ruleset()),
            start: record.start.snapshot(),
            moves,
            end: record.end.clone(),
        })
    }

    /// The record, once it has been seen to replay.
    pub(super) fn to_record(
        &self,
        seed: Seed,
        players: Vec<RecordedPlayer>,
    ) -> Result<Record, RecordFileError> {
        let rules = self.rules.to_ruleset().map_err(RecordFileError::of_part)?;
        let start = Game::restore(&rules, &self.start)
            .map_err(|cause| RecordFileError::damaged(format!("at its start, {cause}")))?;
        if players.len() != start.view().players().len() {
            return Err(RecordFileError::damaged("each player needs one name"));
        }
        let moves = self.moves.entries().map_err(RecordFileError::damaged)?;
        let record = Record::new(start, seed, players, moves, self.end.clone());
        record.replay(&mut ())?;
        Ok(record)
    }
}

/// The JSON of `record` on one line, as in a file of many.
///
/// ```
/// use monopoly_cfg::{record_from_bytes, record_to_json};
/// use monopoly_core::{Entrant, Match, Ruleset};
///
/// let mut game = Match::new(&Ruleset::uk().into(), &Entrant::list("dos,dos")?, 7)?;
/// let outcome = game.play(&mut ())?;
/// let json = record_to_json(&game.record().expect("a new match keeps one"))?;
///
/// let replayed = record_from_bytes(json.as_bytes())?.replay(&mut ())?;
/// assert_eq!(replayed.view().outcome(), Some(outcome));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// [`RecordFileError::Damaged`] if its rules have a part that the format cannot hold.
pub fn record_to_json(record: &Record) -> Result<String, RecordFileError> {
    let (mut text, tail) = record_around_moves(record)?;
    for (place, entry) in record.moves.iter().enumerate() {
        text.extend([if place == 0 { "" } else { "," }, &move_to_json(entry)]);
    }
    Ok(text + &tail)
}

/// The parts of [`record_to_json`] that go before and after its moves, for writing a long record a
/// little at a time. Between them goes [`move_to_json`] of each move, with commas.
///
/// # Errors
/// As [`record_to_json`].
pub fn record_around_moves(record: &Record) -> Result<(String, String), RecordFileError> {
    let text = json::one_line(&stored(record, Moves::default())?);
    let parts = around_moves(&text).map(|(head, tail)| (head.into(), tail.into()));
    parts.ok_or_else(|| RecordFileError::damaged("it has no list of moves"))
}

/// Writes `record` to `path`, whole or not at all, with a line for each move.
///
/// # Errors
/// If the file cannot be written, or as [`record_to_json`].
pub fn write_record(record: &Record, path: impl AsRef<Path>) -> Result<(), FileError> {
    let file =
        stored(record, Moves::of(&record.moves)).map_err(|reason| FileError::new(&path, reason))?;
    write_atomically(path, json::laid_out(&file)).map_err(FileError::unwritable)
}

fn stored(record: &Record, moves: Moves) -> Result<Value, RecordFileError> {
    let file = RecordFile {
        format: FORMAT.into(),
        version: VERSION,
        seed: record.seed.batch(),
        game_number: record.seed.game_number(),
        players: record.players.clone(),
        course: Course::with_moves(record, moves).map_err(RecordFileError::of_part)?,
    };
    json::to_stored(&file).map_err(RecordFileError::damaged)
}

/// The record in a parsed `file`, which may be a saved game.
pub(super) fn record_of(file: Document) -> Result<Record, RecordFileError> {
    if file.rest["format"] == envelope::FORMAT {
        return SavedGame::from_document(file)?.record();
    } else if file.rest["format"] != FORMAT {
        return Err(RecordFileError::NotARecord);
    }
    let Document { mut rest, moves } = file;
    match rest["version"].as_u64() {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(RecordFileError::Newer(version)),
        _ => return Err(RecordFileError::damaged("it has no valid version")),
    }
    json::restore_integers(&mut rest);
    let file: RecordFile = serde_json::from_value(rest).map_err(RecordFileError::damaged)?;
    let course = Course { moves, ..file.course };
    course.to_record(Seed::new(file.seed).game(file.game_number), file.players)
}
