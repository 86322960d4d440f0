//! Charts with two axes.

use maud::{Markup, html};

use super::drawing::{Drawing, Height, Margins, Text, part, room_for};
use crate::document::chart::{Curve, Curves, Histogram, Lines, Paint, Scale, Series};
use crate::estimates::Unit;
use crate::{grouped, percent};

const HEIGHT: usize = 208;
/// More labels than this would run into one another on a phone.
const MOST_LABELS: usize = 6;
/// The share of the width that is left clear on each side of a line.
const MARGIN: f64 = 0.04;
/// The share of a histogram's width that is kept for the games beyond its axis.
const ROOM_FOR_LONGER: f64 = 0.16;

/// More points than this on a curve could not be told apart.
const MOST_POINTS: usize = 1000;
/// Numbered marks nearer than this share of the width would touch on a phone, so they are stacked.
const ROOM_FOR_A_MARK: f64 = 0.07;
const MARK_HEIGHT: usize = 19;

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

    fn y(&self, value: f64) -> String {
        part(1.0 - self.scale.place(value))
    }

    /// The whole chart, with `marks` on its grid and `labels` at their places from 0 to 1.
    fn frame(&self, marks: &Markup, labels: &[(f64, String)], across: &str) -> Drawing {
        let framed = html! {
            @for &tick in &self.ticks {
                @let y = self.y(tick);
                line x1="0" x2="100%" y1=(y) y2=(y) stroke="currentColor" opacity="0.15" {}
                text x="-6" y=(y) dy="4" text-anchor="end" opacity="0.7" { (self.unit.tick(tick)) }
            }
            (marks)
            g text-anchor="middle" opacity="0.7" {
                @for (x, label) in labels { text x=(part(*x)) y="100%" dy="18" { (Text(label)) } }
                text x="50%" y="100%" dy="36" { (Text(across)) }
            }
        };
        let left = room_for(self.ticks.iter().map(|&tick| self.unit.tick(tick)));
        Drawing::new(
            framed,
            Height::Pixels(HEIGHT),
            Margins { top: 10, right: 18, bottom: 42, left },
        )
    }
}

/// The round numbers within `scale`, where `x` puts them.
fn round_labels(scale: Scale, x: impl Fn(f64) -> f64) -> Vec<(f64, String)> {
    let within = |tick: &f64| (scale.least..=scale.most).contains(tick) && tick.fract() == 0.0;
    scale.ticks().into_iter().filter(within).map(|it| (x(it), Unit::Number.tick(it))).collect()
}

pub(super) fn histogram(Histogram { step, shares, longer }: &Histogram) -> Drawing {
    let all = shares.iter().copied().chain([0.0, *longer]);
    let heights = Heights::over(Scale::over(all), Unit::Share);
    let span = if *longer > 0.0 { 1.0 - ROOM_FOR_LONGER } else { 1.0 };
    let (width, end) = (span / shares.len() as f64, shares.len() as u64 * step);
    let column = |x: f64, width: f64, share: f64, rounds: String| {
        html! { @if share > 0.0 {
            rect x=(part(x)) y=(heights.y(share)) width=(part(width * 0.9))
                height=(part(heights.scale.place(share))) fill=(Paint::Plain) {
                title { (rounds) " rounds: " (percent(share, 2)) }
            }
        } }
    };
    let marks = html! {
        @for (bin, &share) in (0_u64..).zip(shares) {
            @let rounds = format!("{} to {}", grouped(bin * step + 1), grouped((bin + 1) * step));
            (column(bin as f64 * width, width, share, rounds))
        }
        (column(0.97, 0.03, *longer, format!("Over {}", grouped(end))))
    };
    let rounds = Scale::over([0.0, end as f64]);
    let mut labels = round_labels(rounds, |tick| rounds.place(tick) * span);
    labels.extend((*longer > 0.0).then(|| (0.985, "more".to_owned())));
    heights.frame(&marks, &labels, "Rounds")
}

pub(super) fn lines(lines: &Lines) -> Drawing {
    let points = lines.series.iter().flat_map(|series| series.points.iter().flatten());
    let heights = Heights::over(Scale::over_intervals(points), lines.unit);
    let (places, labels) = lay_out(&lines.values);
    let marks = html! { @for series in &lines.series { (line(lines, series, &places, &heights)) } };
    let legend = lines.series.iter().map(|series| (series.label.clone(), series.paint)).collect();
    Drawing { legend, ..heights.frame(&marks, &labels, &lines.across) }
}

pub(super) fn curves(Curves { first_round, curves, marked_rounds }: &Curves) -> Drawing {
    let heights = Heights::over(Scale { least: 0.0, most: 1.0 }, Unit::Share);
    let steps = curves.iter().map(|curve| curve.shares.len()).max().unwrap_or(0).max(2) - 1;
    let first = f64::from(*first_round);
    let rounds = Scale::over([first, first + steps as f64]);
    let points = |Curve { shares, .. }: &Curve| {
        let is_drawn =
            |step: usize| step.is_multiple_of(steps.div_ceil(MOST_POINTS)) || step == steps;
        let drawn = shares.iter().enumerate().filter(|&(step, _)| is_drawn(step));
        drawn.map(|(step, share)| format!("{step},{:.3} ", 1.0 - share)).collect::<String>()
    };
    let places: Vec<f64> = marked_rounds.iter().map(|&round| rounds.place(round.into())).collect();
    let mut rows: Vec<usize> = Vec::new();
    for &x in &places {
        let is_taken = |row| {
            (places.iter().zip(&rows)).any(|(at, &its)| its == row && x - at < ROOM_FOR_A_MARK)
        };
        rows.push((0..).find(|&row| !is_taken(row)).unwrap_or(0));
    }
    let marks = html! {
        svg viewBox={ "0 0 " (steps) " 1" } preserveAspectRatio="none" overflow="visible" {
            @for curve in curves {
                polyline points=(points(curve)) fill="none" stroke=(curve.paint) stroke-width="2"
                    stroke-linejoin="round" vector-effect="non-scaling-stroke" {
                    title { (Text(&curve.label)) }
                }
            }
        }
        @for (number, (&x, &row)) in (1..).zip(places.iter().zip(&rows)) {
            @let y = -(((row + 1) * MARK_HEIGHT) as i64) + 6;
            line x1=(part(x)) x2=(part(x)) y1="0" y2="100%" stroke="currentColor"
                stroke-dasharray="2 3" opacity="0.5" {}
            circle cx=(part(x)) cy=(y) r="8.5" fill="none" stroke="currentColor" opacity="0.6" {}
            text x=(part(x)) y=(y + 4) text-anchor="middle" { (number) }
        }
    };
    let mut drawing = heights.frame(&marks, &round_labels(rounds, |it| rounds.place(it)), "Round");
    drawing.margins.top += rows.iter().max().map_or(0, |last| (last + 1) * MARK_HEIGHT);
    drawing.legend = curves.iter().map(|curve| (curve.label.clone(), curve.paint)).collect();
    drawing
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

fn line(lines: &Lines, series: &Series, places: &[f64], heights: &Heights) -> Markup {
    let dots = series.points.iter().zip(places).zip(&lines.values);
    let dots = dots.filter_map(|((point, &x), value)| Some(((*point)?, part(x), value)));
    let dots: Vec<_> = dots.collect();
    html! {
        g stroke=(series.paint) fill=(series.paint) stroke-width="1.5" {
            @for [(from, x1, _), (to, x2, _)] in dots.array_windows() {
                line x1=(x1) y1=(heights.y(from.estimate())) x2=(x2) y2=(heights.y(to.estimate())) {}
            }
            @for (point, x, value) in &dots {
                line x1=(x) y1=(heights.y(point.low())) x2=(x) y2=(heights.y(point.high())) {}
                circle cx=(x) cy=(heights.y(point.estimate())) r="2.5" {
                    title { (Text(&series.label)) ", " (Text(value)) ": " (lines.unit.with_range(*point)) }
                }
            }
        }
    }
}
