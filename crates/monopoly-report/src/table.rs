//! One table, shown as text for people or as CSV for spreadsheets.

use std::fmt::Display;

use comfy_table::{CellAlignment, ColumnConstraint, Width, presets};
use monopoly_core::{Money, Ruleset};
use unicode_width::UnicodeWidthStr;

use crate::{grouped, money, percent, safe};

/// A column of a [`Table`].
#[derive(Clone, Debug)]
pub struct Column {
    title: Option<String>,
    key: Option<String>,
    alignment: CellAlignment,
    wrap_at: Option<u16>,
}

impl Column {
    /// A column of words. In CSV its header is the title in lower case, with `_` between words.
    pub fn left(title: &str) -> Self {
        let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let key = words.collect::<Vec<_>>().join("_").to_lowercase();
        let title = safe::text(title).into_owned();
        Self { title: Some(title), key: Some(key), alignment: CellAlignment::Left, wrap_at: None }
    }

    /// A column of numbers.
    pub fn right(title: &str) -> Self {
        Self { alignment: CellAlignment::Right, ..Self::left(title) }
    }

    /// This column with that header in CSV.
    #[must_use]
    pub fn key(self, key: &str) -> Self {
        Self { key: Some(safe::csv(key).into_owned()), ..self }
    }

    /// This column with its text broken into lines of at most `width`.
    #[must_use]
    pub fn wrapped(self, width: u16) -> Self {
        Self { wrap_at: Some(width), ..self }
    }

    /// This column, left out of CSV.
    #[must_use]
    pub fn text_only(self) -> Self {
        Self { key: None, ..self }
    }

    /// This column, left out of text.
    #[must_use]
    pub fn csv_only(self) -> Self {
        Self { title: None, ..self }
    }
}

/// An entry of a [`Table`]: what people see, and the plain value that CSV holds.
#[derive(Clone, Debug, Default)]
pub struct Cell {
    shown: String,
    value: String,
}

impl Cell {
    /// Nothing.
    pub fn empty() -> Self {
        Self::default()
    }

    /// Words, which may be a user's.
    pub fn text(words: impl Display) -> Self {
        let words = words.to_string();
        Self { shown: safe::text(&words).into(), value: safe::csv(&words).into() }
    }

    /// A whole number, shown with its thousands grouped.
    pub fn count(count: impl TryInto<i128>) -> Self {
        let cell = |count: i128| Self { shown: grouped(count), value: count.to_string() };
        count.try_into().map(cell).unwrap_or_default()
    }

    /// An amount, shown in the currency of `rules`.
    pub fn money(rules: &Ruleset, amount: Money) -> Self {
        Self::count(amount.get()).shown_as(money(rules, amount))
    }

    /// A number, shown with that many `decimals`.
    pub fn decimal(number: f64, decimals: usize) -> Self {
        Self { shown: format!("{number:.decimals$}"), value: number.to_string() }
    }

    /// A `share` from 0 to 1, shown as a percentage with that many `decimals`.
    pub fn percent(share: f64, decimals: usize) -> Self {
        Self::decimal(share, decimals).shown_as(percent(share, decimals))
    }

    /// This value, shown to people as `words`.
    #[must_use]
    pub fn shown_as(self, words: impl Display) -> Self {
        Self { shown: safe::text(&words.to_string()).into(), ..self }
    }
}

/// Rows under named columns.
#[derive(Clone, Debug)]
pub struct Table {
    columns: Vec<Column>,
    rows: Vec<Vec<Cell>>,
}

impl Table {
    /// A table with no rows yet.
    pub fn new(columns: impl IntoIterator<Item = Column>) -> Self {
        Self { columns: columns.into_iter().collect(), rows: Vec::new() }
    }

    /// Adds a row. Cells that it lacks at its end are empty.
    pub fn row(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let padded = cells.into_iter().chain(std::iter::repeat_with(Cell::empty));
        self.rows.push(padded.take(self.columns.len()).collect());
    }

    /// The titles that people see, for another layout such as HTML.
    pub fn titles(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().filter_map(|column| column.title.as_deref())
    }

    /// The cells that people see, row by row.
    pub fn shown_rows(&self) -> impl Iterator<Item = impl Iterator<Item = &str>> {
        self.rows.iter().map(|row| {
            let shown = row.iter().zip(&self.columns).filter(|(_, column)| column.title.is_some());
            shown.map(|(cell, _)| cell.shown.as_str())
        })
    }

    /// Aligned columns under a rule, each line ending in a newline.
    pub fn text(&self) -> String {
        const GAP: u16 = 2;
        let mut table = comfy_table::Table::new();
        table.load_style(presets::NOTHING).set_header(self.titles().collect::<Vec<_>>());
        table.add_rows(self.shown_rows().map(Vec::from_iter));
        let shown = self.columns.iter().filter(|column| column.title.is_some());
        let widest = table.column_max_content_widths();
        for ((laid_out, column), widest) in table.column_iter_mut().zip(shown).zip(widest) {
            laid_out.set_padding((0, GAP)).set_cell_alignment(column.alignment);
            if let Some(width) = column.wrap_at.filter(|&width| width < widest) {
                laid_out.set_constraint(ColumnConstraint::Absolute(Width::Fixed(width + GAP)));
            }
        }
        let mut lines: Vec<String> = table.lines().map(|line| line.trim_end().into()).collect();
        let width = lines.iter().map(|line| line.width()).max().unwrap_or(0);
        lines.insert(lines.len().min(1), "─".repeat(width));
        lines.join("\n") + "\n"
    }

    /// A header and the rows' plain values.
    #[allow(clippy::missing_panics_doc, reason = "equal rows of text always fit in memory as CSV")]
    pub fn csv(&self) -> String {
        const WRITABLE: &str = "rows of one length can be written to memory";
        let mut writer = csv::Writer::from_writer(Vec::new());
        let keys = self.columns.iter().filter_map(|column| column.key.as_ref());
        writer.write_record(keys).expect(WRITABLE);
        for row in &self.rows {
            let kept = row.iter().zip(&self.columns).filter(|(_, column)| column.key.is_some());
            writer.write_record(kept.map(|(cell, _)| &cell.value)).expect(WRITABLE);
        }
        String::from_utf8_lossy(&writer.into_inner().expect(WRITABLE)).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Table {
        let mut table = Table::new([
            Column::left("Name"),
            Column::right("Net worth"),
            Column::right("Share").csv_only(),
            Column::left("Note").text_only().wrapped(6),
        ]);
        let cash = |amount| Cell::money(&Ruleset::uk(), Money::new(amount));
        table.row([
            Cell::text("=A,\u{1b}"),
            cash(1500),
            Cell::percent(0.5, 1),
            Cell::text("so far so"),
        ]);
        table.row([Cell::text("Bo"), cash(-5)]);
        table
    }

    #[test]
    fn text_is_aligned_wrapped_and_free_of_controls() {
        let lines = [
            "Name  Net worth  Note",
            "───────────────────────",
            "=A,�     £1,500  so far",
            "                 so",
            "Bo          -£5",
        ];
        assert_eq!(sample().text().lines().collect::<Vec<_>>(), lines);
    }

    #[test]
    fn csv_holds_plain_numbers_and_no_formula() {
        assert_eq!(sample().csv(), "name,net_worth,share\n\"'=A,�\",1500,0.5\nBo,-5,\n");
    }
}
