//! The chosen row of a list.

use crate::Key;

const ROWS_A_PAGE: usize = 10;

/// A place in a list, which the arrow keys move.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cursor(pub(crate) usize);

impl Cursor {
    /// Moves among that many `rows`, and says whether it used `key`.
    pub(crate) fn handle_key(&mut self, key: Key, rows: usize) -> bool {
        let (here, last) = (self.0, rows.saturating_sub(1));
        self.0 = match key {
            Key::Up | Key::BackTab => here.checked_sub(1).unwrap_or(last),
            Key::Down | Key::Tab if here >= last => 0,
            Key::Down | Key::Tab => here + 1,
            Key::PageUp => here.saturating_sub(ROWS_A_PAGE),
            Key::PageDown => (here + ROWS_A_PAGE).min(last),
            Key::Home => 0,
            Key::End => last,
            _ => return false,
        };
        true
    }

    /// As [`Cursor::handle_key`], where Left and Right move too, as they would round the board.
    pub(crate) fn handle_any_arrow(&mut self, key: Key, rows: usize) -> bool {
        let key = match key {
            Key::Right => Key::Down,
            Key::Left => Key::Up,
            other => other,
        };
        self.handle_key(key, rows)
    }
}
