//! Horizontal bars with whiskers.

use maud::html;

use super::drawing::{Drawing, Height, LINE_HEIGHT, Margins, Text, part, room_for};
use crate::document::chart::{Bar, Scale};

const THICKNESS: usize = 20;
const GAP: usize = 6;
/// Wider labels would leave a phone no room for the bars, so they go above them.
const MOST_ROOM_BESIDE: usize = 120;

/// Each bar runs to its value `from` that one.
pub(super) fn draw(bars: &[Bar], from: f64) -> Drawing {
    let ends = bars.iter().flat_map(|bar| bar.whisker.into_iter().flatten().chain([bar.value]));
    let scale = Scale::over(ends.chain([from]));
    let (start, beside) = (scale.place(from), room_for(bars.iter().map(|bar| &bar.label)));
    let (left, above) = if beside <= MOST_ROOM_BESIDE { (beside, 0) } else { (0, LINE_HEIGHT) };
    let pitch = above + THICKNESS + GAP;
    let marks = html! {
        @for (row, Bar { label, paint, value, whisker, caption }) in bars.iter().enumerate() {
            @let (top, end) = (row * pitch + above, scale.place(*value));
            @let middle = top + THICKNESS / 2;
            @if above == 0 {
                text x="-8" y=(middle + 4) text-anchor="end" { (Text(label)) }
            } @else {
                text y=(top - 5) { (Text(label)) }
            }
            rect x=(part(start.min(end))) y=(top) width=(part((end - start).abs()))
                height=(THICKNESS) fill=(paint) {}
            g stroke="currentColor" stroke-width="1.5" {
                @if start > 0.0 {
                    line x1=(part(start)) x2=(part(start)) y1=(top) y2=(top + THICKNESS)
                        opacity="0.4" {}
                }
                @if let Some([low, high]) = whisker.map(|ends| ends.map(|it| part(scale.place(it)))) {
                    line x1=(low) x2=(high) y1=(middle) y2=(middle) {}
                    @for x in [low, high] { line x1=(x) x2=(x) y1=(middle - 5) y2=(middle + 5) {} }
                }
            }
            text x="100%" dx="10" y=(middle + 4) font-weight="bold" { (Text(caption)) }
        }
    };
    let right = room_for(bars.iter().map(|bar| &bar.caption));
    let margins = Margins { left, right, ..Margins::default() };
    Drawing::new(marks, Height::Pixels(bars.len().max(1) * pitch - GAP), margins)
}
