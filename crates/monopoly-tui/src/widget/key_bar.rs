//! The keys that work now.

use std::fmt::Display;

use ratatui::text::{Line, Span};

use super::flow;
use crate::theme;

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
        let entry = |(key, meaning): &(String, String)| {
            Line::from(vec![Span::styled(key.clone(), theme::KEY), format!(" {meaning}").into()])
        };
        flow(self.0.iter().map(entry), columns)
    }
}

impl<K: Display, M: Into<String>> FromIterator<(K, M)> for KeyBar {
    fn from_iter<I: IntoIterator<Item = (K, M)>>(keys: I) -> Self {
        keys.into_iter().fold(Self::default(), |bar, (key, meaning)| bar.with(key, meaning))
    }
}
