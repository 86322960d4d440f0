//! Files with a row of fields on each line.
//!
//! The separator, the meaning of a leading semicolon and the header are each decided once for the
//! whole file, so that one odd line is refused instead of being read in a way of its own.

use monopoly_text::{is_number, spelling};

use super::field::{Quotes, is_comment};
use super::row::Dialect;
use super::{Findings, Row, Source, Span};

/// How many lines are looked at to tell the separator.
const SAMPLE: usize = 300;
const MOST_ROWS: usize = 5000;
/// How many line ends a spreadsheet's quoted cell may hold.
const MOST_BREAKS_IN_A_CELL: usize = 8;

/// How to recognise the lines of one kind of file.
pub(crate) struct Format {
    /// Of two separators that fit equally well, the earlier is taken.
    pub(crate) separators: &'static [char],
    /// The most fields that a row has in a file without a header.
    pub(crate) most_fields: usize,
    pub(crate) is_header: fn(&Row) -> bool,
    /// Whether this is a row of data, with its columns in any order.
    pub(crate) is_data: fn(&Row) -> bool,
    /// Whether this is a row of data with its columns in the usual order.
    pub(crate) is_in_order: fn(&Row) -> bool,
    /// Whether this could be a row with a mistake in it, and so must not pass for a title.
    pub(crate) is_attempt: fn(&Row) -> bool,
    /// Whether a word is a value, as a number is.
    pub(crate) is_keyword: fn(&str) -> bool,
}

/// The rows of a file, and what stands above them.
pub(crate) struct Sheet {
    pub(crate) separator: char,
    pub(crate) titles: Vec<Row>,
    pub(crate) header: Option<Row>,
    pub(crate) rows: Vec<Row>,
}

impl Sheet {
    pub(crate) fn read(findings: &mut Findings<'_>, format: &Format) -> Self {
        let dialect = choose_dialect(findings.source, format);
        let mut lines = Vec::new();
        for line in split_lines(findings.source, dialect, format) {
            match line {
                _ if findings.is_full() => break,
                Ok(line) if lines.len() == MOST_ROWS => {
                    findings.error(&line.row.span, format!("a file has at most {MOST_ROWS} rows"));
                    break;
                }
                Ok(line) => lines.push(line),
                Err(quote) => findings
                    .error(&quote, "this quote is never closed")
                    .set_help("close it on this line, and write '' for a quote in the text"),
            }
        }
        let mut rows = without_comments(findings, lines, format);
        let header = header_among(&rows, format);
        let mut titles: Vec<Row> = rows.drain(..header.map_or(0, |at| at + 1)).collect();
        let header = titles.pop();
        if let Some(header) = &header {
            let is_repeat = |row: &Row| row.words().eq(header.words());
            let is_ruled_line = |row: &Row| row.words().all(|word| spelling::fold(word).is_empty());
            rows.retain(|row| !is_repeat(row) && !is_ruled_line(row));
        } else {
            rows = without_empty_columns(rows, format);
            let count = rows.iter().take_while(|row| is_title(findings, row, format)).count();
            titles = rows.drain(..count).collect();
        }
        Self { separator: dialect.separator, titles, header, rows }
    }
}

/// A line that has something in it.
struct Line {
    row: Row,
    start: Start,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Start {
    Plain,
    /// A comment mark that is not the separator.
    Comment,
    /// A semicolon in a file of semicolons: either a comment or an empty first field.
    Semicolon,
}

fn choose_dialect(source: &Source, format: &Format) -> Dialect {
    let sample = |dialect: Dialect| -> Vec<Row> {
        let lines = split_lines(source, dialect, format).take(MOST_ROWS).flatten();
        let is_sampled = |line: &Line| match line.start {
            Start::Semicolon => (format.is_data)(&line.row) || (format.is_header)(&line.row),
            start => start == Start::Plain,
        };
        lines.filter(is_sampled).map(|line| line.row).take(SAMPLE).collect()
    };
    let fit = |dialect: &Dialect| {
        let rows = sample(*dialect);
        // Splitting `60,00;20,00` at its commas leaves two numbers as well.
        let has_split_decimals = |row: &Row| row.filled().any(|it| it.text.starts_with("00;"));
        let data =
            rows.iter().filter(|row| is_data(row, format) && !has_split_decimals(row)).count();
        // Any header splits at its spaces, so that says nothing about the separator.
        let has_header = dialect.separator != ' ' && header_among(&rows, format).is_some();
        let fields = rows.iter().map(|row| row.fields.len()).sum::<usize>();
        if data > 0 { (true, has_header, data) } else { (false, has_header, fields) }
    };
    let dialects = format.separators.iter().map(|&it| Dialect::new(it, format.is_keyword));
    let mut dialect = dialects.rev().max_by_key(fit).unwrap_or(Dialect::new(',', |_| false));
    if dialect.separator == ';' {
        let rows = sample(dialect).into_iter().filter(format.is_data);
        dialect.restores_commas = is_from_a_spreadsheet(&rows.collect::<Vec<_>>());
    }
    dialect
}

/// A spreadsheet pads its rows to one width, counting the semicolons inside DOS quotes.
fn is_from_a_spreadsheet(rows: &[Row]) -> bool {
    let cells = |row: &Row| {
        let texts = row.fields.iter().filter(|field| field.quotes == Quotes::Single);
        row.width + texts.map(|field| field.text.matches(';').count()).sum::<usize>()
    };
    rows.iter().any(|row| row.width > row.fields.len())
        && rows.array_windows().all(|[above, below]| cells(above) == cells(below))
}

/// Each line of `source` with something in it, or the place of its quote that is never closed.
fn split_lines<'a>(
    source: &'a Source,
    dialect: Dialect,
    format: &'a Format,
) -> impl Iterator<Item = Result<Line, Span>> + 'a {
    let mut read_to = 0;
    source.lines().filter_map(move |(at, text)| {
        let start = start_of(text, dialect.separator);
        let has_fields = start == Start::Plain || text.contains(dialect.separator);
        if at < read_to || text.trim().is_empty() || !has_fields {
            return None;
        }
        let mut row =
            row_in_one_cell(text, at, dialect, format).map_or_else(|| dialect.split(text, at), Ok);
        if start == Start::Plain
            && let Err(quote) = &row
        {
            row = row_of_several_lines(source, at, quote, dialect).map_or(row, Ok);
        }
        match row {
            Ok(row) if row.fields.is_empty() => None,
            Ok(row) => {
                read_to = row.span.end;
                let start = if is_quoted_comment(&row, format) { Start::Comment } else { start };
                Some(Ok(Line { row, start }))
            }
            Err(quote) => (start == Start::Plain).then_some(Err(quote)),
        }
    })
}

fn start_of(line: &str, separator: char) -> Start {
    let line = line.trim_start();
    // `#` heads a column of numbers.
    let is_heading = line.strip_prefix('#').is_some_and(|rest| rest.starts_with(separator));
    if separator == ';' && line.starts_with(';') {
        Start::Semicolon
    } else if is_comment(line) && (!is_heading || separator == ' ') {
        Start::Comment
    } else {
        Start::Plain
    }
}

/// A spreadsheet may put a comment in quotes, or an empty column before it.
fn is_quoted_comment(row: &Row, format: &Format) -> bool {
    let Some(first) = row.filled().next().filter(|it| it.quotes != Quotes::Single) else {
        return false;
    };
    let is_row = match first.text.strip_prefix('#') {
        Some("") => (format.is_header)(row),
        Some(text) => text.starts_with(char::is_alphanumeric) && (format.is_data)(row),
        None => false,
    };
    is_comment(&first.text) && !is_row
}

/// A spreadsheet that held a whole row in one cell has saved it in quotes.
fn row_in_one_cell(line: &str, at: usize, dialect: Dialect, format: &Format) -> Option<Row> {
    let cell = line.strip_prefix('"')?.trim_end().strip_suffix('"')?;
    let row =
        dialect.split(cell, at + 1).ok().filter(|_| !cell.contains('"') && !is_comment(cell))?;
    ((format.is_data)(&row) || (format.is_header)(&row)).then_some(row)
}

/// The row that begins at `at`, if the open `quote` is a spreadsheet's and a later line closes it.
fn row_of_several_lines(source: &Source, at: usize, quote: &Span, dialect: Dialect) -> Option<Row> {
    let text = &source.text()[at..];
    let ends = text.match_indices('\n').map(|(end, _)| end).chain([text.len()]);
    let mut ends = ends.skip(1).take(MOST_BREAKS_IN_A_CELL);
    let is_double = source.text()[quote.start..].starts_with('"');
    is_double.then(|| ends.find_map(|end| dialect.split(&text[..end], at).ok()))?
}

fn is_data(row: &Row, format: &Format) -> bool {
    (format.is_data)(row) && !(format.is_header)(row)
}

fn without_comments(findings: &mut Findings<'_>, lines: Vec<Line>, format: &Format) -> Vec<Row> {
    let first_data = |start| lines.iter().find(|it| it.start == start && is_data(&it.row, format));
    let plain = first_data(Start::Plain);
    let is_first_column_empty = plain.is_none() && first_data(Start::Semicolon).is_some();
    let width = plain.map(|line| line.row.width);
    let has_header = lines.iter().any(|it| it.start == Start::Plain && (format.is_header)(&it.row));
    let source = findings.source;
    let is_row = |Line { row, start }: &Line| {
        let after_mark = source.text()[row.span.clone()].trim_start().get(1..).unwrap_or_default();
        match start {
            Start::Plain => true,
            Start::Semicolon if is_first_column_empty => {
                !after_mark.starts_with(' ') || (format.is_data)(row)
            }
            // A row that is commented out has one field more than the others.
            Start::Semicolon => {
                let has_values =
                    row.number_fields() > 0 || (format.is_header)(row) || (format.is_data)(row);
                let is_short_row = has_header && Some(row.width) < width && (format.is_data)(row);
                (Some(row.width) == width && has_values)
                    || is_short_row
                    || (format.is_in_order)(row)
            }
            Start::Comment => {
                let is_text = after_mark.starts_with(|c: char| c.is_ascii_digit())
                    && !is_number(row.text(0).get(1..).unwrap_or_default());
                if is_text && (format.is_data)(row) {
                    let warning = findings.warn(&row.span, "this line is read as a comment");
                    warning.set_help("if it is a row, put its first field in quotes");
                }
                false
            }
        }
    };
    lines.into_iter().filter(is_row).map(|line| line.row).collect()
}

/// The place of the header: the last one before the data.
fn header_among(rows: &[Row], format: &Format) -> Option<usize> {
    let first = rows.iter().position(format.is_header)?;
    let is_like_data =
        |row: &Row| (format.is_data)(row) && row.filled().count() >= rows[first].filled().count();
    let run = rows[first..].iter().take_while(|row| (format.is_header)(row)).count();
    (!rows[..first].iter().any(is_like_data)).then_some(first + run - 1)
}

/// `rows` without the empty columns that keep them from being in the usual order.
fn without_empty_columns(rows: Vec<Row>, format: &Format) -> Vec<Row> {
    let data = || rows.iter().filter(|row| (format.is_data)(row));
    let is_used = |&column: &usize| {
        let mut fields = data().filter_map(|row| row.fields.get(column));
        fields.any(|field| !field.text.is_empty() || field.quotes == Quotes::Single)
    };
    let extent = data().map(|row| row.fields.len()).max().unwrap_or(0);
    let used: Vec<Option<usize>> = (0..extent).filter(is_used).map(Some).collect();
    let leading = used.first().copied().flatten().unwrap_or(0);
    // In a row of the right length, an empty field is a missing value and not a spare column.
    let is_too_wide = extent - leading > format.most_fields;
    if is_too_wide && data().all(|row| (format.is_in_order)(&row.picked(&used))) {
        let narrowed =
            |row: &Row| if (format.is_data)(row) { row.picked(&used) } else { row.clone() };
        return rows.iter().map(narrowed).collect();
    }
    let in_order = |&count: &usize| {
        data().take(SAMPLE).filter(|row| (format.is_in_order)(&row.without_first(count))).count()
    };
    let count = (0..=leading).rev().max_by_key(in_order).unwrap_or(0);
    let is_indented = |row: &Row| (0..count).all(|column| row.text(column).is_empty());
    rows.into_iter()
        .map(|row| if is_indented(&row) { row.without_first(count) } else { row })
        .collect()
}

/// Whether `row` may be skipped, where it comes before the data of a file without a header.
fn is_title(findings: &mut Findings<'_>, row: &Row, format: &Format) -> bool {
    if is_dated_title(row) && !(format.is_data)(row) {
        return true;
    }
    let is_title = !(format.is_in_order)(row) && !(format.is_attempt)(row);
    if is_title && row.numbers() > 0 && row.fields.len() <= 2 {
        findings.warn(&row.span, "this line is read as a title, and skipped");
    }
    is_title
}

/// Whether `row` is some words and a year or a date, such as `Our board, 2026`.
fn is_dated_title(row: &Row) -> bool {
    let has_digit = |word: &&str| word.contains(|c: char| c.is_ascii_digit());
    let is_year = |digits: &str| digits.parse().is_ok_and(|year: u32| (1900..2100).contains(&year));
    let is_date = |word: &str| word.split(|c: char| !c.is_ascii_digit()).any(is_year);
    let numbered: Vec<&str> = row.words().filter(has_digit).collect();
    let has_text = row.words().any(|word| word.contains(char::is_alphabetic));
    has_text && row.filled().count() <= 3 && matches!(numbered[..], [only] if is_date(only))
}
