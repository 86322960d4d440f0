//! One table, shown as text for people or as CSV for spreadsheets.

mod cell;
mod column;

pub(crate) use cell::Cell;
pub(crate) use column::Column;
use comfy_table::{CellAlignment, ColumnConstraint, Width, presets};
use unicode_width::UnicodeWidthStr;

use crate::safe::Guard;
use crate::wrap::WIDTH;

/// The space between columns.
const GAP: u16 = 2;
/// Words are not broken into lines shorter than this to make a table fit.
const NARROWEST: u16 = 16;

/// Rows under named columns.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    columns: Vec<Column>,
    rows: Vec<Vec<Cell>>,
}

impl Table {
    /// A table with no rows yet.
    pub(crate) fn new(columns: impl IntoIterator<Item = Column>) -> Self {
        Self { columns: columns.into_iter().collect(), rows: Vec::new() }
    }

    /// Adds a row. Cells that it lacks at its end are empty.
    pub(crate) fn row(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let padded = cells.into_iter().chain(std::iter::repeat_with(Cell::empty));
        self.rows.push(padded.take(self.columns.len()).collect());
    }

    /// The titles that people see, for another layout such as HTML.
    pub(crate) fn titles(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().filter_map(|column| column.title.as_deref())
    }

    /// The cells that people see, row by row.
    pub(crate) fn shown_rows(&self) -> impl Iterator<Item = impl Iterator<Item = &str>> {
        self.rows.iter().map(|row| {
            let shown = row.iter().zip(&self.columns).filter(|(_, column)| column.title.is_some());
            shown.map(|(cell, _)| cell.shown.as_str())
        })
    }

    /// Whether each column that people see holds words, which start at the left.
    pub(crate) fn are_words(&self) -> impl Iterator<Item = bool> {
        let shown = self.columns.iter().filter(|column| column.title.is_some());
        shown.map(|column| column.alignment == CellAlignment::Left)
    }

    /// Whether it fits a terminal with no cell broken.
    pub(crate) fn fits(&self) -> bool {
        let mut widths: Vec<_> = self.titles().map(UnicodeWidthStr::width).collect();
        for row in self.shown_rows() {
            widths.iter_mut().zip(row).for_each(|(width, cell)| *width = cell.width().max(*width));
        }
        widths.iter().map(|width| width + usize::from(GAP)).sum::<usize>()
            <= WIDTH + usize::from(GAP)
    }

    /// This table with no `±` margins shown, unless it fits with them. CSV keeps its intervals.
    pub(crate) fn shedding_margins(mut self) -> Self {
        if !self.fits() {
            for (cell, column) in
                self.rows.iter_mut().flat_map(|row| row.iter_mut().zip(&self.columns))
            {
                if column.alignment == CellAlignment::Right {
                    cell.shown.truncate(cell.shown.find(" ±").unwrap_or(cell.shown.len()));
                }
            }
        }
        self
    }

    /// Aligned columns under a rule, each line ending in a newline.
    pub(crate) fn text(&self) -> String {
        let mut table = comfy_table::Table::new();
        table.load_style(presets::NOTHING).set_header(self.titles().collect::<Vec<_>>());
        table.add_rows(self.shown_rows().map(Vec::from_iter));
        let shown: Vec<_> = self.columns.iter().filter(|column| column.title.is_some()).collect();
        let widths = fitted(&shown, table.column_max_content_widths());
        for ((laid_out, column), width) in table.column_iter_mut().zip(shown).zip(widths) {
            laid_out.set_padding((0, GAP)).set_cell_alignment(column.alignment);
            let width = Width::Fixed(width.saturating_add(GAP));
            laid_out.set_constraint(ColumnConstraint::Absolute(width));
        }
        let mut lines: Vec<String> = table.lines().map(|line| line.trim_end().into()).collect();
        let width = lines.iter().map(|line| line.width()).max().unwrap_or(0);
        lines.insert(lines.len().min(1), "─".repeat(width));
        lines.join("\n") + "\n"
    }

    /// A header and the rows' plain values.
    pub(crate) fn csv(&self, guard: Guard) -> String {
        const WRITABLE: &str = "rows of one length can be written to memory";
        let mut writer = csv::Writer::from_writer(Vec::new());
        let keys = self.columns.iter().filter_map(|column| column.key.as_ref());
        writer.write_record(keys.map(|key| guard.applied(key).into_owned())).expect(WRITABLE);
        for row in &self.rows {
            let kept = row.iter().zip(&self.columns).filter(|(_, column)| column.key.is_some());
            writer.write_record(kept.map(|(cell, _)| cell.csv(guard))).expect(WRITABLE);
        }
        String::from_utf8_lossy(&writer.into_inner().expect(WRITABLE)).into_owned()
    }
}

/// The `widths` that `columns` would like, with the widest columns of words narrowed to fit.
fn fitted(columns: &[&Column], mut widths: Vec<u16>) -> Vec<u16> {
    for (width, column) in widths.iter_mut().zip(columns) {
        *width = column.wrap_at.map_or(*width, |most| most.min(*width));
    }
    let can_narrow = |column: &Column, width: u16| {
        let title = column.title.as_deref().unwrap_or_default().width();
        column.alignment == CellAlignment::Left && width > NARROWEST && usize::from(width) > title
    };
    let gaps = usize::from(GAP) * widths.len().saturating_sub(1);
    while widths.iter().map(|&width| usize::from(width)).sum::<usize>() + gaps > WIDTH {
        let loose = widths.iter_mut().zip(columns).filter(|(width, it)| can_narrow(it, **width));
        let Some(widest) = loose.map(|(width, _)| width).max() else { break };
        *widest -= 1;
    }
    widths
}

#[cfg(test)]
mod tests {
    use monopoly_core::{Money, Ruleset};

    use super::*;

    fn sample() -> Table {
        let mut table = Table::new([
            Column::left("Name").key("name"),
            Column::right("Net worth").key("net_worth"),
            Column::csv("share"),
            Column::left("Note").wrapped(6),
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
    fn a_long_name_is_broken_to_fit_but_a_number_never_is() {
        let mut table =
            Table::new([Column::left("Name").key("name"), Column::right("Cash").key("cash")]);
        table.row([Cell::text("W".repeat(WIDTH)), Cell::count(1_000_000)]);
        let rows = [format!("{}  1,000,000", "W".repeat(WIDTH - 11)), "W".repeat(11)];
        assert!(table.text().lines().skip(2).eq(&rows), "{}", table.text());
    }

    #[test]
    fn csv_holds_plain_numbers_and_no_formula() {
        assert_eq!(sample().csv(Guard::On), "name,net_worth,share\n\"'=A,�\",1500,0.5\nBo,-5,\n");
        assert_eq!(sample().csv(Guard::Off), "name,net_worth,share\n\"=A,�\",1500,0.5\nBo,-5,\n");
    }
}
