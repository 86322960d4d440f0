//! An area that is filled row by row, from the top and from the bottom.

use std::fmt::Display;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{Cursor, KeyBar, Notice, wrap};
use crate::theme;

/// The part of an area that is still blank. Whatever has no room is left out.
pub(crate) struct Page<'a> {
    buffer: &'a mut Buffer,
    blank: Rect,
}

impl<'a> Page<'a> {
    pub(crate) fn new(buffer: &'a mut Buffer, area: Rect) -> Self {
        Self { blank: area.intersection(buffer.area), buffer }
    }

    pub(crate) fn columns(&self) -> usize {
        self.blank.width.into()
    }

    pub(crate) fn rows_left(&self) -> usize {
        self.blank.height.into()
    }

    /// Takes that many rows off the top, as a page of their own.
    pub(crate) fn top(&mut self, rows: usize) -> Page<'_> {
        let height = rows.min(self.rows_left()) as u16;
        let area = Rect { height, ..self.blank };
        self.blank.y += height;
        self.blank.height -= height;
        Page { buffer: self.buffer, blank: area }
    }

    /// Takes that many rows off the bottom, as a page of their own.
    pub(crate) fn bottom(&mut self, rows: usize) -> Page<'_> {
        let height = rows.min(self.rows_left()) as u16;
        self.blank.height -= height;
        Page { buffer: self.buffer, blank: Rect { y: self.blank.bottom(), height, ..self.blank } }
    }

    /// Takes that many columns off the left, as a page of their own.
    pub(crate) fn left(&mut self, columns: usize) -> Page<'_> {
        let width = columns.min(self.columns()) as u16;
        let area = Rect { width, ..self.blank };
        self.blank.x += width;
        self.blank.width -= width;
        Page { buffer: self.buffer, blank: area }
    }

    /// Gives all that is left to a ratatui widget.
    pub(crate) fn fill_with(self, widget: impl ratatui::widgets::Widget) {
        widget.render(self.blank, self.buffer);
    }

    pub(crate) fn row<'t>(&mut self, line: impl Into<Line<'t>>) {
        self.top(1).fill_with(line.into());
    }

    pub(crate) fn rows<'t>(&mut self, lines: impl IntoIterator<Item = Line<'t>>) {
        lines.into_iter().for_each(|line| self.row(line));
    }

    pub(crate) fn rows_below(&mut self, lines: Vec<Line<'_>>) {
        self.bottom(lines.len()).rows(lines);
    }

    pub(crate) fn paragraph<'t>(&mut self, line: impl Into<Line<'t>>) {
        self.rows(wrap(&line.into(), self.columns(), 0));
    }

    pub(crate) fn paragraph_below<'t>(&mut self, line: impl Into<Line<'t>>) {
        self.rows_below(wrap(&line.into(), self.columns(), 0));
    }

    /// A line across the page, with words at its two ends.
    pub(crate) fn rule<'t>(&mut self, left: impl Into<Line<'t>>, right: impl Into<Line<'t>>) {
        let (mut line, right): (Line, Line) = (left.into(), right.into());
        let (before, after) = (usize::from(line.width() > 0), usize::from(right.width() > 0));
        if let Some(free) =
            self.columns().checked_sub(line.width() + right.width() + before + after)
        {
            let dashes = [" ".repeat(before), "─".repeat(free), " ".repeat(after)].concat();
            line.push_span(Span::styled(dashes, theme::FAINT));
            line.spans.extend(right.spans);
        }
        self.row(line);
    }

    /// The title of a dialog or a screen, and its keys at the foot.
    pub(crate) fn frame(&mut self, title: impl Display, aside: &str, keys: &KeyBar) {
        self.rule(title.to_string().bold(), aside);
        self.rows_below(keys.rows(self.columns()));
        self.bottom(1).rule("", "");
    }

    /// `notice`, if there is one, at the foot.
    pub(crate) fn notice(&mut self, notice: Option<&Notice>) {
        if let Some(notice) = notice {
            self.paragraph_below(notice.line());
        }
    }

    /// Fills the page with as much of a list as fits around the cursor.
    pub(crate) fn list(&mut self, lines: Vec<Line<'_>>, cursor: Option<Cursor>) {
        self.rows(list_rows(lines, cursor, self.rows_left()));
    }
}

/// As much of a list as fits in `room` rows around the cursor, with marks where there is more.
pub(crate) fn list_rows(
    lines: Vec<Line<'_>>,
    cursor: Option<Cursor>,
    room: usize,
) -> Vec<Line<'_>> {
    let chosen = cursor.map(|cursor| cursor.0);
    let hidden = lines.len().saturating_sub(room);
    let first = chosen.unwrap_or(0).saturating_sub(room / 2).min(hidden);
    let mut rows = Vec::new();
    for (index, mut line) in lines.into_iter().enumerate().skip(first).take(room) {
        let (mark, style) = match index - first {
            _ if Some(index) == chosen => ("► ", theme::CHOSEN),
            0 if first > 0 => ("↑ ", Style::new()),
            row if row + 1 == room && first < hidden => ("↓ ", Style::new()),
            _ => ("  ", Style::new()),
        };
        line.spans.insert(0, Span::styled(mark, theme::KEY));
        rows.push(line.patch_style(style));
    }
    rows
}
