//! Lines of the log, in the colours of the players that they tell of, and the lines of a hint.

use ratatui::text::Line;

use crate::log::Entry;
use crate::theme;
use crate::widget::{Page, fit, wrap};

/// `entry` in rows of that width.
pub(crate) fn news_rows((player, text): &Entry, columns: usize) -> Vec<Line<'static>> {
    wrap(&Line::styled(text.clone(), player.map_or(theme::STRONG, theme::player)), columns, 2)
}

/// The `lines` of a hint in rows of that width.
pub(crate) fn hint_rows(lines: &[String], columns: usize) -> Vec<Line<'static>> {
    let rows = |line| wrap(&Line::styled(line, theme::KEY.not_bold()), columns, 2);
    lines.iter().flat_map(rows).collect()
}

/// Fills `page` with the latest of `entries` that tell of a player, the newest at the foot.
pub(crate) fn draw_news(mut page: Page<'_>, entries: &[Entry]) {
    for (age, entry) in entries.iter().rev().filter(|(player, _)| player.is_some()).enumerate() {
        let mut rows = news_rows(entry, page.columns());
        if rows.len() > page.rows_left() {
            // The latest is shown as far as it fits, and marked as cut short.
            rows.truncate(if age == 0 { page.rows_left() } else { 0 });
            if let Some(last) = rows.last_mut() {
                *last = Line::styled(fit(&format!("{last}…"), page.columns()), last.style);
            }
            return page.rows_below(rows);
        }
        page.rows_below(rows);
    }
}
