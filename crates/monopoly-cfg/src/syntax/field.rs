//! One value from a file, and the quotes that it may come in.

use monopoly_text::printable;

use super::Span;

const SINGLE_QUOTES: [char; 4] = ['\'', '‘', '’', '‚'];
const DOUBLE_QUOTES: [char; 4] = ['"', '“', '”', '„'];
pub(super) const COMMENT_MARKS: [char; 2] = [';', '#'];

/// A value without its quotes and the space around it, and where it stands with its quotes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub(crate) text: String,
    pub(crate) span: Span,
    pub(crate) is_quoted: bool,
}

impl Field {
    /// `text` as it stands at `start`.
    pub(crate) fn bare(text: &str, start: usize) -> Self {
        let start = start + text.trim_end().len() - text.trim().len();
        let text = text.trim();
        Self { text: printable(text), span: start..start + text.len(), is_quoted: false }
    }

    /// The quoted field that `text` begins with, unless the quote is never closed.
    ///
    /// A quote closes the field where `can_end` allows what follows it. Any other stands for
    /// itself, as people forget to double them, unless it looks like the start of the next field.
    pub(super) fn quoted(
        text: &str,
        start: usize,
        can_end: impl Fn(&str) -> bool,
        separators: &[char],
    ) -> Option<Self> {
        let opener = text.chars().next()?;
        let family = if SINGLE_QUOTES.contains(&opener) { SINGLE_QUOTES } else { DOUBLE_QUOTES };
        let quotes = if opener.is_ascii() { &family[..1] } else { &family[..] };
        let (mut inside, mut rest) = (String::new(), &text[opener.len_utf8()..]);
        loop {
            let (before, after) = rest.split_once(quotes)?;
            inside.push_str(before);
            rest = match after.strip_prefix(quotes) {
                Some(after_double) => after_double,
                None if can_end(after) => {
                    let span = start..start + text.len() - after.len();
                    let inside = if opener == '"' { unwrapped(&inside) } else { inside };
                    return Some(Self { text: printable(inside.trim()), span, is_quoted: true });
                }
                None if before.trim_end_matches(' ').ends_with(separators) => return None,
                None => after,
            };
            inside.push(family[0]);
        }
    }
}

/// A spreadsheet takes the DOS quotes for part of the text, and puts its own around them.
fn unwrapped(text: &str) -> String {
    let inside = text.trim().strip_prefix('\'').and_then(|text| text.strip_suffix('\''));
    inside.map_or_else(|| text.to_owned(), |inside| inside.replace("''", "'"))
}

/// Whether `text` begins with a comment. What a spreadsheet saves for a failed formula is none.
pub(super) fn is_comment(text: &str) -> bool {
    const FAILED: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    let text = text.trim_start();
    text.starts_with(COMMENT_MARKS) && !FAILED.iter().any(|cell| text.starts_with(cell))
}

pub(super) fn starts_quoted(text: &str) -> bool {
    text.starts_with(SINGLE_QUOTES) || text.starts_with(DOUBLE_QUOTES)
}

/// `text` in the quotes of the DOS files.
pub(crate) fn quote(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}
