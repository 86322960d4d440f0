//! The pages of the review: the chances, the worst decisions and the missed deals.

use monopoly_core::PlayerId;
use monopoly_report::percent;
use monopoly_session::Message::*;
use monopoly_sim::{Review, ReviewedRound};
use ratatui::text::{Line, Span};

use super::{Analysis, Finding, ReviewScreen, Topic};
use crate::panel::RoundChart;
use crate::settings::Preferences;
use crate::theme;
use crate::widget::{KeyBar, Page, fit, flow, width, wrap};

const WIDEST_NAME: usize = 16;
const PROGRESS_BAR_COLUMNS: usize = 50;
/// The list of turning points scrolls rather than leave the chart fewer rows than this.
const FEWEST_CHART_ROWS: usize = 9;

impl ReviewScreen {
    pub(super) fn draw_page(&self, mut page: Page<'_>, prefs: &Preferences) {
        let review = match &self.analysis {
            Analysis::Done(findings) => &findings.review,
            Analysis::UnderWay { done, first_chart, .. } => {
                draw_progress(&mut page, *done);
                return self.draw_first_chart(page, first_chart, prefs);
            }
            Analysis::Failed(why) => {
                page.frame(ReviewTitle, "", &KeyBar::of(&[("B", KeyBoard), ("Esc", KeyBack)]));
                return page.paragraph(NoReview { text: why.clone() }.to_string());
            }
        };
        page.rule(Span::styled(ReviewTitle, theme::STRONG), self.tabs());
        let keys = match self.listed(self.topic) {
            [] if self.topic == Topic::Throws => KeyBar::of(&[("←→", KeyPage), ("↑↓", KeyScroll)]),
            [] => KeyBar::of(&[("←→", KeyPage)]),
            _ => KeyBar::of(&[("←→", KeyPage), ("↑↓", KeyChoose), ("Enter", KeyGoThere)]),
        };
        let keys = keys.with("B", KeyBoard).with("Esc", KeyBack).with("Q", KeyQuit);
        page.rows_below(keys.rows(page.columns()));
        page.bottom(1).rule("", "");
        page.notice(self.notice.as_ref());
        match self.topic {
            Topic::Chances => self.draw_chances(page, review, prefs),
            Topic::Decisions => self.draw_decisions(page),
            Topic::Deals => self.draw_deals(page),
            Topic::Luck => self.draw_luck(page, review),
            Topic::Throws => self.draw_totals(page, review),
        }
    }

    /// Everyone's chance of winning through the game, with a line at the `marked` round.
    pub(super) fn chart(
        &self,
        review: &Review,
        marked: Option<u32>,
        prefs: &Preferences,
    ) -> RoundChart<'_> {
        let start = self.record().start.view();
        let at_start = start.players().iter().map(|it| review.fortune(it).start()).collect();
        let first = (u64::from(review.rounds()[0].round().saturating_sub(1)), at_start);
        let mut chart = self.chart_of(review.rounds(), prefs);
        chart.samples.insert(0, first);
        RoundChart { marked, ..chart }
    }

    fn chart_of(&self, rounds: &[ReviewedRound], prefs: &Preferences) -> RoundChart<'_> {
        RoundChart {
            names: &self.point.names,
            samples: rounds.iter().map(|it| (it.round().into(), it.win_chances().into())).collect(),
            players: self.players().collect(),
            most: 1.0,
            labels: [0.0, 0.5, 1.0].map(|chance| percent(chance, 0)),
            marked: None,
            has_colour: prefs.has_colour,
        }
    }

    fn tabs(&self) -> Line<'static> {
        let tab = |topic: Topic| {
            let title = match topic {
                Topic::Chances => ReviewChances,
                Topic::Decisions => ReviewDecisions,
                Topic::Deals => ReviewDeals,
                Topic::Luck => ReviewLuck,
                Topic::Throws => ReviewThrows,
            };
            match topic == self.topic {
                true => Span::styled(format!("[{title}]"), theme::KEY),
                false => Span::styled(format!(" {title} "), theme::FAINT),
            }
        };
        Topic::ALL.map(tab).into_iter().collect()
    }

    fn draw_first_chart(&self, mut page: Page<'_>, rounds: &[ReviewedRound], prefs: &Preferences) {
        if rounds.len() > 1 {
            self.draw_legend(&mut page);
            self.chart_of(rounds, prefs).draw(page);
        }
    }

    fn draw_legend(&self, page: &mut Page<'_>) {
        let names = &self.point.names;
        let legend = self.players().map(|player| {
            Line::from(vec![names.token(player), " ".into(), names.coloured_name(player)])
        });
        page.rows(flow(legend, page.columns()));
    }

    fn draw_chances(&self, mut page: Page<'_>, review: &Review, prefs: &Preferences) {
        let points = self.listed(Topic::Chances);
        self.draw_legend(&mut page);
        if !points.is_empty() {
            self.draw_chosen(&mut page);
            let rows = points.len().min(page.rows_left().saturating_sub(FEWEST_CHART_ROWS + 1));
            let mut list = page.bottom(rows.max(1) + 1);
            list.rule(ReviewTurningPoints.to_string(), ReviewWhoGained.to_string());
            self.draw_list(list);
        }
        let marked = points.get(self.cursor().0).map(|point| point.round);
        self.chart(review, marked, prefs).draw(page);
    }

    fn draw_decisions(&self, mut page: Page<'_>) {
        let mistakes = self.listed(Topic::Decisions);
        page.paragraph(Line::styled(AboutSeverities, theme::FAINT));
        let blameless = self.players().filter(|&it| mistakes.iter().all(|one| one.player != it));
        let blameless: Vec<&str> = blameless.map(|player| self.point.names.name(player)).collect();
        if !blameless.is_empty() {
            page.paragraph(NoneFoundFor { text: blameless.join(", ") }.to_string());
        }
        page.row("");
        self.draw_chosen(&mut page);
        self.draw_list(page);
    }

    fn draw_deals(&self, mut page: Page<'_>) {
        page.paragraph(Line::styled(AboutMissedDeals, theme::FAINT));
        page.row("");
        if self.listed(Topic::Deals).is_empty() {
            page.paragraph(ReviewNoneFound.to_string());
        }
        self.draw_chosen(&mut page);
        self.draw_list(page);
    }

    /// A row for each finding on this page.
    fn draw_list(&self, mut page: Page<'_>) {
        let row = |finding: &Finding| {
            let kind = match self.topic {
                Topic::Decisions => fit(&finding.kind, 11),
                _ => String::new(),
            };
            let mut row = Line::from(vec![
                format!("{:<10}", RoundHeading { round: finding.round }).into(),
                self.name_cell(finding.player),
                signed(finding.swing, 4),
                format!("  {kind}").into(),
            ]);
            row.push_span(fit(&finding.gist, page.columns().saturating_sub(row.width() + 2)));
            row
        };
        let rows = self.listed(self.topic).iter().map(row).collect();
        page.list(rows, Some(self.cursor()));
    }

    /// The chosen finding in full. It has the rows that the longest needs, so that nothing jumps.
    fn draw_chosen(&self, page: &mut Page<'_>) {
        let (findings, columns) = (self.listed(self.topic), page.columns());
        let rows = |finding: &Finding| {
            wrap(&Line::styled(finding.words.clone(), theme::player(finding.player)), columns, 0)
        };
        if let Some(tallest) = findings.iter().map(|finding| rows(finding).len()).max() {
            let mut foot = page.bottom(tallest + 1);
            foot.rule("", "");
            foot.rows(rows(&findings[self.cursor().0]));
        }
    }

    pub(super) fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.game().view().players().iter()
    }

    pub(super) fn name_columns(&self) -> usize {
        let widths = self.players().map(|player| width(self.point.names.name(player)));
        widths.max().unwrap_or(0).min(WIDEST_NAME)
    }

    pub(super) fn name_cell(&self, player: PlayerId) -> Span<'static> {
        let name = fit(self.point.names.name(player), self.name_columns());
        Span::styled(name + " ", theme::player(player))
    }
}

fn draw_progress(page: &mut Page<'_>, done: f64) {
    page.frame(ReviewTitle, "", &KeyBar::of(&[("B", KeyStepThrough), ("Esc", KeyCancel)]));
    page.row(Line::from(ReviewUnderWay.to_string()).centered());
    let full = ((done * PROGRESS_BAR_COLUMNS as f64) as usize).min(PROGRESS_BAR_COLUMNS);
    let bar = vec![
        Span::styled("█".repeat(full), theme::GOOD),
        Span::styled("░".repeat(PROGRESS_BAR_COLUMNS - full), theme::FAINT),
        format!(" {:>4}", percent(done, 0)).into(),
    ];
    page.row(Line::from(bar).centered());
}

/// A `change` of win chance in whole points, at the right of that many `columns`.
pub(super) fn signed(change: f64, columns: usize) -> Span<'static> {
    match (change * 100.0).round() as i64 {
        0 => format!("{:>columns$}", 0).into(),
        gain @ 1.. => Span::styled(format!("{gain:>+columns$}"), theme::GOOD),
        loss => Span::styled(format!("{loss:>columns$}"), theme::BAD),
    }
}
