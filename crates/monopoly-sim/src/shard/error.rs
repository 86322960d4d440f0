//! Why shards cannot be merged.

use super::{Shard, VERSION};

/// Why shards do not make a whole batch. Each `index` is a place in the list that was given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum MergeError {
    /// The list is empty.
    #[error("there are no shards to merge")]
    Empty,
    /// The one at `index` has a `version` that this release does not read.
    #[error(
        "the shard has format version {version}, and this release reads up to version {VERSION}; merge it with the release that wrote it"
    )]
    #[non_exhaustive]
    UnknownVersion { index: usize, version: u32 },
    /// The totals of the one at `index` contradict one another.
    #[error("shard {shard} is damaged: its totals don't add up; play it again")]
    #[non_exhaustive]
    Damaged { index: usize, shard: Shard },
    /// The one at `index` was stopped after `games` of the `planned` games.
    #[error("shard {shard} was stopped after {games} of its {planned} games; play it again")]
    #[non_exhaustive]
    Partial { index: usize, shard: Shard, games: u64, planned: u64 },
    /// The one at `index` is not of the same batch as the first: they differ in `what`.
    #[error("shard {shard} is from another batch than the first one given: they differ in {what}")]
    #[non_exhaustive]
    Mismatched { index: usize, shard: Shard, what: &'static str },
    /// The one at `index` is the same part as an earlier one.
    #[error("shard {shard} is given twice")]
    #[non_exhaustive]
    Repeated { index: usize, shard: Shard },
    /// That many shards are `missing` out of `count`. `first` has the numbers of up to ten.
    #[error("{missing} of the {count} shards {} missing: {}", if *missing == 1 { "is" } else { "are" }, listed(first, *missing))]
    #[non_exhaustive]
    Missing { missing: u32, count: u32, first: Vec<u32> },
}

impl MergeError {
    /// The place in the list of the shard at fault, if one is.
    pub fn index(&self) -> Option<usize> {
        match *self {
            Self::Empty | Self::Missing { .. } => None,
            Self::UnknownVersion { index, .. }
            | Self::Damaged { index, .. }
            | Self::Partial { index, .. }
            | Self::Mismatched { index, .. }
            | Self::Repeated { index, .. } => Some(index),
        }
    }
}

fn listed(first: &[u32], missing: u32) -> String {
    let numbers: Vec<_> = first.iter().map(u32::to_string).collect();
    numbers.join(", ") + if missing as usize > first.len() { " and more" } else { "" }
}
