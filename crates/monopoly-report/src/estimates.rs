//! Estimates as people read them.

use monopoly_sim::Interval;

use crate::{Cell, Column, grouped, percent};

/// How to write a number of some kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    /// A share from 0 to 1: `38.7%`.
    Share,
    /// A difference between shares, in percentage points: `+2.1`.
    Points,
    /// `632.3`.
    Number,
    /// `+12.0`.
    Change,
    /// `1632`.
    Rating,
}

impl Unit {
    pub(crate) fn write(self, value: f64) -> String {
        self.write_to(value, 1)
    }

    fn write_to(self, value: f64, decimals: usize) -> String {
        if !value.is_finite() {
            return "?".into();
        }
        match self {
            Self::Share => percent(value, decimals),
            Self::Points => Self::Change.write_to(value * 100.0, decimals),
            Self::Number => {
                let text = format!("{value:.decimals$}");
                let is_zero = text.bytes().all(|byte| !(b'1'..=b'9').contains(&byte));
                let text = if is_zero { text.trim_start_matches('-') } else { &text };
                let (whole, fraction) = text.split_at(text.find('.').unwrap_or(text.len()));
                grouped(whole) + fraction
            }
            Self::Rating => (value.round() as i64).to_string(),
            Self::Change => {
                let sign = if value > 0.0 { "+" } else { "" };
                format!("{sign}{}", Self::Number.write_to(value, decimals))
            }
        }
    }

    /// A round `value` on an axis, with no more decimals than it needs.
    pub(crate) fn tick(self, value: f64) -> String {
        let text = self.write_to(value, 4);
        let number = text.trim_end_matches('%').trim_end_matches('0').trim_end_matches('.');
        format!("{number}{}", if self == Self::Share { "%" } else { "" })
    }

    /// Enough decimals to tell the ends of `interval` apart.
    fn decimals(self, interval: Interval) -> usize {
        let width = (interval.high() - interval.low()) * self.scale();
        if width > 0.0 && width < 0.2 { 2 } else { 1 }
    }

    /// What a value is multiplied by to be shown.
    fn scale(self) -> f64 {
        if matches!(self, Self::Share | Self::Points) { 100.0 } else { 1.0 }
    }

    pub(crate) fn estimate(self, interval: Interval) -> String {
        self.write_to(interval.estimate(), self.decimals(interval))
    }

    /// `33.3% to 44.3%`.
    pub(crate) fn range(self, interval: Interval) -> String {
        let end = |value| self.write_to(value, self.decimals(interval));
        format!("{} to {}", end(interval.low()), end(interval.high()))
    }

    /// `38.7% (33.3% to 44.3%)`.
    pub(crate) fn with_range(self, interval: Interval) -> String {
        format!("{} ({})", self.estimate(interval), self.range(interval))
    }

    /// `38.7% ±5.6`, for a table with no room for ranges. An uneven range gives its longer side.
    pub(crate) fn with_margin(self, interval: Interval) -> String {
        let estimate = interval.estimate();
        let margin = (estimate - interval.low()).max(interval.high() - estimate) * self.scale();
        let margin = Self::Number.write_to(margin, self.decimals(interval));
        format!("{} ±{margin}", self.estimate(interval))
    }

    /// The cells under [`interval_columns`].
    pub(crate) fn cells(self, interval: Interval) -> [Cell; 4] {
        let [estimate, low, high] = plain_cells(interval);
        [estimate.shown_as(self.estimate(interval)), Cell::text(self.range(interval)), low, high]
    }

    /// The cells under [`margin_columns`].
    pub(crate) fn margin_cells(self, interval: Option<Interval>) -> [Cell; 3] {
        let Some(interval) = interval else { return Default::default() };
        let [estimate, low, high] = plain_cells(interval);
        [estimate.shown_as(self.with_margin(interval)), low, high]
    }
}

/// The estimate and its two ends, as CSV has them.
pub(crate) fn plain_cells(interval: Interval) -> [Cell; 3] {
    let plain = |it: f64| if it.is_finite() { Cell::decimal(it, 1) } else { Cell::empty() };
    [interval.estimate(), interval.low(), interval.high()].map(plain)
}

/// An estimate and its interval: one column of words for people, and two of numbers in CSV.
pub(crate) fn interval_columns(title: &str, key: &str) -> [Column; 4] {
    let [estimate, low, high] = margin_columns(title, key);
    [estimate, Column::right("95% interval"), low, high]
}

/// An estimate, whose interval has two columns of its own only in CSV.
pub(crate) fn margin_columns(title: &str, key: &str) -> [Column; 3] {
    let end = |end| Column::csv(&format!("{key}_{end}"));
    [Column::right(title).key(key), end("low"), end("high")]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_unit_has_its_form() {
        let written = [
            Unit::Share.write(0.3867),
            Unit::Points.write(0.021),
            Unit::Number.write(12_345.67),
            Unit::Change.write(-1234.5),
            Unit::Number.write(f64::INFINITY),
        ];
        assert_eq!(written, ["38.7%", "+2.1", "12,345.7", "-1,234.5", "?"]);
        assert_eq!([Unit::Share.tick(0.1), Unit::Number.tick(1000.0)], ["10%", "1,000"]);
    }

    #[test]
    fn a_narrow_interval_gets_another_decimal() {
        assert_eq!(Unit::Share.range(Interval::wilson(2_000_000, 4_000_000)), "49.95% to 50.05%");
    }
}
