//! Estimates with 95% error bars.

use std::fmt;

use serde::Serialize;

/// The point of the normal distribution that leaves 2.5% above it.
pub(crate) const Z_95: f64 = 1.959_963_984_540_054;

/// An estimate, and a range around it that holds the true value in 95% of batches.
///
/// ```
/// use monopoly_sim::Interval;
///
/// let share = Interval::wilson(116, 300);
/// assert_eq!(share.to_string(), "0.387 (0.333 to 0.443)");
/// assert_eq!(format!("{share:.1}"), "0.4 (0.3 to 0.4)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Interval {
    estimate: f64,
    low: f64,
    high: f64,
}

impl Interval {
    /// The share of `trials` that were `successes`, with Wilson's score interval. With no trials
    /// the estimate is 0 and the range is 0 to 1.
    pub fn wilson(successes: u64, trials: u64) -> Self {
        if trials == 0 {
            return Self { estimate: 0.0, low: 0.0, high: 1.0 };
        }
        Self::score(successes.min(trials) as f64 / trials as f64, trials as f64)
    }

    /// The share of `successes` in `groups` of `size` trials, where the groups are independent but
    /// the trials within one are not. `squares` sums the groups' squared deviations in successes.
    ///
    /// The range is Wilson's, for as many independent trials as would give the same variance.
    pub(crate) fn grouped_share(successes: f64, squares: f64, groups: u64, size: u64) -> Self {
        let trials = groups as f64 * size as f64;
        let share = (successes / trials.max(1.0)).clamp(0.0, 1.0);
        if groups < 2 {
            return Self { estimate: share, low: 0.0, high: 1.0 };
        }
        // One is added to each side, so that groups that never differ still leave some doubt.
        let variance_ratio = (squares.max(0.0) + 1.0) / (trials * share * (1.0 - share) + 1.0);
        let few_groups = (student_95((groups - 1) as f64) / Z_95).powi(2);
        Self::score(share, trials / variance_ratio / few_groups)
    }

    fn score(share: f64, trials: f64) -> Self {
        let pull = Z_95 * Z_95 / trials;
        let centre = (share + pull / 2.0) / (1.0 + pull);
        let margin = Z_95 * ((share * (1.0 - share) + pull / 4.0) / trials).sqrt() / (1.0 + pull);
        Self::around(share, centre, margin).within(0.0, 1.0)
    }

    /// The difference between two shares of the same `trials`, of which `gained` were a success
    /// only for the one and `lost` only for the other.
    ///
    /// The range is Bonett and Price's, which adds one trial of each kind so that it stays
    /// honest when the two seldom differ.
    pub fn paired(gained: u64, lost: u64, trials: u64) -> Self {
        let estimate = (gained as f64 - lost as f64) / trials.max(1) as f64;
        let trials = trials as f64 + 2.0;
        let (gained, lost) = ((gained as f64 + 1.0) / trials, (lost as f64 + 1.0) / trials);
        let variance = (gained + lost - (gained - lost).powi(2)) / trials;
        Self::around(estimate, gained - lost, Z_95 * variance.sqrt()).within(-1.0, 1.0)
    }

    /// The `mean` of `count` values, whose deviations from it have that sum of `squares`. Fewer
    /// than two values say nothing about their spread, so the range is then endless.
    pub(crate) fn mean(mean: f64, squares: f64, count: u64) -> Self {
        let variance = squares.max(0.0) / count.saturating_sub(1) as f64;
        Self::student(mean, variance / count as f64, count)
    }

    /// An `estimate` whose `variance` was itself estimated from `count` values.
    pub(crate) fn student(estimate: f64, variance: f64, count: u64) -> Self {
        if count < 2 {
            return Self::around(estimate, estimate, f64::INFINITY);
        }
        Self::around(estimate, estimate, student_95((count - 1) as f64) * variance.max(0.0).sqrt())
    }

    /// This estimate and its range, with `amount` added.
    pub(crate) fn plus(self, amount: f64) -> Self {
        Self { estimate: self.estimate + amount, low: self.low + amount, high: self.high + amount }
    }

    /// This range, around another `estimate`.
    pub(crate) fn moved_to(self, estimate: f64) -> Self {
        let moved = self.plus(estimate - self.estimate);
        Self { estimate, low: moved.low.min(estimate), high: moved.high.max(estimate) }
    }

    /// This even range, allowing for one more error, which has that `variance`.
    pub(crate) fn widened(self, variance: f64) -> Self {
        let margin = (self.high - self.estimate).powi(2) + Z_95 * Z_95 * variance;
        Self::around(self.estimate, self.estimate, margin.sqrt())
    }

    /// This range of a mean, moved by the Cornish-Fisher term for deviations with those sums of
    /// `squares` and `cubes`. A batch that happens to lack its share of rare long games has both a
    /// low mean and a narrow range, so an even range would too often fall short.
    pub(crate) fn allowing_for_skew(self, squares: f64, cubes: f64, count: u64) -> Self {
        if squares <= 0.0 {
            return self;
        }
        let shift = cubes / squares * (2.0 * Z_95 * Z_95 + 1.0) / (6.0 * count as f64);
        Self::around(self.estimate, self.estimate + shift, self.high - self.estimate)
    }

    fn around(estimate: f64, centre: f64, margin: f64) -> Self {
        let (low, high) = ((centre - margin).min(estimate), (centre + margin).max(estimate));
        Self { estimate, low, high }
    }

    /// This range, cut to the values that are possible.
    pub(crate) fn within(self, least: f64, most: f64) -> Self {
        Self { low: self.low.max(least), high: self.high.min(most), ..self }
    }

    /// What was measured.
    pub const fn estimate(self) -> f64 {
        self.estimate
    }

    /// The bottom of the range.
    pub const fn low(self) -> f64 {
        self.low
    }

    /// The top of the range.
    pub const fn high(self) -> f64 {
        self.high
    }

    /// Whether `value` is in the range. A difference whose range contains 0 is within noise.
    pub fn contains(self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }
}

/// The estimate and its range, to three decimals unless the format gives a precision.
impl fmt::Display for Interval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { estimate, low, high }, places) = (self, f.precision().unwrap_or(3));
        write!(f, "{estimate:.places$} ({low:.places$} to {high:.places$})")
    }
}

/// Student's counterpart of [`Z_95`], by Fisher's series where that is good to 1%.
fn student_95(freedom: f64) -> f64 {
    const FEW: [f64; 3] = [12.706, 4.303, 3.182];
    let series = || {
        let first = (Z_95.powi(3) + Z_95) / 4.0;
        let second = (5.0 * Z_95.powi(5) + 16.0 * Z_95.powi(3) + 3.0 * Z_95) / 96.0;
        Z_95 + first / freedom + second / freedom.powi(2)
    };
    FEW.get(freedom as usize - 1).copied().unwrap_or_else(series)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ends(interval: Interval) -> String {
        format!("{:.4} {:.4}", interval.low(), interval.high())
    }

    #[test]
    fn wilson_has_closed_forms_at_the_edges() {
        // z² / (n + z²) with n = 20.
        assert_eq!(ends(Interval::wilson(0, 20)), "0.0000 0.1611");
        assert_eq!(ends(Interval::wilson(20, 20)), "0.8389 1.0000");
        assert_eq!(ends(Interval::wilson(0, 0)), "0.0000 1.0000");
    }

    #[test]
    fn a_paired_difference_adds_one_trial_of_each_kind() {
        // 30 and 10 of 100: 0.2 ± 1.96 × sqrt((0.4 - 0.04) / 100).
        assert_eq!(ends(Interval::paired(29, 9, 98)), "0.0824 0.3176");
    }

    #[test]
    fn it_takes_six_differences_one_way_to_beat_noise_as_in_the_sign_test() {
        assert!(Interval::paired(5, 0, 1000).contains(0.0));
        assert!(!Interval::paired(6, 0, 1000).contains(0.0));
    }

    #[test]
    fn a_mean_of_few_values_uses_students_t() {
        // 1 to 11 have variance 11, so the margin is t for 10 degrees of freedom: 2.228.
        assert!((Interval::mean(6.0, 110.0, 11).high() - 8.228).abs() < 0.005);
        assert_eq!(Interval::mean(5.0, 0.0, 1).high(), f64::INFINITY);
    }
}
