//! What every chart has: its margins, legend and colours, in a page or in a file.

use maud::{Markup, Render, html};
use unicode_width::UnicodeWidthStr;

use crate::document::chart::Paint;
use crate::safe;

/// The size of a chart's text, and about how wide a letter of that size is.
const FONT_SIZE: usize = 12;
const LETTER_WIDTH: usize = 7;
pub(super) const LINE_HEIGHT: usize = 18;
/// The width of a file, and the space around all that is in it.
const FILE_WIDTH: usize = 720;
const FILE_MARGIN: usize = 20;
pub(super) const INK: &str = "#1c2420";

/// Words that may be a user's, with nothing in them that HTML or XML would act on or refuse.
pub(crate) struct Text<'a>(pub(crate) &'a str);

impl Render for Text<'_> {
    fn render_to(&self, out: &mut String) {
        safe::text(self.0).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}").render_to(out);
    }
}

/// A share from 0 to 1 of a chart's width or height.
pub(super) fn part(share: f64) -> String {
    format!("{:.2}%", share * 100.0)
}

/// About how many pixels the widest of `labels` needs, with a gap beside it.
pub(super) fn room_for(labels: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    let widest = labels.into_iter().map(|label| label.as_ref().width()).max();
    (widest.unwrap_or(0) + 2) * LETTER_WIDTH
}

/// A chart's marks, in an area whose labels may reach into its margins.
pub(crate) struct Drawing {
    pub(super) marks: Markup,
    pub(super) height: Height,
    pub(super) margins: Margins,
    pub(super) legend: Vec<(String, Paint)>,
}

#[derive(Clone, Copy)]
pub(super) enum Height {
    Pixels(usize),
    /// As a share of the width.
    InProportion(f64),
}

#[derive(Clone, Copy, Default)]
pub(super) struct Margins {
    pub(super) top: usize,
    pub(super) right: usize,
    pub(super) bottom: usize,
    pub(super) left: usize,
}

impl Drawing {
    pub(super) fn new(marks: Markup, height: Height, margins: Margins) -> Self {
        Self { marks, height, margins, legend: Vec::new() }
    }

    /// As wide as its place in the page, and in the page's ink.
    pub(crate) fn in_page(&self, title: &str) -> Markup {
        let Margins { top, right, bottom, left } = self.margins;
        let size = match self.height {
            Height::Pixels(height) => format!("height:{height}px"),
            Height::InProportion(height) => format!("aspect-ratio:1/{height:.3}"),
        };
        html! {
            @if !self.legend.is_empty() {
                p.legend { @for (label, paint) in &self.legend {
                    span { i style={ "background:" (paint) } {} (Text(label)) }
                } }
            }
            .chart style=(format!("padding:{top}px {right}px {bottom}px {left}px")) {
                svg role="img" aria-label=(Text(title)) style=(size)
                    font-size=(FONT_SIZE) fill="currentColor" { (self.marks) }
            }
        }
    }

    /// A whole SVG file, with `title` above the chart and `captions` below it.
    pub(crate) fn file(&self, title: &str, captions: &[String]) -> String {
        let Margins { top, right, bottom, left } = self.margins;
        let inner_width = FILE_WIDTH - 2 * FILE_MARGIN;
        let width = inner_width.saturating_sub(left + right).max(inner_width / 4);
        let height = match self.height {
            Height::Pixels(height) => height,
            Height::InProportion(height) => (width as f64 * height) as usize,
        };
        let lines = captions.iter().flat_map(|it| textwrap::wrap(it, inner_width / LETTER_WIDTH));
        let lines: Vec<_> = lines.collect();
        let legend_top = FILE_MARGIN + 2 * LINE_HEIGHT;
        let chart_top = legend_top + self.legend.len() * LINE_HEIGHT + top;
        let captions_top = chart_top + height + bottom + LINE_HEIGHT;
        let file_height = captions_top + lines.len() * LINE_HEIGHT + FILE_MARGIN;
        let file = html! {
            svg xmlns="http://www.w3.org/2000/svg" width=(FILE_WIDTH) height=(file_height)
                viewBox={ "0 0 " (FILE_WIDTH) " " (file_height) } color=(INK) fill=(INK)
                font-family="system-ui, sans-serif" font-size=(FONT_SIZE) {
                title { (Text(title)) }
                rect width="100%" height="100%" fill="white" {}
                text x=(FILE_MARGIN) y=(FILE_MARGIN + 14) font-size="17" font-weight="bold" {
                    (Text(title))
                }
                @for (row, (label, paint)) in self.legend.iter().enumerate() {
                    @let y = legend_top + row * LINE_HEIGHT;
                    circle cx=(FILE_MARGIN + 5) cy=(y) r="5" fill=(paint) {}
                    text x=(FILE_MARGIN + 16) y=(y + 4) { (Text(label)) }
                }
                svg x=(FILE_MARGIN + left) y=(chart_top) width=(width) height=(height)
                    overflow="visible" { (self.marks) }
                @for (row, line) in lines.iter().enumerate() {
                    text x=(FILE_MARGIN) y=(captions_top + row * LINE_HEIGHT + 12) opacity="0.7" {
                        (Text(line))
                    }
                }
            }
        };
        file.into_string() + "\n"
    }
}

/// A colour that shows on a light page and on a dark one.
impl Render for Paint {
    fn render_to(&self, out: &mut String) {
        const PLAYERS: [&str; 8] = [
            "#2a7ab9", "#e08a00", "#159a70", "#c8629b", "#d5532a", "#56b4e9", "#8a6fd1", "#8c8c3a",
        ];
        match self {
            Self::Plain => out.push_str("#4f8f76"),
            Self::Player(index) => out.push_str(PLAYERS[index % PLAYERS.len()]),
            Self::Set(colour) => out.push_str(&colour.to_string()),
        }
    }
}
