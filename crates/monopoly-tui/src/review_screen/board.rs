//! The board at a point of the game under review.

use monopoly_core::{Deeds, PlayerId};
use monopoly_report::percent;
use monopoly_session::Message::{self, *};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Analysis, Finding, ReviewScreen};
use crate::panel::{self, Board};
use crate::playback::Scene;
use crate::settings::Preferences;
use crate::theme;
use crate::widget::{KeyBar, Page, flow, wrap};

const KEYS: [(&str, Message); 8] = [
    ("←→", KeyTurn),
    ("↑↓", KeyRound),
    ("T", KeyTurningPoint),
    ("M", KeyMistake),
    ("D", KeyDeal),
    ("Home End", KeyEnds),
    ("P", KeyPlayOnFromHere),
    ("Esc", KeyBack),
];
/// The chart is drawn where this many rows are free, and takes half of them.
const ROWS_FOR_A_CHART: usize = 16;

impl ReviewScreen {
    pub(super) fn draw_board(&self, buffer: &mut Buffer, area: Rect, prefs: &Preferences) {
        let (scene, names) = (Scene::at_rest(self.game().view()), &self.point.names);
        let board = Board {
            scene,
            names,
            marked: self.finding().map_or(Deeds::NONE, |finding| finding.marked),
            shows_owners: prefs.system.display_owner,
            has_colour: prefs.has_colour,
        };
        let middle = board.draw_with_holdings(buffer, area);
        let mut page = Page::new(buffer, middle);
        let columns = page.columns();

        page.rule(self.heading(), self.status());
        page.rows_below(KeyBar::of(&KEYS).rows(columns));
        page.notice(self.notice.as_ref());
        page.rows_below(flow(self.chances_to_win(), columns));
        let told = self.finding().map(|it| Line::styled(it.words.clone(), theme::STRONG));
        let told = told.map_or(Vec::new(), |line| wrap(&line, columns, 0));
        if told.len() + panel::rows_for_cash_and_dice(&page, &scene) <= page.rows_left() {
            panel::draw_cash_and_dice(&mut page, &scene, names);
        }
        page.rows_below(told.into_iter().map(|row| row.patch_style(theme::QUESTION)).collect());
        if let Some(findings) = self.analysis.findings()
            && page.rows_left() >= ROWS_FOR_A_CHART
        {
            let chart = self.chart(&findings.review, Some(self.round()), prefs);
            chart.draw(page.top(page.rows_left() / 2));
        }
        panel::draw_news(page, self.point.news.entries());
    }

    pub(super) fn finding(&self) -> Option<&Finding> {
        self.visited.map(|(topic, row)| &self.listed(topic)[row])
    }

    fn round(&self) -> u32 {
        self.point.turn.map_or(self.game().view().round(), |turn| turn.round)
    }

    fn heading(&self) -> Line<'static> {
        let (view, names) = (self.game().view(), &self.point.names);
        let Some(turn) = self.point.turn else {
            return Line::styled(ReviewTheStart, theme::STRONG);
        };
        let when = match (view.outcome(), turn.player) {
            (Some(_), _) => return Line::styled(ReviewTheEnd, theme::STRONG),
            (None, player) if view.is_between_turns() => AfterTurnOf { player },
            (None, player) => DuringTurnOf { player },
        };
        names.naming(turn.player, &names.words.say(when), Style::new())
    }

    fn status(&self) -> Line<'static> {
        let flag = match &self.analysis {
            Analysis::UnderWay { done, .. } => format!("{FlagReview} {}  ", percent(*done, 0)),
            _ => format!("{FlagReview}  "),
        };
        let round = InRoundOf { round: self.round(), last: self.timeline.last_round() }.to_string();
        Line::from(vec![Span::styled(flag, theme::KEY), round.into()])
    }

    /// A label, and then the chance of each player who is still in.
    fn chances_to_win(&self) -> Vec<Line<'static>> {
        let view = self.game().view();
        let entry = |&player: &PlayerId| {
            let chance = self.chances.of(player);
            let chance = chance.map_or("..%".into(), |chance| percent(chance, 0));
            let chance = Span::styled(format!(" {chance:>3}"), theme::STRONG);
            Line::from(vec![self.point.names.token(player), chance])
        };
        let still_in = view.turn_order().iter().filter(|&&player| view.is_in(player));
        [ToWin.to_string().into()].into_iter().chain(still_in.map(entry)).collect()
    }
}
