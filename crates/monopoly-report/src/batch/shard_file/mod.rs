//! A shard's JSON: its own result, and then what merging needs, under a checksum.

mod version_1;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use monopoly_cfg::{FileError, Source};
use monopoly_sim::{ComparisonShard, MergeError, Shard, ShardResult, SweepShard, TournamentShard};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::About;
use crate::json;

/// jq and JavaScript round any integer above this.
const LARGEST_EXACT: u64 = (1 << 53) - 1;
/// Many times what the longest sweep writes with its statistics.
const MOST_BYTES: u64 = 256 << 20;

/// The exact totals of a shard of any kind.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum ShardTotals {
    Batch(Box<ShardResult>),
    Comparison(Box<ComparisonShard>),
    Sweep(Box<SweepShard>),
    Tournament(Box<TournamentShard>),
}

/// A shard's JSON, read back and checked against its checksum.
#[derive(Clone, Debug)]
pub struct ShardFile {
    pub(super) about: About,
    pub(super) part: Shard,
    pub(super) totals: ShardTotals,
}

/// Why text is not a shard that can be merged.
#[derive(Debug, thiserror::Error)]
pub enum ShardFileError {
    /// It is not JSON, or not one whole object.
    #[error(
        "this is not a shard's JSON, or it is cut short ({0}); shards are written by `--shard I/N --format json`"
    )]
    NotJson(serde_json::Error),
    /// It is JSON, but no shard's.
    #[error("this JSON is not a shard's; shards are written by `--shard I/N --format json`")]
    NotAShard,
    /// A later release wrote it.
    #[error("the shard has format version {0}, and this release reads up to version {max}; merge it with a newer one", max = ShardResult::VERSION)]
    Newer(u64),
    /// Part of it is missing or of the wrong kind.
    #[error("the shard is damaged ({0}); play it again")]
    Malformed(#[from] serde_json::Error),
    /// It has changed since it was written.
    #[error("the shard is damaged: it has changed since it was written; play it again")]
    Altered,
    /// The one at that place in a list answers another kind of question than the first.
    #[error("this is a shard of a {1}, but the first one given is of a {2}")]
    OtherKind(usize, &'static str, &'static str),
    /// The shards do not make a whole.
    #[error(transparent)]
    Merge(#[from] MergeError),
}

impl ShardFileError {
    /// The place in the list of the shard at fault, if merging found one.
    pub fn index(&self) -> Option<usize> {
        match self {
            Self::OtherKind(index, ..) => Some(*index),
            Self::Merge(error) => error.index(),
            _ => None,
        }
    }
}

/// The JSON of a shard whose own result is `result`. A batch's totals are the `shard` field itself,
/// as in version 1. Any other kind's are inside it, under `totals`.
pub(super) fn write(result: Value, about: &About, part: Shard, totals: &ShardTotals) -> String {
    let shard = match totals {
        ShardTotals::Batch(batch) => json!(batch),
        other => json!({ "version": ShardResult::VERSION, "part": part, "totals": other }),
    };
    let mut file = json::joined([result, json!({ "about": about, "shard": shard })]);
    quote_large_integers(&mut file);
    file["checksum"] = checksum(&file).into();
    json::pretty(&file)
}

fn quote_large_integers(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(quote_large_integers),
        Value::Object(fields) => fields.values_mut().for_each(quote_large_integers),
        _ if value.as_u64() > Some(LARGEST_EXACT) => *value = value.to_string().into(),
        _ => {}
    }
}

/// Of the values, so that spacing and the order of the keys don't matter. The headline figures are
/// not merged, but a file whose figures were changed is not to be trusted. Fractions are left out,
/// since each tool writes them its own way.
fn checksum(file: &Value) -> u32 {
    let players = file["players"].as_array().into_iter().flatten();
    let wins: Vec<_> = players.map(|player| [&player["name"], &player["wins"]]).collect();
    let fields = ["games", "seed", "timeouts", "turns", "about", "shard"].map(|key| &file[key]);
    let mut covered = json!([fields, wins]);
    covered.sort_all_objects();
    crc32fast::hash(covered.to_string().as_bytes())
}

impl ShardTotals {
    pub(super) fn kind(&self) -> &'static str {
        match self {
            Self::Batch(_) => "batch",
            Self::Comparison(_) => "comparison",
            Self::Sweep(_) => "sweep",
            Self::Tournament(_) => "tournament",
        }
    }
}

impl ShardFile {
    /// Reads the shard at `path`, of any version up to this release's.
    ///
    /// # Errors
    /// If it cannot be read, or with the [`ShardFileError`] that says what is wrong with it.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes));
        read.map_err(|cause| FileError::new(path, format!("cannot be read: {cause}")))?;
        // Names are under the checksum, so not an accent or a space of them may change.
        let read = match bytes.len() {
            ..=Source::MAX_BYTES => Self::read(Source::from_bytes(path, &bytes)?.verbatim()),
            _ => Self::read(&encoding_rs::UTF_8.decode(&bytes).0),
        };
        read.map_err(|error| FileError::new(path, error))
    }

    /// Reads a shard from the `text` of its JSON.
    ///
    /// # Errors
    /// The [`ShardFileError`] that says what is wrong with it.
    pub fn read(text: &str) -> Result<Self, ShardFileError> {
        #[derive(Deserialize)]
        struct OfBatch {
            shard: Box<ShardResult>,
        }
        let file: Value = serde_json::from_str(text).map_err(ShardFileError::NotJson)?;
        let shard = file.get("shard").ok_or(ShardFileError::NotAShard)?;
        // The version comes first, since a newer shard may differ in any other way.
        let expected = match u64::deserialize(&shard["version"])? {
            newer if newer > ShardResult::VERSION.into() => {
                return Err(ShardFileError::Newer(newer));
            }
            1 => version_1::checksum(text)?,
            _ => checksum(&file),
        };
        if file["checksum"] != expected {
            return Err(ShardFileError::Altered);
        }
        let totals = match shard.get("totals") {
            Some(totals) => ShardTotals::deserialize(totals)?,
            // From the text, because `Value` rounds the 128-bit integers of version 1.
            None => ShardTotals::Batch(serde_json::from_str::<OfBatch>(text)?.shard),
        };
        let (about, part) =
            (About::deserialize(&file["about"])?, Shard::deserialize(&shard["part"])?);
        Ok(Self { about, part, totals })
    }
}
