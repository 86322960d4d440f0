//! A shard's JSON: its own result, and then what merging needs. Every release reads version 1.

use monopoly_sim::{MergeError, Merged, ShardResult, merge};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{About, BatchReport};
use crate::json;

/// A shard's JSON, read back and checked against its checksum.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ShardFile {
    // The headline figures are not used, but a file whose figures were changed is not to be trusted.
    games: u64,
    seed: u64,
    timeouts: u64,
    turns: u64,
    players: Vec<Headline>,
    about: About,
    shard: ShardResult,
    #[serde(skip_serializing)]
    checksum: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Headline {
    name: String,
    wins: u64,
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
    Malformed(serde_json::Error),
    /// It has changed since it was written.
    #[error("the shard is damaged: it has changed since it was written; play it again")]
    Altered,
}

/// The JSON of a shard whose own result is `result`.
pub(super) fn write(result: &Value, about: &About, shard: &ShardResult) -> String {
    #[derive(Serialize)]
    struct Written<'a> {
        #[serde(flatten)]
        result: &'a Value,
        about: &'a About,
        shard: &'a ShardResult,
        checksum: u32,
    }
    let unsealed = Written { result, about, shard, checksum: 0 };
    let read: ShardFile = serde_json::from_str(&json::pretty(&unsealed))
        .expect("a shard reads back as it was written");
    json::pretty(&Written { checksum: read.digest(), ..unsealed })
}

impl ShardFile {
    /// Reads a shard's JSON.
    ///
    /// # Errors
    /// A [`ShardFileError`] if it is no shard, or is newer or damaged.
    pub fn read(text: &str) -> Result<Self, ShardFileError> {
        // The version comes first, since a newer shard may differ in any other way.
        let loosely: Value = serde_json::from_str(text).map_err(ShardFileError::NotJson)?;
        let version = loosely.get("shard").ok_or(ShardFileError::NotAShard)?["version"].as_u64();
        if let Some(version) = version.filter(|&version| version > ShardResult::VERSION.into()) {
            return Err(ShardFileError::Newer(version));
        }
        let file: Self = serde_json::from_str(text).map_err(ShardFileError::Malformed)?;
        if file.checksum == file.digest() { Ok(file) } else { Err(ShardFileError::Altered) }
    }

    /// Of the values, so that spacing and the order of the keys don't matter.
    fn digest(&self) -> u32 {
        crc32fast::hash(&serde_json::to_vec(self).unwrap_or_default())
    }

    /// The result of the whole batch that `files` are the shards of.
    ///
    /// # Errors
    /// As [`merge`].
    pub fn merge(files: &[Self]) -> Result<BatchReport, MergeError> {
        let shards: Vec<_> = files.iter().map(|file| file.shard.clone()).collect();
        let Merged { summary, statistics, .. } = merge(&shards)?;
        // Machines may keep the same files under different paths. The first shard's are shown.
        let first = files.iter().min_by_key(|file| file.shard.shard().number());
        let about = first.ok_or(MergeError::Empty)?.about.clone();
        Ok(BatchReport { about, summary, statistics, shard: None })
    }
}
