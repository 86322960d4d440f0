//! How long games last.

use crate::Interval;

/// Lengths keep this many leading bits: they are exact up to 4,095 rounds, and within 0.05%
/// beyond, so that a billion rounds need no more than 350 kB.
const PRECISION: u32 = 12;
const BUCKETS_PER_DOUBLING: u32 = 1 << (PRECISION - 1);

/// The lengths of a batch's games, in rounds. With no games, every length is 0.
///
/// The mean and the longest are exact. Percentiles are exact up to 4,095 rounds, and at most
/// 0.05% too high beyond that.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lengths {
    buckets: Vec<u64>,
    total: u128,
    longest: u32,
}

impl Lengths {
    /// The lengths whose [`counts`](Self::counts) and [`total`](Self::total) these are.
    pub(crate) fn from_counts(counts: &[(u32, u64)], total: u128) -> Self {
        let mut lengths = Self::default();
        counts.iter().for_each(|&(rounds, games)| lengths.add(rounds, games));
        Self { total, ..lengths }
    }

    #[inline]
    pub(crate) fn add(&mut self, rounds: u32, games: u64) {
        let bucket = bucket_of(rounds);
        if bucket >= self.buckets.len() {
            self.buckets.resize(bucket + 1, 0);
        }
        self.buckets[bucket] += games;
        self.total += u128::from(rounds) * u128::from(games);
        self.longest = self.longest.max(rounds);
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.buckets.resize(self.buckets.len().max(other.buckets.len()), 0);
        self.buckets.iter_mut().zip(&other.buckets).for_each(|(mine, theirs)| *mine += theirs);
        self.total += other.total;
        self.longest = self.longest.max(other.longest);
    }

    pub(crate) fn total(&self) -> u128 {
        self.total
    }

    fn games(&self) -> u64 {
        self.buckets.iter().sum()
    }

    /// The mean length. Its range reaches further on the side of the rare lengths.
    pub fn mean(&self) -> Interval {
        let sum_of = |term: &dyn Fn(f64) -> f64| -> f64 {
            self.counts().map(|(rounds, games)| term(rounds.into()) * games as f64).sum()
        };
        // Spread is taken about the buckets' own mean, so that their rounding cancels.
        let (games, count) = (self.games(), self.games().max(1) as f64);
        let centre = sum_of(&|rounds| rounds) / count;
        let [squares, cubes] = [2, 3].map(|power| sum_of(&|rounds| (rounds - centre).powi(power)));
        Interval::mean(self.total as f64 / count, squares, games)
            .allowing_for_skew(squares, cubes, games)
            .within(0.0, f64::INFINITY)
    }

    /// The length that half the games do not exceed.
    pub fn median(&self) -> u32 {
        self.percentile(50)
    }

    /// The least length that `percent` of the games do not exceed: 0 gives the shortest game,
    /// and 100 or more the longest.
    pub fn percentile(&self, percent: u8) -> u32 {
        let rank = (u128::from(self.games()) * u128::from(percent)).div_ceil(100);
        let mut seen = 0;
        let reaches_rank = |&(_, games): &(u32, u64)| {
            seen += u128::from(games);
            seen >= rank
        };
        self.counts().find(reaches_rank).map_or(self.longest, |(rounds, _)| rounds)
    }

    /// The length of the longest game.
    pub fn longest(&self) -> u32 {
        self.longest
    }

    /// Each length that occurred, shortest first, with its number of games.
    pub fn counts(&self) -> impl Iterator<Item = (u32, u64)> {
        let occurred = self.buckets.iter().enumerate().filter(|&(_, &games)| games > 0);
        occurred.map(|(bucket, &games)| (top_of(bucket).min(self.longest), games))
    }
}

#[inline]
fn bucket_of(rounds: u32) -> usize {
    let dropped = (u32::BITS - rounds.leading_zeros()).saturating_sub(PRECISION);
    (dropped * BUCKETS_PER_DOUBLING + (rounds >> dropped)) as usize
}

fn top_of(bucket: usize) -> u32 {
    let dropped = (bucket as u32 / BUCKETS_PER_DOUBLING).saturating_sub(1);
    (bucket as u32 - dropped * BUCKETS_PER_DOUBLING) << dropped | ((1 << dropped) - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(lengths: impl IntoIterator<Item = u32>) -> Lengths {
        let mut all = Lengths::default();
        lengths.into_iter().for_each(|rounds| all.add(rounds, 1));
        all
    }

    #[test]
    fn percentiles_go_by_nearest_rank() {
        let lengths = of([50, 15, 40, 20, 35]);
        let percentiles = [0, 20, 21, 50, 100, 200].map(|percent| lengths.percentile(percent));
        assert_eq!(percentiles, [15, 15, 20, 35, 50, 50]);
        assert_eq!(lengths.mean().estimate(), 32.0);
    }

    #[test]
    fn a_few_long_games_push_the_range_of_the_mean_upwards() {
        let lean = |lengths: Lengths| {
            let mean = lengths.mean();
            (mean.low() + mean.high()) / 2.0 - mean.estimate()
        };
        assert!(lean(of([40, 50, 60])).abs() < 1e-9);
        // Deviations of -10 (99 times) and 990: 980 × (2 × 1.96² + 1) / (6 × 100).
        assert!((lean(of([50; 99].into_iter().chain([1050]))) - 14.18).abs() < 0.01);
    }

    #[test]
    fn long_games_are_rounded_up_by_a_part_in_two_thousand_at_most() {
        for rounds in [4095, 4096, 4097, 8191, 8192, 123_456, 1_000_000_000, u32::MAX] {
            let top = top_of(bucket_of(rounds));
            assert!(top >= rounds && top - rounds <= rounds / 2000, "{rounds} became {top}");
            assert_eq!(bucket_of(top), bucket_of(rounds));
        }
        assert!(bucket_of(1_000_000_000) * size_of::<u64>() < 350_000);
    }

    #[test]
    fn a_huge_round_limit_is_still_reported_exactly() {
        let lengths = of([7, 1_000_000, 1_000_000]);
        assert_eq!(lengths.median(), 1_000_000);
        assert_eq!(Lengths::from_counts(&Vec::from_iter(lengths.counts()), 2_000_007), lengths);
    }
}
