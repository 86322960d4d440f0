//! A line of text being typed.

use monopoly_core::Money;
use monopoly_session::Message;
use ratatui::style::Stylize;
use ratatui::text::Span;

use crate::Key;

/// What the arrow keys add to an amount, or take off it.
const STEP: i64 = 10;
/// Enough for any sum that the bank pays, and too few to overflow.
const MOST_DIGITS: usize = 17;

/// Text or an amount. It starts as a suggestion, which the first letter typed replaces.
#[derive(Clone, Debug)]
pub(crate) struct Field {
    text: String,
    is_suggestion: bool,
    content: Content,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Content {
    Text {
        longest: usize,
    },
    /// Digits. The arrows change it by `step`, up to `most`.
    Number {
        step: i64,
        most: i64,
    },
}

impl Field {
    /// Takes up to `longest` letters.
    pub(crate) fn of_text(suggestion: impl Into<String>, longest: usize) -> Self {
        Self { text: suggestion.into(), is_suggestion: true, content: Content::Text { longest } }
    }

    /// Takes digits, and the arrows change it.
    pub(crate) fn of_amount(amount: Money) -> Self {
        Self::of_number(amount.get(), STEP, i64::MAX)
    }

    /// As [`Field::of_amount`], for a number of things.
    pub(crate) fn of_count(count: u32, most: u32) -> Self {
        Self::of_number(count.into(), 1, most.into())
    }

    fn of_number(number: i64, step: i64, most: i64) -> Self {
        Self {
            text: number.to_string(),
            is_suggestion: true,
            content: Content::Number { step, most },
        }
    }

    pub(crate) fn text(&self) -> &str {
        self.text.trim()
    }

    pub(crate) fn amount(&self) -> Money {
        Money::new(self.number())
    }

    pub(crate) fn number(&self) -> i64 {
        self.text.parse().unwrap_or(0)
    }

    /// Makes the next letter replace the text.
    pub(crate) fn select(&mut self) {
        self.is_suggestion = true;
    }

    /// Edits it, and says whether it used `key`.
    pub(crate) fn handle_key(&mut self, key: Key) -> bool {
        match (key, self.content) {
            (Key::Up | Key::Right, Content::Number { step, most }) => {
                *self = Self::of_number((self.number() + step).min(most), step, most);
            }
            (Key::Down | Key::Left, Content::Number { step, most }) => {
                *self = Self::of_number((self.number() - step).max(0), step, most);
            }
            (Key::Char(letter), _) if self.takes(letter) => self.push(letter),
            (Key::Backspace, _) if !self.is_suggestion => drop(self.text.pop()),
            (Key::Backspace | Key::Delete, _) => {
                self.text.clear();
                self.is_suggestion = false;
            }
            _ => return false,
        }
        true
    }

    /// Types all of `text`, or else none of it and says why.
    pub(crate) fn paste(&mut self, text: &str) -> Result<(), Message> {
        let text = text.trim();
        if !text.chars().all(|letter| self.takes(letter)) {
            return Err(match self.content {
                Content::Number { .. } => Message::PasteDigits,
                Content::Text { .. } => Message::PasteOneLine,
            });
        }
        let kept = if self.is_suggestion { 0 } else { self.text.chars().count() };
        if kept + text.chars().count() > self.longest() {
            return Err(Message::PasteTooLong);
        }
        text.chars().for_each(|letter| self.push(letter));
        Ok(())
    }

    fn takes(&self, letter: char) -> bool {
        match self.content {
            Content::Text { .. } => !letter.is_control(),
            Content::Number { .. } => letter.is_ascii_digit(),
        }
    }

    fn longest(&self) -> usize {
        match self.content {
            Content::Text { longest } => longest,
            Content::Number { .. } => MOST_DIGITS,
        }
    }

    fn push(&mut self, letter: char) {
        if std::mem::take(&mut self.is_suggestion) {
            self.text.clear();
        }
        if self.text.chars().count() < self.longest() {
            self.text.push(letter);
        }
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
