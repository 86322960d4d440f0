//! Files with a row of fields on each line.

use std::ops::Range;

use monopoly_text::is_number;

use super::field::{COMMENT_MARKS, is_comment, starts_quoted};
use super::{Field, Findings, Span};

const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// How many lines, and how many fields of each, are looked at to tell the separator.
const SAMPLE: usize = 200;

/// What a kind of file has on each line.
pub(crate) struct Layout {
    /// The fields of free text, in which `;` and `#` start no comment.
    pub(crate) text_fields: Range<usize>,
    /// Whether this is certainly a row of data. The right separator gives the most of these.
    pub(crate) is_row: fn(&Row) -> bool,
    /// Whether this could be a row with a mistake in it, and so must not pass for a heading.
    pub(crate) is_attempt: fn(&Row) -> bool,
}

/// A line's fields, without the empty ones at its end.
pub(crate) struct Row {
    pub(crate) fields: Vec<Field>,
    pub(crate) span: Span,
    /// How many fields it had with the empty ones.
    pub(crate) width: usize,
    pub(crate) separator: char,
}

/// The rows of a file, and the titles and headers that came before them.
#[derive(Default)]
pub(crate) struct Rows {
    pub(crate) headings: Vec<Row>,
    pub(crate) data: Vec<Row>,
}

impl Row {
    /// The field at `index`, which is empty if the row stops short of it.
    pub(crate) fn field(&self, index: usize) -> Field {
        self.fields.get(index).cloned().unwrap_or_else(|| Field::bare("", self.span.end))
    }

    pub(crate) fn text(&self, index: usize) -> &str {
        self.fields.get(index).map_or("", |field| &field.text)
    }

    /// How many numbers stand in it, whatever separates them.
    pub(crate) fn numbers(&self) -> usize {
        let is_gap = |c: char| c.is_whitespace() || c == '|' || SEPARATORS.contains(&c);
        let words = self.fields.iter().flat_map(|field| field.text.split(is_gap));
        words.filter(|word| is_number(word)).count()
    }
}

/// Reads every row, with the separator that suits the file best.
pub(crate) fn rows(findings: &mut Findings<'_>, layout: &Layout) -> Rows {
    let source = findings.source;
    let lines = || source.lines().filter(|(_, line)| !line.trim().is_empty());
    let fit = |separator: &char| {
        let lines = lines().filter(|(_, line)| !is_comment(line)).take(SAMPLE);
        let rows = lines.filter_map(|(start, line)| row(line, start, *separator, layout).ok());
        let fits = rows.map(|row| (usize::from((layout.is_row)(&row)), row.width.min(SAMPLE)));
        fits.fold((0, 0), |sum, fit| (sum.0 + fit.0, sum.1 + fit.1))
    };
    let separator = SEPARATORS.into_iter().rev().max_by_key(fit).unwrap_or(SEPARATORS[0]);
    let mut rows = Rows::default();
    for (start, line) in lines() {
        match row(line, start, separator, layout) {
            _ if findings.is_full() => break,
            Ok(row) => rows.sort(row, line, findings, layout),
            Err(_) if is_comment(line) => {}
            Err(quote) => findings
                .error(&quote, "this quote is never closed")
                .set_help("close it on this line, and write '' for a quote in the text"),
        }
    }
    rows
}

impl Rows {
    fn sort(&mut self, row: Row, line: &str, findings: &mut Findings<'_>, layout: &Layout) {
        let is_row = (layout.is_row)(&row);
        // Between semicolons, a row whose first field is empty begins as a comment does.
        let only_looks_like_comment = is_row && row.text(0).is_empty();
        let is_quoted_comment = !is_row && is_comment(row.text(0));
        if row.fields.is_empty() || is_quoted_comment {
            return;
        }
        if is_comment(line) && !only_looks_like_comment {
            if is_row && line.trim_start()[1..].starts_with(|c: char| c.is_ascii_digit()) {
                let warning = findings.warn(&row.span, "this line is read as a comment");
                warning.set_help("if it is a row, put its first field in quotes");
            }
        } else if is_row || !self.data.is_empty() || (layout.is_attempt)(&row) {
            self.data.push(row);
        } else {
            if row.numbers() > 0 && row.fields.len() <= 2 || row.text(0).is_empty() {
                findings.warn(&row.span, "this line is read as a title, and skipped");
            }
            self.headings.push(row);
        }
    }
}

/// As [`split`], but a spreadsheet that held a whole row in one cell has saved it in quotes.
fn row(line: &str, start: usize, separator: char, layout: &Layout) -> Result<Row, Span> {
    let cell = line.strip_prefix('"').and_then(|rest| rest.trim_end().strip_suffix('"'));
    let cell = cell.filter(|cell| !cell.contains('"') && !is_comment(cell));
    let inside = cell.and_then(|cell| split(cell, start + 1, separator, layout).ok());
    inside.filter(layout.is_row).map_or_else(|| split(line, start, separator, layout), Ok)
}

/// The fields of `line`, or the place of a quote that is never closed.
fn split(line: &str, start: usize, separator: char, layout: &Layout) -> Result<Row, Span> {
    let is_space = |c: char| c.is_whitespace() && c != separator;
    let is_end = |text: &str| text.starts_with(separator) || is_comment(text);
    let (mut fields, mut rest, end) = (Vec::new(), line, start + line.len());
    loop {
        rest = rest.trim_start_matches(is_space);
        let at = end - rest.len();
        let is_text = layout.text_fields.contains(&fields.len());
        let mut field = if starts_quoted(rest) {
            let can_end = |after: &str| {
                let after = after.trim_start_matches(is_space);
                after.is_empty() || after.starts_with(separator) || (!is_text && is_end(after))
            };
            Field::quoted(rest, at, can_end, &[separator]).ok_or(at..at + 1)?
        } else {
            let mut marks = rest
                .match_indices(|c| c == separator || COMMENT_MARKS.contains(&c))
                .map(|(at, _)| at);
            let length = match is_text {
                true => rest.find(separator),
                false => marks.find(|&at| is_end(&rest[at..])),
            };
            Field::bare(&rest[..length.unwrap_or(rest.len())], at)
        };
        if !rest.starts_with('\'') {
            // A quote stays doubled when someone only changes the quotes around it.
            field.text = field.text.replace("''", "'");
        }
        let after = line[field.span.end - start..].trim_start_matches(is_space);
        fields.push(field);
        let Some(next) = after.strip_prefix(separator) else { break };
        rest = next;
    }
    let width = fields.len();
    fields.truncate(fields.iter().rposition(|field| !field.text.is_empty()).map_or(0, |i| i + 1));
    let span = start..fields.last().map_or(start, |last| last.span.end);
    Ok(Row { fields, span, width, separator })
}

/// The parts of `field` between the characters that `is_gap` picks, without the empty ones.
pub(crate) fn split_at(field: &Field, is_gap: impl Fn(char) -> bool) -> Vec<Field> {
    let (mut parts, mut at) = (Vec::new(), field.span.start);
    for piece in field.text.split_inclusive(&is_gap) {
        let mut part = Field::bare(piece.trim_end_matches(&is_gap), at);
        if field.is_quoted {
            part.span = field.span.clone();
        }
        parts.extend(Some(part).filter(|part| !part.text.is_empty()));
        at += piece.len();
    }
    parts
}
