//! Shards of sweeps and comparisons: several batches that were played with the same dice.

use serde::{Deserialize, Serialize};

use super::batch::add_up;
use super::header::{Header, Part, check_complete};
use crate::{
    Batch, Change, Comparison, Contest, MergeError, Merged, ShardResult, Statistics, Summary,
    Sweep, SweepPoint,
};

/// The exact totals of one shard of a [`Sweep`], to store as a [`ShardResult`] is stored.
///
/// ```
/// use monopoly_core::{Entrant, Ruleset};
/// use monopoly_sim::{Batch, Shard, SweepShard};
///
/// let batch = Batch::new(Ruleset::simple(), Entrant::list("impulsive,random")?).games(20).seed(1);
/// let mut shards = Vec::new();
/// for number in 1..=3 {
///     let part = batch.clone().shard(Shard::new(number, 3)?).sweep_setting("go_salary", [0, 50])?;
///     shards.push(SweepShard::new(&part, &part.run()?, &[]));
/// }
/// assert_eq!(SweepShard::merge(&shards)?.0, batch.sweep_setting("go_salary", [0, 50])?.run()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SweepShard {
    header: Header,
    points: Vec<Point>,
}

/// The exact totals of one shard of a [`Contest`], to store as a [`ShardResult`] is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ComparisonShard {
    header: Header,
    b: Point,
    a: Point,
}

/// One of the batches, and how it differs from the first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Point {
    value: String,
    batch: ShardResult,
    change: Change,
}

impl SweepShard {
    /// The result of `sweep`, from the `points` that running it gave, and the `statistics` of
    /// every value or of none.
    pub fn new(sweep: &Sweep, points: &[SweepPoint], statistics: &[Statistics]) -> Self {
        let games = points.first().map_or(0, |point| point.summary.games());
        let stored = sweep.batches.iter().zip(points).enumerate().map(|(index, (each, point))| {
            let SweepPoint { value, summary, change } = point;
            Point::new(value, &each.1, summary, statistics.get(index), change)
        });
        Self { header: Header::new(&sweep.batches[0].1, games), points: stored.collect() }
    }

    /// Joins all the shards of a sweep, in any order, into exactly the points that the whole sweep
    /// would give, and any statistics.
    ///
    /// # Errors
    /// As [`merge`](crate::merge).
    pub fn merge(shards: &[Self]) -> Result<(Vec<SweepPoint>, Vec<Statistics>), MergeError> {
        let values = 0..check_complete(shards)?.points.len();
        let merged = values.map(|index| add_points(shards, |shard| &shard.points[index]));
        let (points, statistics): (_, Vec<_>) = merged.unzip();
        Ok((points, statistics.into_iter().collect::<Option<_>>().unwrap_or_default()))
    }
}

impl ComparisonShard {
    /// The result of `contest`, from the `comparison` that running it gave, and any `statistics`
    /// of A's games and of B's.
    pub fn new(
        contest: &Contest,
        comparison: &Comparison,
        statistics: [Option<&Statistics>; 2],
    ) -> Self {
        let ([of_b, of_a], [a, b]) = (&contest.batches, &comparison.summaries);
        Self {
            header: Header::new(of_b, comparison.games()),
            b: Point::new("b", of_b, b, statistics[1], &Change::default()),
            a: Point::new("a", of_a, a, statistics[0], &comparison.change),
        }
    }

    /// Joins all the shards of a comparison, in any order, into exactly what the whole would give,
    /// with any statistics of A's games and of B's.
    ///
    /// # Errors
    /// As [`merge`](crate::merge).
    pub fn merge(shards: &[Self]) -> Result<(Comparison, [Option<Statistics>; 2]), MergeError> {
        check_complete(shards)?;
        let (a, of_a) = add_points(shards, |shard| &shard.a);
        let (b, of_b) = add_points(shards, |shard| &shard.b);
        Ok((Comparison { summaries: [a.summary, b.summary], change: a.change }, [of_a, of_b]))
    }
}

impl Point {
    fn new(
        value: &str,
        batch: &Batch,
        summary: &Summary,
        statistics: Option<&Statistics>,
        change: &Change,
    ) -> Self {
        let batch = ShardResult::new(batch, summary, statistics);
        Self { value: value.to_owned(), batch, change: change.clone() }
    }

    /// The baseline has no change of its own.
    fn adds_up(&self, games: u64, is_baseline: bool) -> bool {
        self.batch.header().games == games
            && self.batch.adds_up()
            && self.change.adds_up_to(if is_baseline { 0 } else { games })
    }
}

/// The sum of one `point` of each of `shards`, which have been checked.
fn add_points<S>(shards: &[S], point: impl Fn(&S) -> &Point) -> (SweepPoint, Option<Statistics>) {
    let (first, points) = (point(&shards[0]), shards.iter().map(&point));
    let Merged { summary, statistics } = add_up(&first.batch, points.clone().map(|it| &it.batch));
    let mut change = Change::default();
    points.for_each(|it| change.merge(&it.change));
    (SweepPoint { value: first.value.clone(), summary, change }, statistics)
}

impl Part for SweepShard {
    fn header(&self) -> Header {
        self.header.clone()
    }

    fn adds_up(&self) -> bool {
        let mut points = self.points.iter().enumerate();
        !self.points.is_empty() && points.all(|(at, it)| it.adds_up(self.header.games, at == 0))
    }

    fn own_difference(&self, other: &Self) -> Option<&'static str> {
        if !self.points.iter().map(|it| &it.value).eq(other.points.iter().map(|it| &it.value)) {
            return Some("the values that are swept");
        }
        let mut pairs = self.points.iter().zip(&other.points);
        pairs.find_map(|(mine, theirs)| mine.batch.difference(&theirs.batch))
    }
}

impl Part for ComparisonShard {
    fn header(&self) -> Header {
        self.header.clone()
    }

    fn adds_up(&self) -> bool {
        self.b.adds_up(self.header.games, true) && self.a.adds_up(self.header.games, false)
    }

    fn own_difference(&self, other: &Self) -> Option<&'static str> {
        self.a.batch.difference(&other.a.batch).or_else(|| self.b.batch.difference(&other.b.batch))
    }
}
