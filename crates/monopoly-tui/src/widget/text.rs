//! Fitting text to columns, by the width that a terminal gives it.

use ratatui::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub(crate) fn width(text: &str) -> usize {
    text.width()
}

/// `text` in exactly that many columns: padded, or cut short with an ellipsis.
pub(crate) fn fit(text: &str, columns: usize) -> String {
    let mut fitted = match columns.checked_sub(1) {
        _ if text.width() <= columns => text.to_owned(),
        Some(room) => format!("{}…", text[..length_within(text, room)].trim_end()),
        None => String::new(),
    };
    fitted.extend(std::iter::repeat_n(' ', columns.saturating_sub(fitted.width())));
    fitted
}

/// `left` and `right` at the two ends of that many columns. It is `left` that gives way.
pub(crate) fn spread(left: &str, right: &str, columns: usize) -> String {
    let room = columns.saturating_sub(right.width() + 1);
    fit(&format!("{} {right}", fit(left, room)), columns)
}

/// Breaks `line` between words into rows of that many columns, the later ones indented.
pub(crate) fn wrap(line: &Line<'_>, columns: usize, indent: usize) -> Vec<Line<'static>> {
    let row = |start: usize| Line::from(" ".repeat(start)).style(line.style);
    let (mut rows, mut current, mut used) = (Vec::new(), row(0), 0);
    let longest = columns.saturating_sub(indent).max(2);
    for span in &line.spans {
        for word in span.content.split_inclusive(' ').flat_map(|word| pieces(word, longest)) {
            if used > indent && used + word.trim_end().width() > columns {
                rows.push(std::mem::replace(&mut current, row(indent)));
                used = indent;
            }
            used += word.width();
            current.push_span(Span::styled(word.to_owned(), span.style));
        }
    }
    rows.push(current);
    rows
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

/// A word that is too long for a row, such as a path, in pieces that are not.
fn pieces(mut word: &str, columns: usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let fits = word.trim_end().width() <= columns;
        let end = if fits { word.len() } else { length_within(word, columns) };
        let piece;
        (piece, word) = word.split_at(end);
        (!piece.is_empty()).then_some(piece)
    })
}

/// The length in bytes of as much of `text` as fits.
fn length_within(text: &str, columns: usize) -> usize {
    let mut used = 0;
    let overflows = |&(_, letter): &(usize, char)| {
        used += letter.width().unwrap_or(0);
        used > columns
    };
    text.char_indices().find(overflows).map_or(text.len(), |(at, _)| at)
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
