//! Making numbers, and a user's text, fit to show.

use std::fmt::Display;

use crate::spelling;

/// The most characters of a file's text that a message repeats.
const LONGEST_QUOTATION: usize = 40;
/// The most characters in a currency sign.
pub const LONGEST_CURRENCY: usize = 4;

/// Whether `c` could move the cursor, or change the direction of the text that follows.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` on one line and safe for a terminal: a tab or a line end becomes a space, and any other
/// control character becomes `�`.
pub fn printable(text: &str) -> String {
    let shown = |c| match c {
        '\t' | '\n' => ' ',
        _ if is_unprintable(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(shown).collect()
}

/// `text` as a message repeats it.
pub fn backquoted(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTATION) {
        _ if text.is_empty() => "nothing".into(),
        Some((end, _)) => format!("`{}...`", printable(&text[..end])),
        None => format!("`{}`", printable(text)),
    }
}

/// The likeliest of `choices` to have been meant by `typed`, or else all of them.
pub fn suggestion(typed: &str, choices: &[&str]) -> String {
    match spelling::nearest(typed, choices.iter().copied()) {
        Some(choice) => format!("did you mean `{choice}`?"),
        None => format!("the choices are {}", choices.join(", ")),
    }
}

/// Reads a currency sign, which may be empty.
///
/// # Errors
/// A message, if it has more than four characters.
pub fn currency_sign(text: &str) -> Result<String, String> {
    let sign = printable(text.trim());
    if sign.chars().count() > LONGEST_CURRENCY {
        let sign = backquoted(&sign);
        return Err(format!(
            "`currency` takes a sign of up to {LONGEST_CURRENCY} characters, not {sign}"
        ));
    }
    Ok(sign)
}

/// A whole number with commas between its thousands: `12,345`.
pub fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    let sign = usize::from(text.starts_with('-'));
    let mut end = text.len();
    while end > sign + 3 {
        end -= 3;
        text.insert(end, ',');
    }
    text
}

/// A `share` from 0 to 1 as a percentage with that many `decimals`: `38.7%`.
pub fn percent(share: f64, decimals: usize) -> String {
    format!("{:.decimals$}%", share * 100.0)
}
