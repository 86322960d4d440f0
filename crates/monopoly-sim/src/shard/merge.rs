//! Joining shards into the whole batch's result.

use std::collections::BTreeMap;

use crate::statistics::Totals;
use crate::tally::Tally;
use crate::{MergeError, ShardResult, Statistics, Summary};

/// How many missing shards an error lists by number.
const MOST_LISTED: usize = 10;

/// The result of a whole batch, from [`merge`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Merged {
    /// Who won, and how long it took.
    pub summary: Summary,
    /// The statistics, if the shards gathered them.
    pub statistics: Option<Statistics>,
}

/// Joins all the shards of a batch, in any order, into exactly what the whole batch would give.
///
/// ```
/// use monopoly_core::{Entrant, Ruleset};
/// use monopoly_sim::{Batch, Shard, ShardResult, merge};
///
/// let whole = Batch::new(Ruleset::simple(), Entrant::list("impulsive,random")?).games(50).seed(1);
/// let mut results = Vec::new();
/// for number in 1..=3 {
///     let part = whole.clone().shard(Shard::new(number, 3)?);
///     results.push(ShardResult::new(&part, &part.run()?, None));
/// }
/// assert_eq!(merge(&results)?.summary, whole.run()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// A [`MergeError`] if a shard is missing, repeated, of another batch, partial, damaged or newer.
pub fn merge(shards: &[ShardResult]) -> Result<Merged, MergeError> {
    let first = shards.first().ok_or(MergeError::Empty)?;
    let mut by_number = BTreeMap::new();
    for (index, result) in shards.iter().enumerate() {
        check(index, result, first)?;
        if by_number.insert(result.part.number(), result).is_some() {
            return Err(MergeError::Repeated { index, shard: result.part });
        }
    }
    let count = first.part.count();
    let missing = count - by_number.len() as u32;
    if missing > 0 {
        let absent = (1..=count).filter(|number| !by_number.contains_key(number));
        return Err(MergeError::Missing {
            missing,
            count,
            first: absent.take(MOST_LISTED).collect(),
        });
    }

    let (mut tally, mut totals) = (Tally::default(), Totals::default());
    for result in shards {
        tally.merge(&result.tally());
        result.statistics.iter().for_each(|more| totals.merge(more));
    }
    let summary =
        Summary { seed: first.seed, planned: first.batch_games, names: first.names(), tally };
    let statistics = first.statistics.is_some().then(|| Statistics::from_totals(totals));
    Ok(Merged { summary, statistics })
}

fn check(index: usize, result: &ShardResult, first: &ShardResult) -> Result<(), MergeError> {
    let (shard, games, planned) = (result.part, result.games, result.planned());
    if !(1..=ShardResult::VERSION).contains(&result.version) {
        Err(MergeError::UnknownVersion { index, version: result.version })
    } else if !result.adds_up() {
        Err(MergeError::Damaged { index, shard })
    } else if let Some(what) = difference(result, first) {
        Err(MergeError::Mismatched { index, shard, what })
    } else if games < planned {
        Err(MergeError::Partial { index, shard, games, planned })
    } else {
        Ok(())
    }
}

fn difference(one: &ShardResult, other: &ShardResult) -> Option<&'static str> {
    let differences = [
        (one.engine != other.engine, "the release that played them"),
        (one.seed != other.seed, "the seed"),
        (one.batch_games != other.batch_games, "the number of games"),
        (one.part.count() != other.part.count(), "the number of shards"),
        (one.names() != other.names(), "the players"),
        (one.fingerprint != other.fingerprint, "the rules, the position or the strategies"),
        (
            one.statistics.is_some() != other.statistics.is_some(),
            "whether statistics were gathered",
        ),
    ];
    differences.into_iter().find_map(|(differs, what)| differs.then_some(what))
}
