//! What a chart shows, apart from how it is drawn.

use monopoly_sim::Interval;

use crate::estimates::Unit;
use crate::{Cell, Colour, Column, Table};

/// The width of a chart in a terminal, without its labels.
const TEXT_WIDTH: usize = 48;

#[derive(Clone, Debug)]
pub(crate) enum Chart {
    /// A bar for each row, `from` that value.
    Bars {
        bars: Vec<Bar>,
        from: f64,
    },
    Histogram(Histogram),
    Matrix(Matrix),
    Lines(Lines),
    Curves(Curves),
    /// The share of the throws that ends on each square, from Go, and in jail.
    Board {
        squares: Vec<Heat>,
        in_jail: Option<f64>,
    },
}

/// How long the games were.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Histogram {
    pub(crate) step: u64,
    /// The share of the games in each run of `step` rounds.
    pub(crate) shares: Vec<f64>,
    /// The share that lasted beyond the last of those.
    pub(crate) longer: f64,
}

/// Each entrant's share of the games at a table of each other.
#[derive(Clone, Debug)]
pub(crate) struct Matrix {
    pub(crate) labels: Vec<String>,
    pub(crate) shares: Vec<Vec<Option<Interval>>>,
    pub(crate) equal_share: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Bar {
    pub(crate) label: String,
    pub(crate) paint: Paint,
    pub(crate) value: f64,
    pub(crate) whisker: Option<[f64; 2]>,
    pub(crate) caption: String,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Paint {
    Plain,
    Player(usize),
    Set(Colour),
}

/// Series of estimates over the same values, which are evenly spaced unless all are numbers.
#[derive(Clone, Debug)]
pub(crate) struct Lines {
    pub(crate) across: String,
    pub(crate) values: Vec<String>,
    pub(crate) unit: Unit,
    pub(crate) series: Vec<Series>,
}

#[derive(Clone, Debug)]
pub(crate) struct Series {
    pub(crate) label: String,
    pub(crate) paint: Paint,
    pub(crate) points: Vec<Option<Interval>>,
}

/// Shares from 0 to 1 through the rounds of one game.
#[derive(Clone, Debug)]
pub(crate) struct Curves {
    /// The round at whose end each curve begins.
    pub(crate) first_round: u32,
    pub(crate) curves: Vec<Curve>,
    /// Rounds to point out, which are numbered from 1.
    pub(crate) marked_rounds: Vec<u32>,
}

#[derive(Clone, Debug)]
pub(crate) struct Curve {
    pub(crate) label: String,
    pub(crate) paint: Paint,
    /// One for each round.
    pub(crate) shares: Vec<f64>,
}

#[derive(Clone, Debug)]
pub(crate) struct Heat {
    pub(crate) name: String,
    pub(crate) short_name: String,
    pub(crate) colour: Option<Colour>,
    pub(crate) share: f64,
}

impl Chart {
    /// Bars from zero.
    pub(crate) fn bars(bars: impl IntoIterator<Item = Bar>) -> Self {
        Self::Bars { bars: bars.into_iter().collect(), from: 0.0 }
    }
}

impl Bar {
    /// A bar for an estimate, with its interval as the whisker.
    pub(crate) fn of(label: impl Into<String>, paint: Paint, unit: Unit, it: Interval) -> Self {
        let (whisker, caption) = (Some([it.low(), it.high()]), unit.estimate(it));
        Self { label: label.into(), paint, value: it.estimate(), whisker, caption }
    }

    /// A bar for a share of games or of players.
    pub(crate) fn share(label: impl Into<String>, paint: Paint, share: Interval) -> Self {
        Self::of(label, paint, Unit::Share, share)
    }
}

/// A range of numbers, to place them along.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scale {
    pub(crate) least: f64,
    pub(crate) most: f64,
}

impl Scale {
    /// The least range, with some width, that holds every finite one of `values`.
    pub(crate) fn over(values: impl IntoIterator<Item = f64>) -> Self {
        let finite = values.into_iter().filter(|value| value.is_finite());
        let ends = finite.map(|it| (it, it)).reduce(|all, it| (all.0.min(it.0), all.1.max(it.1)));
        let (least, most) = ends.unwrap_or_default();
        Self { least, most: if most > least { most } else { least + least.abs().max(1.0) } }
    }

    pub(crate) fn over_intervals<'a>(intervals: impl IntoIterator<Item = &'a Interval>) -> Self {
        Self::over(intervals.into_iter().flat_map(|it| [it.low(), it.estimate(), it.high()]))
    }

    /// Where `value` lies, from 0 to 1.
    pub(crate) fn place(self, value: f64) -> f64 {
        ((value - self.least) / (self.most - self.least)).clamp(0.0, 1.0)
    }

    /// Round numbers, about five, from at or below this range to at or above it.
    pub(crate) fn ticks(self) -> Vec<f64> {
        let step = round_step((self.most - self.least) / 5.0);
        let (first, last) = ((self.least / step).floor() as i64, (self.most / step).ceil() as i64);
        (first..=last).map(|count| count as f64 * step).collect()
    }
}

/// The least of 1, 2 or 5 times a power of ten that is at least `size`.
pub(crate) fn round_step(size: f64) -> f64 {
    let power = 10_f64.powf(size.log10().floor());
    [1.0, 2.0, 5.0].map(|it| it * power).into_iter().find(|&it| it >= size).unwrap_or(power * 10.0)
}

impl Lines {
    /// The first series for a terminal: a row for each value, with its interval drawn to scale.
    pub(crate) fn text(&self) -> String {
        let points = &self.series[0].points;
        let scale = Scale::over_intervals(points.iter().flatten());
        let [least, most] = [scale.least, scale.most].map(|end| self.unit.write(end));
        let axis = format!("{least}{most:>0$}", TEXT_WIDTH.saturating_sub(least.len()));
        let mut table = Table::new([Column::right(&self.across), Column::left(&axis)]);
        for (value, point) in self.values.iter().zip(points) {
            let Some(point) = point else { continue };
            let column = |value| (scale.place(value) * (TEXT_WIDTH - 1) as f64).round() as usize;
            let (low, high) = (column(point.low()), column(point.high()));
            let mut row = vec![' '; high + 1];
            row[low..].fill('─');
            (row[low], row[high]) = ('├', '┤');
            row[column(point.estimate())] = '●';
            table.row([Cell::text(value), Cell::text(String::from_iter(row))]);
        }
        table.text()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_cover_the_range() {
        assert_eq!(Scale::over([13.0, 96.0]).ticks(), [0.0, 20.0, 40.0, 60.0, 80.0, 100.0]);
    }

    #[test]
    fn a_scale_has_width_even_over_one_value_or_none() {
        assert_eq!(Scale::over([f64::INFINITY]), Scale { least: 0.0, most: 1.0 });
        assert_eq!(Scale::over([7.0, 7.0]).place(7.0), 0.0);
    }

    #[test]
    fn the_ends_of_a_text_chart_are_the_ends_of_its_intervals() {
        let points = vec![Some(Interval::wilson(0, 10)), Some(Interval::wilson(10, 10))];
        let series = vec![Series { label: String::new(), paint: Paint::Plain, points }];
        let values = vec!["a".into(), "b".into()];
        let text = Lines { across: "k".into(), values, unit: Unit::Share, series }.text();
        // 0 of 10 reaches up to 27.75%, which is column 13 of 0 to 47.
        let rows =
            [format!("a  ●{}┤", "─".repeat(12)), format!("b  {:34}├{}●", "", "─".repeat(12))];
        assert!(text.lines().skip(2).eq(&rows), "{text}");
    }
}
