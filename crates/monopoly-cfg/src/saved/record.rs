//! Records of games, as files of their own and inside saves.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use monopoly_atomic::write_atomically;
use monopoly_core::{Game, Record, RecordEnd, RecordError, RecordedPlayer, Seed, Snapshot};
use monopoly_text::printable;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::envelope::{self, begins_like_json};
use super::file::GLANCE;
use super::rules::StoredRules;
use super::{SaveError, SavedGame, json};
use crate::FileError;
use crate::syntax::decode_whole;

const FORMAT: &str = "monopoly game record";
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
    fn damaged(cause: impl Display) -> Self {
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
    /// Each is read apart, so that an error can name it.
    moves: Vec<Value>,
    end: RecordEnd,
}

impl Course {
    pub(super) fn of(record: &Record) -> Result<Self, SaveError> {
        let moves = record.moves.iter().map(serde_json::to_value);
        Ok(Self {
            rules: StoredRules::of(record.start.view().ruleset()),
            start: record.start.snapshot(),
            moves: moves.collect::<Result<_, _>>().map_err(SaveError::inconsistent)?,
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
        let read = |(entry, number): (&Value, usize)| {
            let named = |cause| RecordFileError::damaged(format!("move {number}: {cause}"));
            Deserialize::deserialize(entry).map_err(named)
        };
        let moves = self.moves.iter().zip(1..).map(read).collect::<Result<_, _>>()?;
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
    Ok(json::one_line(&stored(record)?))
}

/// Writes `record` to `path`, whole or not at all, with a line for each move.
///
/// # Errors
/// If the file cannot be written, or as [`record_to_json`].
pub fn write_record(record: &Record, path: impl AsRef<Path>) -> Result<(), FileError> {
    let file = stored(record).map_err(|reason| FileError::new(&path, reason))?;
    write_atomically(path, json::laid_out(&file)).map_err(FileError::unwritable)
}

fn stored(record: &Record) -> Result<Value, RecordFileError> {
    let file = RecordFile {
        format: FORMAT.into(),
        version: VERSION,
        seed: record.seed.batch(),
        game_number: record.seed.game_number(),
        players: record.players.clone(),
        course: Course::of(record).map_err(RecordFileError::of_part)?,
    };
    json::to_stored(&file).map_err(RecordFileError::damaged)
}

/// Reads one record, or the record that a saved game carries, and checks that it replays.
///
/// # Errors
/// A [`RecordFileError`], which names the move where one is at fault.
pub fn record_from_bytes(bytes: &[u8]) -> Result<Record, RecordFileError> {
    let text = decoded(bytes)?;
    let file = serde_json::from_str(&text).map_err(|cause| unparsed(&text, &cause))?;
    record_of(file)
}

/// Reads the record or the saved game at `path`. From a file with a record on each line, it reads
/// the one with that `game_number`.
///
/// # Errors
/// If the file cannot be read, if it holds several games and none is named or not the one that is,
/// or with the reason that [`record_from_bytes`] gives.
pub fn read_record(path: impl AsRef<Path>, game_number: Option<u64>) -> Result<Record, FileError> {
    let path = path.as_ref();
    let unreadable = |cause: io::Error| FileError::unreadable(path, &cause);
    let refused = |reason: RecordFileError| FileError::new(path, reason);
    let mut file = BufReader::new(File::open(path).map_err(unreadable)?);
    let (mut chosen, mut bytes) = (None, Vec::new());
    file.by_ref().take(GLANCE).read_until(b'\n', &mut bytes).map_err(unreadable)?;
    if !begins_like_json(&bytes) && bytes.iter().any(u8::is_ascii_graphic) {
        return Err(refused(RecordFileError::NotARecord));
    }
    loop {
        // A file of many may be huge, so a line that is whole JSON is read alone.
        if !bytes.ends_with(b"\n") {
            file.read_until(b'\n', &mut bytes).map_err(unreadable)?;
        }
        if !bytes.trim_ascii_end().ends_with(b"}") {
            file.read_to_end(&mut bytes).map_err(unreadable)?;
        }
        let text = decoded(&bytes).map_err(refused)?;
        for game in serde_json::Deserializer::from_str(&text).into_iter::<Value>() {
            let game = game.map_err(|cause| refused(unparsed(&text, &cause)))?;
            if game_number.is_some_and(|wanted| number_of(&game) == Some(wanted)) {
                return record_of(game).map_err(refused);
            } else if game_number.is_none() && chosen.replace(game).is_some() {
                return Err(FileError::new(path, "it holds several games; name one with --game N"));
            }
        }
        bytes.clear();
        if file.fill_buf().map_err(unreadable)?.is_empty() {
            break;
        }
    }
    match (chosen, game_number) {
        (Some(game), _) => record_of(game).map_err(refused),
        (None, Some(number)) => Err(FileError::new(path, format!("it holds no game {number}"))),
        (None, None) => Err(refused(RecordFileError::damaged("it is empty"))),
    }
}

fn decoded(bytes: &[u8]) -> Result<String, RecordFileError> {
    decode_whole(bytes).map_err(|problem| RecordFileError::damaged(format!("it {problem}")))
}

/// Why `text` is not JSON, and how many moves it held before that.
fn unparsed(text: &str, cause: &serde_json::Error) -> RecordFileError {
    if text.contains(envelope::FORMAT) {
        return SaveError::damaged(cause).into();
    } else if !text.contains(FORMAT) {
        return RecordFileError::NotARecord;
    }
    let line_start: usize = text.split_inclusive('\n').take(cause.line() - 1).map(str::len).sum();
    let read = &text[..text.floor_char_boundary(line_start + cause.column())];
    let moves = read.rsplit_once("\"moves\"").map(|(_, moves)| moves.matches("\"type\"").count());
    match moves {
        Some(moves) => {
            RecordFileError::damaged(format!("at or after move {}: {cause}", moves.max(1)))
        }
        None => RecordFileError::damaged(cause),
    }
}

fn number_of(file: &Value) -> Option<u64> {
    let mut number = file.get("game").unwrap_or(file)["game_number"].clone();
    json::restore_integers(&mut number);
    number.as_u64()
}

fn record_of(mut file: Value) -> Result<Record, RecordFileError> {
    if file["format"] == envelope::FORMAT {
        return SavedGame::from_value(file)?.record();
    } else if file["format"] != FORMAT {
        return Err(RecordFileError::NotARecord);
    }
    json::restore_whole_numbers(&mut file);
    match file["version"].as_u64() {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(RecordFileError::Newer(version)),
        _ => return Err(RecordFileError::damaged("it has no valid version")),
    }
    json::restore_integers(&mut file);
    let file: RecordFile = serde_json::from_value(file).map_err(RecordFileError::damaged)?;
    file.course.to_record(Seed::new(file.seed).game(file.game_number), file.players)
}
