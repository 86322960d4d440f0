//! The keys that work now.

use std::fmt::Display;

use monopoly_session::Message;
use ratatui::text::{Line, Span};

use super::flow;
use crate::theme;

/// Keys and what each does, in the order that they are shown.
#[derive(Clone, Debug, Default)]
pub(crate) struct KeyBar(Vec<(String, String)>);

impl KeyBar {
    pub(crate) fn of(keys: &[(&str, Message)]) -> Self {
        keys.iter().fold(Self::default(), |bar, (key, meaning)| bar.with(key, meaning))
    }

    pub(crate) fn with(mut self, key: impl Display, meaning: impl Display) -> Self {
        self.0.push((key.to_string(), meaning.to_string()));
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
