//! What wraps a saved game: the name of the format, its version, and a checksum.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::error::VERSION;
use super::moves::{Document, Moves, around_moves};
use super::{Content, SaveError, SavedGame, json};
use crate::syntax::decode_whole;

pub(super) const FORMAT: &str = "monopoly saved game";

const ROUNDING_HINT: &str = ". A save in format 1 has large numbers, which jq and JavaScript round; \
                             if it went through one of them, open the original";

impl SavedGame {
    /// The text of its file.
    ///
    /// # Errors
    /// [`SaveError::Inconsistent`] if the log or the history is about other players than the
    /// game's, because such a file could not be loaded.
    pub fn to_json(&self) -> Result<String, SaveError> {
        self.content.check_players(&self.game)?;
        let game = json::to_stored(&self.content).map_err(SaveError::inconsistent)?;
        let checksum = checksum(&sorted(game.clone()), [])?;
        let mut file = json!({ "format": FORMAT, "version": VERSION, "checksum": checksum });
        file["game"] = game;
        Ok(json::laid_out(&file))
    }

    /// Loads a saved game from the `bytes` of its file, in whatever encoding an editor left them.
    ///
    /// # Errors
    /// A [`SaveError`] if they are not a saved game, or a damaged or newer one.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SaveError> {
        if bytes.is_empty() {
            return Err(SaveError::damaged("it is empty"));
        } else if !begins_like_json(bytes) {
            return Err(SaveError::NotASave);
        }
        let text =
            decode_whole(bytes).map_err(|problem| SaveError::damaged(format!("it {problem}")))?;
        let file = serde_json::from_str(&text).map_err(|error| {
            if text.contains(FORMAT) { SaveError::damaged(error) } else { SaveError::NotASave }
        })?;
        drop(text);
        Self::from_document(file)
    }

    pub(super) fn from_document(
        Document { rest: mut file, moves }: Document,
    ) -> Result<Self, SaveError> {
        if file["format"] != FORMAT {
            return Err(SaveError::NotASave);
        }
        let version = match file["version"].as_u64() {
            Some(version @ 1..=VERSION) => version,
            Some(version) if version > VERSION => return Err(SaveError::Newer(version)),
            _ => return Err(SaveError::damaged("it has no valid version")),
        };
        if !is_intact(&file, &moves)? {
            let hint = if version == 1 { ROUNDING_HINT } else { "" };
            return Err(SaveError::damaged(format!(
                "its checksum does not match what it holds{hint}"
            )));
        }
        let mut game = file["game"].take();
        json::restore_integers(&mut game);
        let mut content: Content = serde_json::from_value(game).map_err(SaveError::inconsistent)?;
        if let Some(record) = &mut content.record {
            record.moves = moves;
        }
        Ok(Self { game: content.to_game()?, content })
    }
}

/// Whether an object opens `bytes`, after any byte-order mark and spaces, in any encoding.
pub(crate) fn begins_like_json(bytes: &[u8]) -> bool {
    bytes.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'{')
}

/// Whether the checksum is that of the game with its fields in any of the orders that count:
/// sorted, as they stand, or as format 1 wrote them.
fn is_intact(file: &Value, moves: &Moves) -> Result<bool, SaveError> {
    let game = &file["game"];
    if file["checksum"] == checksum(&sorted(game.clone()), moves.values().map(sorted))?
        || file["checksum"] == checksum(game, moves.values())?
    {
        return Ok(true);
    }
    let Ok(mut content) = Content::deserialize(game) else { return Ok(false) };
    content.rules.order_settings();
    let has_lost_nothing = serde_json::to_value(&content).is_ok_and(|read| read == *game);
    Ok(has_lost_nothing && file["checksum"] == checksum(&content, moves.values())?)
}

/// The CRC-32 of `game` as compact JSON, so that spacing, line ends and encoding don't count. If its
/// list of moves is empty, those that were taken out of it are `moves`.
fn checksum(
    game: &impl Serialize,
    moves: impl IntoIterator<Item = Value>,
) -> Result<String, SaveError> {
    let compact = serde_json::to_string(game).map_err(SaveError::inconsistent)?;
    let (head, tail) = around_moves(&compact).unwrap_or((&compact, ""));
    let mut sum = crc32fast::Hasher::new();
    sum.update(head.as_bytes());
    for (place, entry) in moves.into_iter().enumerate() {
        sum.update(format!("{}{entry}", if place == 0 { "" } else { "," }).as_bytes());
    }
    sum.update(tail.as_bytes());
    Ok(format!("{:08x}", sum.finalize()))
}

fn sorted(mut value: Value) -> Value {
    value.sort_all_objects();
    value
}
