//! Charts with two axes, in SVG. Places are percentages and there is no view box, so a chart
//! stretches to any width while its text and its strokes keep their size.

use super::{Escaped, each};
use crate::batch::chart::{Lines, Scale, Series};
use crate::estimates::Unit;
use crate::{grouped, percent};

/// More labels than this would run into one another on a phone.
const MOST_LABELS: usize = 6;
/// The share of the width that is left clear on each side of a line.
const MARGIN: f64 = 0.04;

/// The upright axis.
struct Heights {
    ticks: Vec<f64>,
    scale: Scale,
    unit: Unit,
}

impl Heights {
    fn over(values: Scale, unit: Unit) -> Self {
        let ticks = values.ticks();
        Self { scale: Scale::over(ticks.iter().copied()), ticks, unit }
    }

    fn y(&self, value: f64) -> f64 {
        (1.0 - self.scale.place(value)) * 100.0
    }

    /// The whole chart, with `marks` on its grid and `labels` at their places from 0 to 1.
    fn frame(&self, marks: &str, labels: Vec<(f64, String)>, across: &str, name: &str) -> String {
        let grid = each(&self.ticks, |&tick| {
            let (y, text) = (self.y(tick), self.unit.tick(tick));
            format!(
                "<line class=\"grid\" x1=\"0\" x2=\"100%\" y1=\"{y:.2}%\" y2=\"{y:.2}%\"/>\
                 <text x=\"-6\" y=\"{y:.2}%\" dy=\"4\" text-anchor=\"end\">{text}</text>"
            )
        });
        let label = |x: f64, drop: u32, text: &str| {
            let (x, text) = (x * 100.0, Escaped(text));
            format!(
                "<text x=\"{x:.2}%\" y=\"100%\" dy=\"{drop}\" text-anchor=\"middle\">{text}</text>"
            )
        };
        let labels = each(labels, |(x, text)| label(x, 18, &text)) + &label(0.5, 36, across);
        let widest = self.ticks.iter().map(|&tick| self.unit.tick(tick).len()).max().unwrap_or(0);
        format!(
            "<div class=\"plot\" style=\"padding-left:{}ch\"><svg role=\"img\" aria-label=\"{}\">\
             {grid}{marks}{labels}</svg></div>",
            widest + 1,
            Escaped(name)
        )
    }
}

/// The round numbers within `scale`, where `x` puts them.
fn round_labels(scale: Scale, x: impl Fn(f64) -> f64) -> Vec<(f64, String)> {
    let within = |tick: &f64| (scale.least..=scale.most).contains(tick) && tick.fract() == 0.0;
    scale.ticks().into_iter().filter(within).map(|it| (x(it), Unit::Number.tick(it))).collect()
}

pub(super) fn histogram(step: u32, shares: &[f64]) -> String {
    let heights = Heights::over(Scale::over(shares.iter().copied().chain([0.0])), Unit::Share);
    let (width, step) = (100.0 / shares.len() as f64, u64::from(step));
    let columns =
        each((0_u64..).zip(shares).filter(|&(_, &share)| share > 0.0), |(bin, &share)| {
            let (x, y) = (bin as f64 * width, heights.y(share));
            let (first, last) = (grouped(bin * step + 1), grouped((bin + 1) * step));
            format!(
                "<rect x=\"{x:.2}%\" y=\"{y:.2}%\" width=\"{:.2}%\" height=\"{:.2}%\">\
             <title>{first} to {last} rounds: {}</title></rect>",
                width * 0.9,
                100.0 - y,
                percent(share, 2)
            )
        });
    let rounds = Scale::over([0.0, (shares.len() as u64 * step) as f64]);
    let labels = round_labels(rounds, |tick| rounds.place(tick));
    heights.frame(&columns, labels, "Rounds", "Share of games by length")
}

pub(super) fn lines(lines: &Lines) -> String {
    let points = lines.series.iter().flat_map(|series| &series.points);
    let heights = Heights::over(Scale::over_intervals(points), lines.unit);
    let (places, labels) = lay_out(&lines.values);
    let marks = each(&lines.series, |series| line(lines, series, &places, &heights));
    let legend = each(&lines.series, |Series { label, paint, .. }| {
        format!("<span><i style=\"background:{paint}\"></i>{}</span>", Escaped(label))
    });
    let name = format!("A chart over {}", lines.across);
    format!(
        "<p class=\"legend\">{legend}</p>{}",
        heights.frame(&marks, labels, &lines.across, &name)
    )
}

/// Where each value goes, from 0 to 1, and the labels of the axis.
fn lay_out(values: &[String]) -> (Vec<f64>, Vec<(f64, String)>) {
    let numbers: Option<Vec<f64>> =
        values.iter().map(|value| value.parse::<i64>().ok().map(|it| it as f64)).collect();
    let numbers = numbers.filter(|numbers| numbers.len() > 2 && numbers.is_sorted());
    let is_to_scale = numbers.is_some();
    let numbers = numbers.unwrap_or_else(|| (0..values.len()).map(|it| it as f64).collect());
    let scale = Scale::over(numbers.iter().copied());
    let x = |number| MARGIN + scale.place(number) * (1.0 - 2.0 * MARGIN);
    let places: Vec<_> = numbers.into_iter().map(x).collect();
    let labels = if is_to_scale {
        round_labels(scale, x)
    } else {
        let all = places.iter().copied().zip(values.iter().cloned());
        all.step_by(values.len().div_ceil(MOST_LABELS).max(1)).collect()
    };
    (places, labels)
}

fn line(lines: &Lines, series: &Series, places: &[f64], heights: &Heights) -> String {
    let stroke = |(x1, y1): (f64, f64), (x2, y2): (f64, f64)| {
        format!("<line x1=\"{x1:.2}%\" y1=\"{y1:.2}%\" x2=\"{x2:.2}%\" y2=\"{y2:.2}%\"/>")
    };
    let at = |index: usize, value| (places[index] * 100.0, heights.y(value));
    let dot_at = |index: usize| at(index, series.points[index].estimate());
    let joins = each(1..places.len(), |index| stroke(dot_at(index - 1), dot_at(index)));
    let dots = each(series.points.iter().enumerate(), |(index, &point)| {
        let (whisker, (x, y)) =
            (stroke(at(index, point.low()), at(index, point.high())), dot_at(index));
        let tip =
            format!("{}, {}: {}", series.label, lines.values[index], lines.unit.with_range(point));
        let tip = Escaped(&tip);
        format!(
            "{whisker}<circle cx=\"{x:.2}%\" cy=\"{y:.2}%\" r=\"3\"><title>{tip}</title></circle>"
        )
    });
    format!("<g style=\"color:{}\">{joins}{dots}</g>", series.paint)
}
