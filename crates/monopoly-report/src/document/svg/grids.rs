//! Grids of shaded cells: the board, and a tournament's matrix.

use maud::{Markup, html};

use super::drawing::{Drawing, Height, INK, Margins, Text, part, room_for};
use crate::document::chart::{Heat, Matrix, Scale};
use crate::estimates::Unit;
use crate::{Place, Ring, percent};

/// Dark text can be read on these shades, and on all between.
const PALE: [f64; 3] = [250.0, 252.0, 240.0];
const HIGH: [f64; 3] = [45.0, 170.0, 175.0];
const LOW: [f64; 3] = [235.0, 140.0, 70.0];
const SWATCHES: i32 = 8;
const MATRIX_ROW_HEIGHT: usize = 30;
/// The cells of a larger matrix are too narrow for their figures.
const MOST_COLUMNS_WITH_FIGURES: usize = 12;
const LONGEST_MATRIX_LABEL: usize = 16;

/// Pale at 0, and darker towards 1 and, in another colour, towards -1.
fn shade(level: f64) -> String {
    let far = if level < 0.0 { LOW } else { HIGH };
    let [red, green, blue] = [0, 1, 2].map(|it| PALE[it] + (far[it] - PALE[it]) * level.abs());
    format!("#{:02x}{:02x}{:02x}", red as u8, green as u8, blue as u8)
}

/// The cell at that `place` of a grid of that `size`, both as columns and rows.
fn cell(place: [usize; 2], size: [usize; 2], level: f64, tip: &str, inside: &Markup) -> Markup {
    let [x, y] = [0, 1].map(|axis| part(place[axis] as f64 / size[axis] as f64));
    let [width, height] = size.map(|cells| part(0.96 / cells as f64));
    html! {
        svg x=(x) y=(y) width=(width) height=(height) fill=(INK) text-anchor="middle" {
            title { (Text(tip)) }
            rect width="100%" height="100%" fill=(shade(level)) stroke=(INK) stroke-opacity="0.2" {}
            (inside)
        }
    }
}

/// The board, with each square shaded by how often throws end on it.
pub(super) fn board(squares: &[Heat], in_jail: Option<f64>) -> Drawing {
    let ring = Ring::new(squares.len());
    let size = [ring.columns(), ring.rows()];
    // Nobody stays on Go To Jail, and its zero would wash out every other difference.
    let seen = Scale::over(squares.iter().map(|square| square.share).filter(|&share| share > 0.0));
    // On a board where all squares are as likely, noise must not look like a pattern.
    let scale = Scale { least: seen.least.min(seen.most / 2.0), ..seen };
    // A ring of only two rows has no middle, so its key goes below it.
    let (key_y, key_drop, bottom) =
        if ring.rows() > 2 { ("50%", -10, 0) } else { ("100%", 20, 50) };
    let marks = html! {
        g.board {
            @for ((_, Place { column, row, .. }), square) in ring.places().zip(squares) {
                @let tip = format!("{}: {}", square.name, percent(square.share, 2));
                (cell([column, row], size, scale.place(square.share), &tip, &face(square)))
            }
        }
        svg x="50%" y=(key_y) overflow="visible" {
            g transform={ "translate(0 " (key_drop) ")" } { (key(scale, in_jail)) }
        }
    };
    let height = Height::InProportion(ring.rows() as f64 / ring.columns() as f64);
    Drawing::new(marks, height, Margins { bottom, ..Margins::default() })
}

fn face(Heat { short_name, colour, share, .. }: &Heat) -> Markup {
    html! {
        @if let Some(colour) = colour { rect width="100%" height="16%" fill=(colour.to_string()) {} }
        @for (line, y) in short_name.lines().zip(["38%", "58%"]) {
            text.name x="50%" y=(y) font-size="9.5" { (Text(line)) }
        }
        text x="50%" y="86%" font-size="11" font-weight="bold" { (format!("{:.1}", share * 100.0)) }
    }
}

fn key(scale: Scale, in_jail: Option<f64>) -> Markup {
    html! {
        text text-anchor="middle" { "Percent of throws" }
        text x="-46" y="22" text-anchor="end" { (percent(scale.least, 2)) }
        @for step in 0..SWATCHES {
            rect x=(step * 10 - SWATCHES * 5) y="12" width="10" height="11"
                fill=(shade(f64::from(step) / f64::from(SWATCHES - 1))) {}
        }
        text x="46" y="22" { (percent(scale.most, 2)) }
        @if let Some(share) = in_jail {
            text y="44" text-anchor="middle" { "Another " (percent(share, 1)) " end in jail" }
        }
    }
}

/// Each row's share at a table of each column, shaded by how far it is from an equal share.
pub(super) fn matrix(Matrix { labels, shares, equal_share }: &Matrix) -> Drawing {
    let count = labels.len();
    let level = |share: f64| {
        (share - equal_share) / if share < *equal_share { *equal_share } else { 1.0 - equal_share }
    };
    let numbered = labels.iter().zip(1..).map(|(label, rank)| format!("{rank}. {}", cut(label)));
    let numbered: Vec<_> = numbered.collect();
    let middle = |index: usize| part((index as f64 + 0.48) / count as f64);
    let marks = html! {
        text x="50%" y="-24" text-anchor="middle" opacity="0.7" { "Percent won at a table of" }
        @for (row, shares) in shares.iter().enumerate() {
            text x="-8" y=(middle(row)) dy="4" text-anchor="end" { (Text(&numbered[row])) }
            text x=(middle(row)) y="-6" text-anchor="middle" { (row + 1) }
            @for (column, share) in shares.iter().enumerate() {
                @if let Some(share) = *share {
                    @let (player, against) = (&labels[row], &labels[column]);
                    @let tip = format!("{player} against {against}: {}", Unit::Share.with_range(share));
                    @let figure = html! { @if count <= MOST_COLUMNS_WITH_FIGURES {
                        text x="50%" y="50%" dy="4" { (format!("{:.0}", share.estimate() * 100.0)) }
                    } };
                    (cell([column, row], [count; 2], level(share.estimate()), &tip, &figure))
                }
            }
        }
    };
    let margins = Margins { top: 40, left: room_for(&numbered), ..Margins::default() };
    Drawing::new(marks, Height::Pixels(count * MATRIX_ROW_HEIGHT), margins)
}

/// A long `label` without its middle: the parameters at its end often tell it from its neighbours.
fn cut(label: &str) -> String {
    let letters: Vec<_> = label.chars().collect();
    if letters.len() <= LONGEST_MATRIX_LABEL {
        return label.to_owned();
    }
    let (start, end) = (&letters[..6], &letters[letters.len() + 7 - LONGEST_MATRIX_LABEL..]);
    start.iter().chain(&['…']).chain(end).collect()
}
