//! Files with a key and its value on each line.

use monopoly_text::{backquoted, is_number, spelling};

use super::field::{COMMENT_MARKS, is_comment, starts_quoted};
use super::{Field, Findings, quote};

const SIGNS: [char; 2] = ['=', ':'];
/// What a spreadsheet puts between a key and its value, and after them.
const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// No key is longer than this, in bytes.
const LONGEST_KEY: usize = 80;
/// The header rows that a spreadsheet may have, folded.
const HEADERS: [&str; 3] = ["keyvalue", "settingvalue", "parametervalue"];

/// A known key and its value.
pub(crate) struct Pair<K> {
    pub(crate) key: K,
    pub(crate) name: Field,
    pub(crate) value: Field,
}

/// Reads each `key = value`, `key: value` or `key value`. A key that `find` does not know gets a
/// warning with the help that `advise` gives, and so does one that is repeated.
pub(crate) fn pairs<K: Copy + PartialEq>(
    findings: &mut Findings<'_>,
    find: impl Fn(&str) -> Option<K>,
    advise: impl Fn(&str) -> String,
) -> Vec<Pair<K>> {
    let source = findings.source;
    let mut pairs: Vec<Pair<K>> = Vec::new();
    for (start, line) in source.lines().filter(|(_, line)| !says_nothing(line)) {
        if findings.is_full() {
            break;
        }
        let (key, length) = split_key(line, &find);
        let name = Field::bare(&line[..length], start);
        let Some(key) = key else {
            let message =
                format!("there is no key {}; the line is ignored", backquoted(&name.text));
            findings.warn(&name.span, message).set_help(advise(&name.text));
            continue;
        };
        if let Some(earlier) = pairs.iter().rfind(|pair| pair.key == key) {
            let (name_text, line) = (backquoted(&name.text), source.line_of(&earlier.name.span));
            let message = format!("{name_text} is also set on line {line}; this later value holds");
            findings.warn(&name.span, message);
        }
        pairs.push(Pair { key, name, value: value(line, start, length) });
    }
    pairs
}

/// Whether `line` is blank, a comment, a section's name or a header row.
fn says_nothing(line: &str) -> bool {
    let line = line.trim_matches(|c: char| c.is_whitespace() || c == ',' || c == '"');
    line.is_empty()
        || is_comment(line)
        || (line.starts_with('[') && line.ends_with(']') && !line.contains(SIGNS))
        || HEADERS.contains(&spelling::fold(line).as_str())
}

/// The key that `line` starts with, and the length of its name.
fn split_key<K>(line: &str, find: impl Fn(&str) -> Option<K>) -> (Option<K>, usize) {
    let indent = line.len() - line.trim_start().len();
    let is_end = |c: char| SIGNS.contains(&c) || SEPARATORS.contains(&c);
    let end = line[indent..].find(is_end).map_or(line.len(), |length| indent + length);
    if line[end..].starts_with(SIGNS) {
        return (find(&line[..end]), end);
    }
    // Nothing marks the end of the key, so it is the longest run of words that is one.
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
    rest = rest.strip_prefix(['=', ',', ';']).unwrap_or(rest).trim_start();
    let at = start + line.len() - rest.len();
    let is_filler = |c: char| c.is_whitespace() || SEPARATORS.contains(&c);
    let can_end = |after: &str| {
        let after = after.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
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
