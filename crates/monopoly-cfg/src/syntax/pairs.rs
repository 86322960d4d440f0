//! Files with a key and its value on each line.

use monopoly_text::{backquoted, is_number, spelling};

use super::field::{COMMENT_MARKS, is_comment, starts_quoted};
use super::row::Dialect;
use super::{Field, Findings, Source, field_named, quote};

const SIGNS: [char; 2] = ['=', ':'];
/// What a spreadsheet puts between a key and its value, and after them.
const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// No key is longer than this, in bytes.
const LONGEST_KEY: usize = 80;
/// What a spreadsheet's header may call its two columns.
const HEADINGS: [(usize, &[&str]); 2] =
    [(0, &["key", "setting", "parameter", "option", "rule"]), (1, &["value"])];

/// A known key and its value.
pub(crate) struct Pair<K> {
    pub(crate) key: K,
    pub(crate) name: Field,
    pub(crate) value: Field,
}

/// Reads each `key = value`, `key: value` or `key value`. A key that `find` does not know gets a
/// warning with the help that `advise` gives, and so does one that is repeated. One slip from any
/// of the `names` is an error, since its author surely meant to set something.
pub(crate) fn pairs<K: Copy + PartialEq>(
    findings: &mut Findings<'_>,
    find: impl Fn(&str) -> Option<K>,
    names: &[&str],
    advise: impl Fn(&str) -> String,
) -> Vec<Pair<K>> {
    let source = findings.source;
    let mut pairs: Vec<Pair<K>> = Vec::new();
    let find = |name: &str| (!name.is_empty()).then(|| find(name)).flatten();
    let (is_first_column_empty, mut header) = (is_first_column_empty(source, find), None);
    for (start, whole) in source.lines().filter(|(_, line)| !line.is_empty()) {
        if findings.is_full() {
            break;
        }
        let is_row = is_first_column_empty && is_semicolon_row(after_empty_cells(whole), find);
        let line = if is_row || !is_comment(whole) { after_empty_cells(whole) } else { "" };
        let may_be_header = header.is_none() && pairs.is_empty();
        if may_be_header && let Some(found) = Header::of(whole) {
            header = Some(found);
            continue;
        }
        let cells = header.as_ref().and_then(|header| header.cells(whole, start, find));
        if cells.is_none() && says_nothing(line) {
            continue;
        }
        let (key, name, value) = cells.unwrap_or_else(|| {
            let ((key, length), start) = (split_key(line, find), start + whole.len() - line.len());
            (key, Field::bare(&line[..length], start), value(line, start, length))
        });
        let Some(key) = key else {
            let message = format!("there is no key {}", backquoted(&name.text));
            match meant_key(&name, &value, names) {
                Some(meant) => {
                    findings
                        .error(&name.span, message)
                        .set_help(format!("did you mean `{meant}`?"));
                }
                None => findings
                    .warn(&name.span, message + "; the line is ignored")
                    .set_help(advise(&name.text)),
            }
            continue;
        };
        if let Some(earlier) = pairs.iter().rfind(|pair| pair.key == key) {
            let (name_text, line) = (backquoted(&name.text), source.line_of(&earlier.name.span));
            let message = format!("{name_text} is also set on line {line}; this later value holds");
            findings.warn(&name.span, message);
        }
        pairs.push(Pair { key, name, value });
    }
    pairs
}

/// The one of `names` that is a slip away from `name`, unless the line has no value, as a title has
/// none. Without a sign between them, the value is still the last word of `name`.
fn meant_key<'a>(name: &Field, value: &Field, names: &[&'a str]) -> Option<&'a str> {
    let is_value = |word: &str| is_number(word) || spelling::flag(word).is_some();
    let key = match without_comment(&name.text).trim_end().rsplit_once(' ') {
        Some((key, last)) if is_value(last) && value.text.is_empty() => key,
        _ if value.text.is_empty() => return None,
        _ => &name.text,
    };
    names.iter().copied().find(|known| spelling::is_one_slip_from(key, known))
}

/// The columns that a spreadsheet's header gives to the keys and their values.
struct Header {
    dialect: Dialect,
    key: usize,
    value: usize,
    width: usize,
}

impl Header {
    fn of(line: &str) -> Option<Self> {
        if is_comment(after_empty_cells(line)) || !spelling::fold(line).contains("value") {
            return None;
        }
        SEPARATORS.into_iter().chain(SIGNS).chain([' ']).find_map(|separator| {
            let dialect = Dialect::new(separator);
            let line = Some(line).filter(|line| separator == ';' || !is_comment(line))?;
            let row = dialect.split(line, 0).ok()?;
            let column = |wanted| {
                row.fields
                    .iter()
                    .position(|field| field_named(&field.text, &HEADINGS) == Some(wanted))
            };
            let (key, value) = (column(0)?, column(1)?);
            Some(Self { dialect, key, value, width: row.fields.len() })
        })
    }

    /// The key, its name and its value, if `line` has a known key in the right column.
    fn cells<K>(
        &self,
        line: &str,
        start: usize,
        find: impl Fn(&str) -> Option<K>,
    ) -> Option<(Option<K>, Field, Field)> {
        let is_sheet = SEPARATORS.contains(&self.dialect.separator);
        // A row that is too long may hold `2,000` without quotes, which the usual reading takes.
        let row = self.dialect.split(line, start).ok();
        let row = row.filter(|row| is_sheet && row.fields.len() <= self.width)?;
        let is_commented_out = row.filled().next().is_some_and(|first| is_comment(&first.text));
        let key = find(row.text(self.key)).filter(|_| !is_commented_out)?;
        Some((Some(key), row.field(self.key), row.field(self.value)))
    }
}

/// Whether this is a sheet of semicolons with an empty first column, whose rows look like comments.
/// If any row of semicolons starts with its key, then the others really are comments.
fn is_first_column_empty<K>(source: &Source, find: impl Fn(&str) -> Option<K>) -> bool {
    !source.lines().any(|(_, line)| is_semicolon_row(line, &find))
}

/// Whether `line` starts with a known key, and a semicolon after it.
fn is_semicolon_row<K>(line: &str, find: impl Fn(&str) -> Option<K>) -> bool {
    line.split_once(';').is_some_and(|(first, rest)| {
        let is_key = |text: &str| !text.contains(SIGNS[0]) && find(text).is_some();
        let has_value = !rest.trim_matches([';', ' ']).is_empty();
        !first.starts_with([' ', '#']) && has_value && first.len() <= LONGEST_KEY && is_key(first)
    })
}

/// `line` without the empty cells that a spreadsheet put before the key.
fn after_empty_cells(mut line: &str) -> &str {
    while let Some(rest) = line.strip_prefix("\"\"").unwrap_or(line).strip_prefix(SEPARATORS) {
        line = rest;
    }
    line
}

/// Whether `line` is blank, a comment or a section's name.
fn says_nothing(line: &str) -> bool {
    let line = line.trim_matches(|c: char| c.is_whitespace() || c == ',' || c == '"');
    line.is_empty()
        || is_comment(line)
        || (line.starts_with('[') && line.ends_with(']') && !line.contains(SIGNS))
}

/// The key that `line` starts with, and the length of its name.
fn split_key<K>(line: &str, find: impl Fn(&str) -> Option<K>) -> (Option<K>, usize) {
    let indent = line.len() - line.trim_start().len();
    let is_end = |c: char| SIGNS.contains(&c) || SEPARATORS.contains(&c);
    let end = line[indent..].find(is_end).map_or(line.len(), |length| indent + length);
    if line[end..].starts_with(SIGNS) {
        return (find(&line[..end]), end);
    }
    // No sign ends the key, so take the longest run of leading words that is a known key.
    let head = &line[..line.floor_char_boundary(end.min(indent + LONGEST_KEY))];
    let ends = head.match_indices(char::is_whitespace).map(|(at, _)| at).chain([head.len()]);
    let last_word_counts = |&at: &usize| {
        head[..at].rsplit(char::is_whitespace).next().is_some_and(|w| !spelling::fold(w).is_empty())
    };
    let known = ends.filter(last_word_counts).rev().find_map(|at| Some((find(&head[..at])?, at)));
    known.map_or((None, end), |(key, length)| (Some(key), length))
}

fn value(line: &str, start: usize, key_length: usize) -> Field {
    let mut rest = line[key_length..].trim_start();
    rest = rest.strip_prefix(':').unwrap_or(rest);
    // A key in quotes may have the colon of the manual's label inside them.
    rest =
        rest.strip_prefix('"').filter(|r| r.starts_with(SEPARATORS)).unwrap_or(rest).trim_start();
    rest = rest.strip_prefix('=').unwrap_or_else(|| after_empty_cells(rest)).trim_start();
    let at = start + line.len() - rest.len();
    let is_filler = |c: char| c.is_whitespace() || SEPARATORS.contains(&c);
    let can_end = |after: &str| {
        let after = after.trim_start_matches(|c: char| c.is_whitespace() || c == ',' || c == '"');
        after.is_empty() || after.starts_with(COMMENT_MARKS)
    };
    let quoted = starts_quoted(rest).then(|| Field::quoted(rest, at, can_end, &SEPARATORS));
    quoted.flatten().unwrap_or_else(|| {
        let text = without_comment(rest).trim_end_matches(is_filler);
        // A spreadsheet puts quotes round a whole line that has some, or has a comma.
        let unquoted = text.strip_suffix('"').filter(|_| line.starts_with('"'));
        Field::bare(unquoted.unwrap_or(text), at)
    })
}

/// `text` up to any comment. Neither `Player #1` nor `4;5;6` has one.
fn without_comment(text: &str) -> &str {
    let mut marks = text.match_indices(COMMENT_MARKS).map(|(at, _)| at).enumerate();
    let comment = marks.find(|&(nth, at)| {
        let (before, after) = (&text[..at], &text[at + 1..]);
        let follows_value = nth == 0 && (is_number(before) || spelling::flag(before).is_some());
        let stands_apart = before.ends_with(char::is_whitespace) || follows_value;
        stands_apart && !after.starts_with(|c: char| c.is_ascii_digit())
    });
    comment.map_or(text, |(_, at)| &text[..at])
}

/// `text` as a value that reads back unchanged.
pub(crate) fn quote_if_needed(text: &str) -> String {
    let is_plain = !text.is_empty() && !starts_quoted(text) && !text.contains([',', ';', '#', '"']);
    if is_plain { text.to_owned() } else { quote(text) }
}
