//! All that must be unguessable: tables' links, seats' tokens, and the dice.

use std::fmt;

use monopoly_core::Rng;
use monopoly_session::Message;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::refusal::{Code, Refusal};

/// Thirty-two characters that are hard to mistake for one another.
const ID_ALPHABET: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
const ID_LENGTH: usize = 12;
const TOKEN_BYTES: usize = 16;

/// The name of a table in its link. Whoever knows it may watch, and take a free seat.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct TableId(String);

impl TableId {
    pub(crate) fn fresh() -> Self {
        let letter = |byte: u8| char::from(ID_ALPHABET[usize::from(byte) % ID_ALPHABET.len()]);
        Self(entropy::<ID_LENGTH>().into_iter().map(letter).collect())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// What a browser keeps, and shows to prove that its seats are its own.
#[derive(Clone, Serialize)]
pub(crate) struct Token(String);

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// The hash of a [`Token`]. The database holds only these, so a copy of it takes nobody's seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Holder(String);

impl Token {
    /// The token that a browser has `shown`, or a new one for a browser that has none.
    pub(crate) fn shown_or_fresh(shown: Option<String>) -> Result<Self, Refusal> {
        let token = shown.unwrap_or_else(|| hex(&entropy::<TOKEN_BYTES>()));
        let is_token =
            token.len() == 2 * TOKEN_BYTES && token.bytes().all(|b| b.is_ascii_hexdigit());
        Code::Malformed.unless(is_token, Message::BadToken)?;
        Ok(Self(token))
    }

    /// The key in this browser's private link to its seats at `table`. It is always the same, so
    /// a link that was saved goes on working, and it tells nothing of the token itself.
    pub(crate) fn key_for(&self, table: &TableId) -> Self {
        Self(hex(&Sha256::digest(format!("{} {table}", self.0))[..TOKEN_BYTES]))
    }

    pub(crate) fn holder(&self) -> Holder {
        Holder(hex(&Sha256::digest(&self.0)))
    }
}

/// Four digits, by which the players can tell who is asking for a seat.
pub(crate) fn fresh_code() -> u16 {
    1000 + u16::from_ne_bytes(entropy()) % 9000
}

/// A random stream with all of its state drawn from the system.
pub(crate) fn fresh_stream() -> Rng {
    let state = u128::from_ne_bytes(entropy());
    Rng::from_words([(state >> 64) as u64, state as u64])
}

fn entropy<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("every supported system has a source of entropy");
    bytes
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
