//! Fitting text to columns, by the width that a terminal gives it.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::WordSeparator;
use textwrap::core::{Fragment, Word, break_words};
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub(crate) fn width(text: &str) -> usize {
    text.width()
}

/// `text` in exactly that many columns: padded, or cut short with an ellipsis.
pub(crate) fn fit(text: &str, columns: usize) -> String {
    let mut fitted = match columns.checked_sub(1) {
        _ if text.width() <= columns => text.to_owned(),
        Some(room) => format!("{}…", cut(text, room)),
        None => String::new(),
    };
    fitted.extend(std::iter::repeat_n(' ', columns.saturating_sub(fitted.width())));
    fitted
}

/// `left` and `right` at the two ends of that many columns. If need be, `left` is cut short.
pub(crate) fn spread(left: &str, right: &str, columns: usize) -> String {
    let room = columns.saturating_sub(right.width() + 1);
    fit(&format!("{} {right}", fit(left, room)), columns)
}

/// Breaks `line` between words into rows of that many columns, the later ones indented. A word
/// that is too long for a row, such as a path, is broken too.
pub(crate) fn wrap(line: &Line<'_>, columns: usize, indent: usize) -> Vec<Line<'static>> {
    let later_columns = columns.saturating_sub(indent).max(2);
    let mut words = Vec::new();
    for span in &line.spans {
        let pieces =
            break_words(WordSeparator::AsciiSpace.find_words(&span.content), later_columns);
        words.extend(pieces.into_iter().map(|word| StyledWord { word, style: span.style }));
    }
    let rows = wrap_first_fit(&words, &[columns as f64, later_columns as f64]);
    let row = |(index, words): (usize, &[StyledWord<'_>])| {
        let margin = Span::raw(" ".repeat(if index == 0 { 0 } else { indent }));
        let spans = [margin].into_iter().chain(words.iter().map(StyledWord::span));
        spans.collect::<Line>().style(line.style)
    };
    rows.into_iter().enumerate().map(row).collect()
}

/// A word that keeps its style while textwrap arranges it.
#[derive(Debug)]
struct StyledWord<'a> {
    word: Word<'a>,
    style: Style,
}

impl StyledWord<'_> {
    fn span(&self) -> Span<'static> {
        Span::styled([self.word.word, self.word.whitespace].concat(), self.style)
    }
}

impl Fragment for StyledWord<'_> {
    fn width(&self) -> f64 {
        Fragment::width(&self.word)
    }

    fn whitespace_width(&self) -> f64 {
        self.word.whitespace_width()
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

/// Lays `items` side by side in rows of that many columns, and never breaks one.
pub(crate) fn flow<'t>(items: impl IntoIterator<Item = Line<'t>>, columns: usize) -> Vec<Line<'t>> {
    const GAP: &str = "  ";
    let mut rows: Vec<Line> = Vec::new();
    for item in items {
        match rows.last_mut().filter(|row| row.width() + GAP.len() + item.width() <= columns) {
            Some(row) => row.spans.extend([Span::raw(GAP)].into_iter().chain(item.spans)),
            None => rows.push(item),
        }
    }
    rows
}

/// As much of `text` as fits in that many columns.
pub(crate) fn cut(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let overflows = |&(_, letter): &(usize, char)| {
        used += letter.width().unwrap_or(0);
        used > columns
    };
    text.char_indices().find(overflows).map_or(text, |(at, _)| text[..at].trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_letters_count_twice() {
        assert_eq!(fit("銀座通り", 6), "銀座… ");
        assert_eq!(fit("銀座", 6), "銀座  ");
    }

    #[test]
    fn a_price_outlasts_its_name() {
        assert_eq!(spread("Northumberland Avenue", "80", 12), "Northumb… 80");
    }

    #[test]
    fn rows_break_between_words_and_within_one_too_long_for_any() {
        let rows = wrap(&Line::from("saved as /a/long/path"), 9, 1);
        let rows: Vec<String> = rows.iter().map(ToString::to_string).collect();
        assert_eq!(rows, ["saved as ", " /a/long/", " path"]);
    }
}
