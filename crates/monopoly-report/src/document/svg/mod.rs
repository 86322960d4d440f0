//! Charts in SVG, for the page and as files of their own.
//!
//! Places across a chart are percentages, so in the page it stretches to any width while its text
//! and its strokes keep their size. Colours are attributes, which any drawing program reads.

mod bars;
mod drawing;
mod grids;
mod plot;

pub(super) use self::drawing::{Drawing, Text};
use super::chart::Chart;

impl Drawing {
    pub(super) fn of(chart: &Chart) -> Self {
        match chart {
            Chart::Bars { bars, from } => bars::draw(bars, *from),
            Chart::Histogram(lengths) => plot::histogram(lengths),
            Chart::Lines(lines) => plot::lines(lines),
            Chart::Curves(curves) => plot::curves(curves),
            Chart::Board { squares, in_jail } => grids::board(squares, *in_jail),
            Chart::Matrix(matrix) => grids::matrix(matrix),
        }
    }
}
