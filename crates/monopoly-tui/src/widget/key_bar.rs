//! The keys that work now.

use std::fmt::Display;

use ratatui::text::{Line, Span};

use super::width;
use crate::theme;

const GAP: &str = "  ";

/// Keys and what each does, in the order that they are shown.
#[derive(Clone, Debug, Default)]
pub(crate) struct KeyBar(Vec<(String, String)>);

impl KeyBar {
    pub(crate) fn of(keys: &[(&str, &str)]) -> Self {
        keys.iter().copied().collect()
    }

    pub(crate) fn with(mut self, key: impl Display, meaning: impl Into<String>) -> Self {
        self.0.push((key.to_string(), meaning.into()));
        self
    }

    /// As many rows of that many columns as it takes to show every key.
    pub(crate) fn rows(&self, columns: usize) -> Vec<Line<'static>> {
        let mut rows: Vec<Line> = Vec::new();
        for (key, meaning) in &self.0 {
            let entry = [Span::styled(key.clone(), theme::KEY), Span::raw(format!(" {meaning}"))];
            let needed = GAP.len() + width(key) + 1 + width(meaning);
            match rows.last_mut().filter(|row| row.width() + needed <= columns) {
                Some(row) => row.spans.extend([Span::raw(GAP)].into_iter().chain(entry)),
                None => rows.push(Line::from(Vec::from(entry))),
            }
        }
        rows
    }
}

impl<K: Display, M: Into<String>> FromIterator<(K, M)> for KeyBar {
    fn from_iter<I: IntoIterator<Item = (K, M)>>(keys: I) -> Self {
        keys.into_iter().fold(Self::default(), |bar, (key, meaning)| bar.with(key, meaning))
    }
}
