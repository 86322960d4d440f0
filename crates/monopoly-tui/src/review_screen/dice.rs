//! The review's pages on the dice: luck against choices, and the throws against the odds.

use monopoly_core::PlayerId;
use monopoly_report::{grouped, percent};
use monopoly_session::Message::*;
use monopoly_sim::{Review, TotalCount};
use ratatui::text::{Line, Span};

use super::ReviewScreen;
use super::pages::signed;
use crate::theme;
use crate::widget::{Page, fit, width};

/// The cursor's mark and the total take so many columns, before the players'.
const COLUMNS_OF_A_TOTAL: usize = 7;
const MOST_COLUMNS_A_PLAYER: usize = 14;

impl ReviewScreen {
    pub(super) fn draw_luck(&self, mut page: Page<'_>, review: &Review) {
        let margin = " ".repeat(self.name_columns() + 1);
        let titles = [LuckColumnsAbove, LuckColumns];
        page.row("");
        page.rows(titles.map(|row| Line::styled(format!("{margin}{row}"), theme::STRONG)));
        for player in self.players() {
            let (fortune, throws) = (review.fortune(player), review.throws(player));
            let (count, rank) = (grouped(throws.count()), percent(throws.rank().estimate(), 0));
            let doubles = format!("{} ({:.0})", throws.doubles(), throws.expected_doubles());
            page.row(vec![
                self.name_cell(player),
                signed(fortune.luck(), 11),
                signed(fortune.own_choices(), 10),
                signed(fortune.others_choices(), 9),
                format!("{count:>9}{rank:>8}{doubles:>12}").into(),
            ]);
        }
        page.row("");
        let verdict = self.point.names.words.dice_verdict(review, self.players().collect());
        page.paragraph(Line::styled(verdict, theme::STRONG));
        page.row("");
        for note in [AboutLuck, AboutThrows] {
            page.paragraph(Line::styled(note, theme::FAINT));
        }
    }

    pub(super) fn draw_totals(&self, mut page: Page<'_>, review: &Review) {
        page.paragraph(Line::styled(AboutTotals, theme::FAINT));
        page.row("");
        let room = page.columns().saturating_sub(COLUMNS_OF_A_TOTAL) / self.players().count();
        let columns = room.min(MOST_COLUMNS_A_PLAYER);
        let title = |player: PlayerId| {
            let name = fit(self.point.names.name(player), columns.saturating_sub(1));
            let margin = " ".repeat(columns.saturating_sub(width(name.trim_end())));
            Span::styled(margin + name.trim_end(), theme::player(player))
        };
        let first = Span::styled(format!("  {ColumnTotal}"), theme::STRONG);
        page.row(Line::from_iter([first].into_iter().chain(self.players().map(title))));

        let mut rows: Vec<String> = Vec::new();
        for player in self.players() {
            for (row, count) in review.throws(player).totals().enumerate() {
                let TotalCount { total, thrown, expected, .. } = count;
                rows.extend((row == rows.len()).then(|| format!("{total:>5}")));
                let cell = format!(" {thrown} ({expected:.0})");
                rows[row] += &format!("{cell:>columns$}");
            }
        }
        page.list(rows.into_iter().map(Line::from).collect(), Some(self.cursor()));
    }

    pub(super) fn rows_of_totals(&self) -> usize {
        let review = self.analysis.findings().map(|findings| &findings.review);
        review.map_or(0, |review| review.throws(PlayerId::default()).totals().count())
    }
}
