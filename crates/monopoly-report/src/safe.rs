//! Keeping users' text as text, wherever it is shown.

use std::borrow::Cow;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Whether `character` would steer a terminal, break a line or reorder the text around it.
pub(crate) fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` on one line for a terminal: a tab or a line end is a space, and any other control is `�`.
pub fn text(text: &str) -> Cow<'_, str> {
    if text.contains(is_control) { monopoly_text::printable(text).into() } else { text.into() }
}

/// `field` as [`text`], behind an apostrophe if a spreadsheet would take it for a formula.
pub fn csv(field: &str) -> Cow<'_, str> {
    let field = text(field);
    if field.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{field}").into()
    } else {
        field
    }
}

/// As [`csv`], for a `field` that may be a negative number.
pub(crate) fn csv_value(field: &str) -> Cow<'_, str> {
    if field.parse().is_ok_and(f64::is_finite) { field.into() } else { csv(field) }
}

/// Whether CSV keeps a spreadsheet from running its text as formulas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    /// For a file, which anyone may open: as [`csv()`].
    On,
    /// For a data frame, which runs nothing: as [`text`].
    Off,
}

impl Guard {
    pub(crate) fn applied(self, field: &str) -> Cow<'_, str> {
        if self == Self::On { csv(field) } else { text(field) }
    }
}

/// `words` as [`text`], cut or padded to exactly `width` columns of a terminal.
pub fn fitted(words: &str, width: usize) -> String {
    let mut fitted = String::new();
    for character in text(words).chars() {
        if fitted.width() + character.width().unwrap_or(0) > width {
            break;
        }
        fitted.push(character);
    }
    let padding = " ".repeat(width.saturating_sub(fitted.width()));
    fitted + &padding
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_never_survive() {
        assert_eq!(text("Café\t£\u{1b}[2J\u{9b}\u{202e}"), "Café £�[2J��");
    }

    #[test]
    fn a_formula_becomes_text() {
        for formula in ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1"] {
            assert!(csv(formula).starts_with('\''), "{formula:?}");
        }
        assert_eq!(csv("King's Cross = 200"), "King's Cross = 200");
    }

    #[test]
    fn fitting_counts_columns_not_characters() {
        assert_eq!(fitted("Go", 4), "Go  ");
        assert_eq!(fitted("東京駅", 5), "東京 ");
    }
}
