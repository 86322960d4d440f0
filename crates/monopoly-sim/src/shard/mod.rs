//! Splitting a batch among machines, and joining the parts again.

mod batch;
mod error;
mod header;
mod paired;
mod tournament;
pub(crate) mod wide;

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub use batch::{Merged, ShardResult, merge};
pub use error::MergeError;
pub use paired::{ComparisonShard, SweepShard};
pub use tournament::TournamentShard;

/// The version of the stored forms that this release writes, and the newest that it reads.
const VERSION: u32 = 2;

/// One of several equal parts of a batch, for [`Batch::shard`](crate::Batch::shard). It is written
/// `2/8`, in text and in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    number: u32,
    count: u32,
}

/// Text or numbers that name no [`Shard`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a shard is written I/N, with I from 1 to N, such as 2/8; not {0:?}")]
pub struct BadShard(String);

impl Shard {
    /// All of a batch.
    pub const WHOLE: Self = Self { number: 1, count: 1 };

    /// Part `number`, from 1, of `count`.
    ///
    /// # Errors
    /// [`BadShard`] unless `number` is from 1 to `count`.
    pub fn new(number: u32, count: u32) -> Result<Self, BadShard> {
        let shard = Self { number, count };
        if (1..=count).contains(&number) { Ok(shard) } else { Err(BadShard(shard.to_string())) }
    }

    /// Which part it is, from 1.
    pub const fn number(self) -> u32 {
        self.number
    }

    /// How many parts there are.
    pub const fn count(self) -> u32 {
        self.count
    }

    /// The numbers of its games, in a batch of `games`.
    pub fn games(self, games: u64) -> Range<u64> {
        let after = |parts: u32| u128::from(games) * u128::from(parts) / u128::from(self.count);
        after(self.number - 1) as u64..after(self.number) as u64
    }
}

impl FromStr for Shard {
    type Err = BadShard;

    fn from_str(text: &str) -> Result<Self, BadShard> {
        let read = |(number, count): (&str, &str)| {
            Self::new(number.trim().parse().ok()?, count.trim().parse().ok()?).ok()
        };
        text.split_once('/').and_then(read).ok_or_else(|| BadShard(text.to_owned()))
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}

impl TryFrom<String> for Shard {
    type Error = BadShard;

    fn try_from(text: String) -> Result<Self, BadShard> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}
