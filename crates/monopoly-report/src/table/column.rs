//! The columns of a table.

use comfy_table::CellAlignment;

use crate::safe;

/// A column of a table.
#[derive(Clone, Debug)]
pub(crate) struct Column {
    pub(super) title: Option<String>,
    pub(super) key: Option<String>,
    pub(super) alignment: CellAlignment,
    pub(super) wrap_at: Option<u16>,
}

impl Column {
    /// A column of words. It is in CSV only if it is given a [`key`](Self::key).
    pub(crate) fn left(title: &str) -> Self {
        let title = Some(safe::text(title).into_owned());
        Self { title, key: None, alignment: CellAlignment::Left, wrap_at: None }
    }

    /// A column that is only in CSV, under the header `key`.
    pub(crate) fn csv(key: &str) -> Self {
        Self::left("").key(key).csv_only()
    }

    /// A column of numbers.
    pub(crate) fn right(title: &str) -> Self {
        Self { alignment: CellAlignment::Right, ..Self::left(title) }
    }

    /// This column with that header in CSV. Programs read it, so it stays when a title changes.
    #[must_use]
    pub(crate) fn key(self, key: &str) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    /// This column with its text broken into lines of at most `width`.
    #[must_use]
    pub(crate) fn wrapped(self, width: u16) -> Self {
        Self { wrap_at: Some(width), ..self }
    }

    /// This column, left out of text.
    #[must_use]
    pub(crate) fn csv_only(self) -> Self {
        Self { title: None, ..self }
    }
}
