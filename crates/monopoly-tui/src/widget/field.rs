//! A line of text being typed.

use monopoly_core::Money;
use ratatui::style::Stylize;
use ratatui::text::Span;

use crate::Key;

/// What the arrow keys add to an amount, or take off it.
const STEP: i64 = 10;
/// Enough for any sum that the bank pays, and too few to overflow.
const MOST_DIGITS: usize = 17;

/// Text that starts as a suggestion, which the first letter typed replaces.
#[derive(Clone, Debug, Default)]
pub(crate) struct Field {
    text: String,
    is_suggestion: bool,
}

impl Field {
    pub(crate) fn suggesting(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_suggestion: true }
    }

    pub(crate) fn of_amount(amount: Money) -> Self {
        Self::suggesting(amount.get().to_string())
    }

    pub(crate) fn text(&self) -> &str {
        self.text.trim()
    }

    pub(crate) fn amount(&self) -> Money {
        Money::new(self.text.parse().unwrap_or(0))
    }

    /// Makes the next letter replace the text.
    pub(crate) fn select(&mut self) {
        self.is_suggestion = true;
    }

    /// Edits text of up to `longest` letters, and says whether it used `key`.
    pub(crate) fn type_text(&mut self, key: Key, longest: usize) -> bool {
        match key {
            Key::Char(letter) if !letter.is_control() => {
                if self.is_suggestion {
                    self.text.clear();
                }
                if self.text.chars().count() < longest {
                    self.text.push(letter);
                }
            }
            Key::Backspace if !self.is_suggestion => drop(self.text.pop()),
            Key::Backspace | Key::Delete => self.text.clear(),
            _ => return false,
        }
        self.is_suggestion = false;
        true
    }

    /// Edits an amount by digits or by the arrows, and says whether it used `key`.
    pub(crate) fn type_amount(&mut self, key: Key) -> bool {
        let change = match key {
            Key::Up | Key::Right => STEP,
            Key::Down | Key::Left => -STEP,
            Key::Char(letter) if !letter.is_ascii_digit() => return false,
            _ => return self.type_text(key, MOST_DIGITS),
        };
        *self = Self::of_amount((self.amount() + Money::new(change)).max(Money::ZERO));
        true
    }

    /// The text with a caret, or marked whole while it is a suggestion.
    pub(crate) fn span(&self) -> Span<'static> {
        if self.is_suggestion && !self.text.is_empty() {
            self.text.clone().reversed()
        } else {
            format!("{}_", self.text).bold()
        }
    }
}
