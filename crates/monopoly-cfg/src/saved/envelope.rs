//! What wraps a saved game: the name of the format, its version, and a checksum.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Content, SaveError, SavedGame};
use crate::syntax::decode_whole;

const FORMAT: &str = "monopoly saved game";
pub(super) const VERSION: u64 = 1;

#[derive(Serialize)]
struct Envelope<'a> {
    format: &'static str,
    version: u64,
    checksum: String,
    game: &'a Content,
}

impl SavedGame {
    /// The text of its file.
    ///
    /// # Errors
    /// [`SaveError::Inconsistent`] if the log or the history is about other players than the
    /// game's, because such a file could not be loaded.
    pub fn to_json(&self) -> Result<String, SaveError> {
        let game = &self.content;
        game.check_players(&self.game)?;
        let envelope =
            Envelope { format: FORMAT, version: VERSION, checksum: checksum(game)?, game };
        let json = serde_json::to_string_pretty(&envelope).map_err(SaveError::inconsistent)?;
        // Unescaped, a byte-order mark in a name would be taken for the file's own, and dropped.
        Ok(json.replace('\u{feff}', "\\ufeff") + "\n")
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
        let mut file: Value = serde_json::from_str(&text).map_err(|error| {
            if text.contains(FORMAT) { SaveError::damaged(error) } else { SaveError::NotASave }
        })?;
        if file["format"] != FORMAT {
            return Err(SaveError::NotASave);
        }
        match file["version"].as_u64() {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(SaveError::Newer(version)),
            _ => return Err(SaveError::damaged("it has no valid version")),
        }
        if !is_intact(&file)? {
            return Err(SaveError::damaged("its checksum does not match what it holds"));
        }
        let content: Content =
            serde_json::from_value(file["game"].take()).map_err(SaveError::inconsistent)?;
        Ok(Self { game: content.to_game()?, content })
    }
}

/// Whether an object opens `bytes`, after any byte-order mark and spaces, in any encoding.
pub(super) fn begins_like_json(bytes: &[u8]) -> bool {
    bytes.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'{')
}

/// Whether the checksum is that of the game as it stands, or with its fields back in their order.
fn is_intact(file: &Value) -> Result<bool, SaveError> {
    let game = &file["game"];
    if file["checksum"] == checksum(game)? {
        return Ok(true);
    }
    let Ok(mut content) = Content::deserialize(game) else { return Ok(false) };
    content.rules.order_settings();
    let has_lost_nothing = serde_json::to_value(&content).is_ok_and(|read| read == *game);
    Ok(has_lost_nothing && file["checksum"] == checksum(&content)?)
}

/// The CRC-32 of `game` as compact JSON, so that spacing, line ends and encoding don't count.
fn checksum(game: &impl Serialize) -> Result<String, SaveError> {
    let compact = serde_json::to_vec(game).map_err(SaveError::inconsistent)?;
    Ok(format!("{:08x}", crc32fast::hash(&compact)))
}
