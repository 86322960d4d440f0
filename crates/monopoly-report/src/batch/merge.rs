//! Joining shards into the result of the whole run.

use monopoly_sim::{ComparisonShard, MergeError, SweepShard, TournamentShard, merge};

use super::{Report, ShardFile, ShardFileError, ShardTotals};

impl ShardFile {
    /// The result of the whole run that `files` are the shards of.
    ///
    /// # Errors
    /// A [`ShardFileError`] if they are of different kinds, or as [`merge`].
    pub fn merge(files: Vec<Self>) -> Result<Report, ShardFileError> {
        // Machines may keep the same files under different paths. The first shard's are shown.
        let first = files.iter().min_by_key(|file| file.part.number()).ok_or(MergeError::Empty)?;
        let (about, kind) = (first.about.clone(), files[0].totals.kind());
        let (mut batches, mut comparisons, mut sweeps, mut tournaments) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (index, Self { totals, .. }) in files.into_iter().enumerate() {
            match totals {
                _ if totals.kind() != kind => {
                    return Err(ShardFileError::OtherKind(index, totals.kind(), kind));
                }
                ShardTotals::Batch(shard) => batches.push(*shard),
                ShardTotals::Comparison(shard) => comparisons.push(*shard),
                ShardTotals::Sweep(shard) => sweeps.push(*shard),
                ShardTotals::Tournament(shard) => tournaments.push(*shard),
            }
        }
        Ok(if !comparisons.is_empty() {
            let (comparison, statistics) = ComparisonShard::merge(&comparisons)?;
            Report::comparison(about, comparison, statistics)
        } else if !sweeps.is_empty() {
            let (points, statistics) = SweepShard::merge(&sweeps)?;
            Report::sweep(about, points, statistics)
        } else if !tournaments.is_empty() {
            Report::tournament(about, TournamentShard::merge(&tournaments)?)
        } else {
            let merged = merge(&batches)?;
            Report::batch(about, merged.summary, merged.statistics)
        })
    }
}
