//! Long text that scrolls.

use std::cell::Cell;

use monopoly_session::Message::{self, *};
use ratatui::text::Line;

use super::{KeyBar, Page};
use crate::Key;

/// A place in long text. The sizes are known only when it is drawn, so `draw` keeps it in range.
#[derive(Debug, Default)]
pub(crate) struct Pager {
    first: Cell<usize>,
    rows_shown: Cell<usize>,
}

impl Pager {
    pub(crate) fn at_end() -> Self {
        Self { first: Cell::new(usize::MAX), ..Self::default() }
    }

    /// Scrolls, and says whether it used `key`.
    pub(crate) fn handle_key(&self, key: Key) -> bool {
        let (first, page) = (self.first.get(), self.rows_shown.get());
        self.first.set(match key {
            Key::Up => first.saturating_sub(1),
            Key::Down => first.saturating_add(1),
            Key::PageUp => first.saturating_sub(page),
            Key::PageDown | Key::SPACE => first.saturating_add(page),
            Key::Home => 0,
            Key::End => usize::MAX,
            _ => return false,
        });
        true
    }

    pub(crate) fn draw(&self, page: &mut Page<'_>, title: Message, lines: Vec<Line<'_>>) {
        let keys =
            [("↑↓", KeyScroll), ("PgUp PgDn", KeyPage), ("Home End", KeyEnds), ("Esc", KeyBack)];
        let keys = KeyBar::of(&keys);
        let room = page.rows_left().saturating_sub(2 + keys.rows(page.columns()).len());
        let first = self.first.get().min(lines.len().saturating_sub(room));
        self.first.set(first);
        self.rows_shown.set(room);
        let place = RowsShown {
            text: format!("{}-{}", first + 1, lines.len().min(first + room)),
            count: lines.len() as u64,
        }
        .to_string();
        page.frame(title, if lines.len() > room { &place } else { "" }, &keys);
        page.rows(lines.into_iter().skip(first).take(room));
    }
}
