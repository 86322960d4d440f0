//! The keys that the game understands.

use std::fmt;

/// A key that was pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named as on the keyboard")]
pub enum Key {
    Char(char),
    Function(u8),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
}

impl Key {
    pub(crate) const SPACE: Self = Self::Char(' ');

    /// The key as a command, for which Shift and Caps Lock make no difference.
    pub(crate) fn lowercase(self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(letter.to_ascii_lowercase()),
            other => other,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::SPACE => f.write_str("Space"),
            Self::Char(letter) => letter.to_ascii_uppercase().fmt(f),
            Self::Function(number) => write!(f, "F{number}"),
            named => fmt::Debug::fmt(&named, f),
        }
    }
}
