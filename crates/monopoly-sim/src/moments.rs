//! What a mean and its error bar need to remember.

use serde::{Deserialize, Serialize};

use crate::Interval;

/// The sum of some whole numbers, and of their squares. Shards store it under these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Moments {
    sum: i128,
    squares: u128,
}

impl Moments {
    #[inline]
    pub(crate) fn add(&mut self, value: i64) {
        self.merge(Self { sum: value.into(), squares: u128::from(value.unsigned_abs()).pow(2) });
    }

    #[inline]
    pub(crate) fn merge(&mut self, other: Self) {
        self.sum = self.sum.saturating_add(other.sum);
        self.squares = self.squares.saturating_add(other.squares);
    }

    /// The mean over `count` values, of which any that were never added are 0.
    pub(crate) fn mean(self, count: u64) -> Interval {
        let mean = self.sum as f64 / count.max(1) as f64;
        Interval::mean(mean, self.squares as f64 - self.sum as f64 * mean, count)
    }
}
