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
    /// A column of words. In CSV its header is the title in lower case, with `_` between words.
    pub(crate) fn left(title: &str) -> Self {
        let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let key = words.collect::<Vec<_>>().join("_").to_lowercase();
        let title = safe::text(title).into_owned();
        Self { title: Some(title), key: Some(key), alignment: CellAlignment::Left, wrap_at: None }
    }

    /// A column of numbers.
    pub(crate) fn right(title: &str) -> Self {
        Self { alignment: CellAlignment::Right, ..Self::left(title) }
    }

    /// This column with that header in CSV.
    #[must_use]
    pub(crate) fn key(self, key: &str) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    /// This column with its text broken into lines of at most `width`.
    #[must_use]
    pub(crate) fn wrapped(self, width: u16) -> Self {
        Self { wrap_at: Some(width), ..self }
    }

    /// This column, left out of CSV.
    #[must_use]
    pub(crate) fn text_only(self) -> Self {
        Self { key: None, ..self }
    }

    /// This column, left out of text.
    #[must_use]
    pub(crate) fn csv_only(self) -> Self {
        Self { title: None, ..self }
    }
}
