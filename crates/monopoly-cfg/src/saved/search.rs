//! Finding the record of a game in a file, which may hold many and be damaged in places.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;

use monopoly_core::Record;
use monopoly_text::Caller;
use serde_json::Value;

use super::envelope::{self, begins_like_json};
use super::error::SaveError;
use super::json;
use super::moves::Document;
use super::record::{FORMAT, RecordFileError, record_of};
use crate::FileError;
use crate::syntax::decode_whole;

/// The most bytes of one game, which is some twenty million moves.
const LARGEST_GAME: usize = 1_000_000_000;

/// Reads one record, or the record that a saved game carries, and checks that it replays.
///
/// # Errors
/// A [`RecordFileError`], which names the move where one is at fault.
pub fn record_from_bytes(bytes: &[u8]) -> Result<Record, RecordFileError> {
    let text = decode_whole(bytes).map_err(|problem| format!("it {problem}"));
    let text = text.map_err(RecordFileError::damaged)?;
    let file = serde_json::from_str(&text).map_err(|cause| unparsed(&text, 1, &cause))?;
    drop(text);
    record_of(file)
}

/// Reads the record or the saved game at `path`. From a file with a record on each line, it reads
/// the one with that `game_number`, whatever is on the other lines.
///
/// # Errors
/// If the file cannot be read, if it holds several games and none is named or not the one that is,
/// if a game takes more than 1 GB, or with the reason that [`record_from_bytes`] gives.
pub fn read_record(path: impl AsRef<Path>, game_number: Option<u64>) -> Result<Record, FileError> {
    read_record_for(Caller::CommandLine, path.as_ref(), game_number)
}

/// As [`read_record`], with an error that names an option as `caller` gives it.
#[doc(hidden)]
pub fn read_record_for(
    caller: Caller,
    path: &Path,
    game_number: Option<u64>,
) -> Result<Record, FileError> {
    let unreadable = |cause: io::Error| FileError::unreadable(path, &cause);
    let refused = |reason: RecordFileError| FileError::new(path, reason);
    let mut file = BufReader::new(File::open(path).map_err(unreadable)?);
    let start = file.fill_buf().map_err(unreadable)?;
    if game_number.is_none() && !begins_like_json(start) && start.iter().any(u8::is_ascii_graphic) {
        return Err(refused(RecordFileError::NotARecord));
    }
    let mut search = Search { wanted: game_number, chosen: None, damage: None };
    let has_stopped = search.read(&mut file, 1).map_err(unreadable)?.is_break();
    match (game_number, search.chosen, search.damage) {
        (None, ..) if has_stopped => {
            let option = caller.with("game", "N");
            Err(FileError::new(path, format!("it holds several games; name one with {option}")))
        }
        (None, Some((game, _)), None) => record_of(game).map_err(refused),
        (Some(_), Some((game, line)), _) => record_of(game).map_err(|reason| {
            FileError::new(path, format!("the game at line {line} cannot be read: {reason}"))
        }),
        (Some(number), None, Some(Damage { reason, is_elsewhere: true })) => Err(FileError::new(
            path,
            format!("it holds no game {number} that can be read: {reason}"),
        )),
        (_, _, Some(damage)) => Err(refused(damage.reason)),
        (Some(number), None, None) => {
            Err(FileError::new(path, format!("it holds no game {number}")))
        }
        (None, None, None) => Err(refused(RecordFileError::damaged("it is empty"))),
    }
}

/// It stops at the game that is `wanted`, or with none wanted at a second game.
struct Search {
    wanted: Option<u64>,
    /// The game that was found, and the line that it begins on.
    chosen: Option<(Document, usize)>,
    /// The damage to the game that is wanted, or else the first.
    damage: Option<Damage>,
}

struct Damage {
    reason: RecordFileError,
    /// Whether nothing shows that it is the game that is wanted.
    is_elsewhere: bool,
}

impl Search {
    /// Reads each line that holds a whole game by itself, so that the file may be huge and damage
    /// stays in its line. Any other lines are read together, as they may be a game laid out.
    fn read(&mut self, file: &mut dyn BufRead, first_line: usize) -> io::Result<ControlFlow<()>> {
        let (mut bytes, mut begun_at) = (Vec::new(), first_line);
        for line in first_line.. {
            let (held, room) = (bytes.len(), (LARGEST_GAME + 1 - bytes.len()) as u64);
            if Read::take(&mut *file, room).read_until(b'\n', &mut bytes)? == 0 {
                break;
            } else if bytes.len() > LARGEST_GAME {
                return Err(io::Error::other(format!("the game at line {begun_at} is over 1 GB")));
            } else if is_a_whole_game(&bytes[held..]) {
                let before = bytes.drain(..held).collect();
                if self.parse(before, begun_at)?.is_break() || self.parse(bytes, line)?.is_break() {
                    return Ok(Break(()));
                }
                (bytes, begun_at) = (Vec::new(), line + 1);
            }
        }
        self.parse(bytes, begun_at)
    }

    fn parse(&mut self, bytes: Vec<u8>, line: usize) -> io::Result<ControlFlow<()>> {
        let (text, is_wide) = (decode_whole(&bytes), bytes.contains(&0));
        drop(bytes);
        let text = match text {
            // The lines of UTF-16 show only once it is decoded.
            Ok(text) if is_wide => return self.read(&mut text.as_bytes(), line),
            Ok(text) => text,
            Err(problem) => {
                let subject = if line == 1 { "it".into() } else { format!("line {line}") };
                self.note_damage(RecordFileError::damaged(format!("{subject} {problem}")), "");
                return Ok(Continue(()));
            }
        };
        for game in serde_json::Deserializer::from_str(text.trim_end()).into_iter::<Document>() {
            match game {
                Err(cause) => self.note_damage(unparsed(&text, line, &cause), &text),
                Ok(game) if self.wanted.is_none() || self.wanted == number_of(&game.rest) => {
                    if self.chosen.replace((game, line)).is_some() || self.wanted.is_some() {
                        return Ok(Break(()));
                    }
                }
                Ok(_) => {}
            }
        }
        Ok(Continue(()))
    }

    fn note_damage(&mut self, reason: RecordFileError, text: &str) {
        let is_named = |number| text.contains(&format!(r#""game_number":{number},"#));
        let is_elsewhere = !self.wanted.is_some_and(is_named);
        if self.damage.is_none() || !is_elsewhere {
            self.damage = Some(Damage { reason, is_elsewhere });
        }
    }
}

fn is_a_whole_game(line: &[u8]) -> bool {
    const KEY: &[u8] = br#""format""#;
    begins_like_json(line)
        && line.trim_ascii_end().ends_with(b"}")
        && line.windows(KEY.len()).any(|part| part == KEY)
}

/// Why `text`, which begins at that `line` of its file, is not JSON, and how many moves it held
/// before that.
fn unparsed(text: &str, line: usize, cause: &serde_json::Error) -> RecordFileError {
    let place = |line| format!("at line {line} column");
    let words = cause.to_string().replace(&place(cause.line()), &place(line + cause.line() - 1));
    if text.contains(envelope::FORMAT) {
        return SaveError::damaged(words).into();
    } else if line == 1 && !text.contains(FORMAT) {
        return RecordFileError::NotARecord;
    }
    let line_start: usize = text.split_inclusive('\n').take(cause.line() - 1).map(str::len).sum();
    let read = &text[..text.floor_char_boundary(line_start + cause.column())];
    match read.rsplit_once("\"moves\"").map(|(_, moves)| moves.matches("\"type\"").count()) {
        Some(moves) => {
            RecordFileError::damaged(format!("at or after move {}: {words}", moves.max(1)))
        }
        None => RecordFileError::damaged(words),
    }
}

fn number_of(file: &Value) -> Option<u64> {
    let mut number = file.get("game").unwrap_or(file)["game_number"].clone();
    json::restore_integers(&mut number);
    number.as_u64()
}
