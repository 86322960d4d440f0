//! A finished game looked back on: the pages of its review, and the board at any point of it.

mod analysis;
mod board;
mod chances;
mod dice;
mod pages;
mod timeline;

use std::time::Duration;

use analysis::{Analysis, Finding, Findings};
use chances::Chances;
use monopoly_core::{Game, Record, RecordError};
use monopoly_session::Message::{self, *};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use timeline::{Point, Timeline};

use crate::Key;
use crate::background::POLL_INTERVAL;
use crate::settings::Preferences;
use crate::widget::{Cursor, Notice, Page};

/// The review of one record. The board can be stepped through while it is being worked out.
pub(crate) struct ReviewScreen {
    timeline: Timeline,
    analysis: Analysis,
    topic: Topic,
    /// The chosen row of each page.
    cursors: [Cursor; Topic::ALL.len()],
    /// Where the board stands, whether or not it is shown.
    point: Point,
    chances: Chances,
    /// The finding that the board was brought to, by its page and its row there.
    visited: Option<(Topic, usize)>,
    shows_board: bool,
    pub(crate) notice: Option<Notice>,
}

/// A page of the review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Topic {
    Chances,
    Decisions,
    Deals,
    Luck,
    Throws,
}

/// Why the review screen is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReviewExit {
    Back,
    PlayOn,
    Quit,
}

impl Topic {
    const ALL: [Self; 5] = [Self::Chances, Self::Decisions, Self::Deals, Self::Luck, Self::Throws];

    fn turned(self, forwards: bool) -> Self {
        let count = Self::ALL.len();
        Self::ALL[(self as usize + if forwards { 1 } else { count - 1 }) % count]
    }

    /// What is listed on this page.
    fn list(self, findings: &Findings) -> &[Finding] {
        match self {
            Self::Chances => &findings.turning_points,
            Self::Decisions => &findings.mistakes,
            Self::Deals => &findings.missed_deals,
            Self::Luck | Self::Throws => &[],
        }
    }
}

impl ReviewScreen {
    pub(crate) fn new(record: Record) -> Result<Self, RecordError> {
        let timeline = Timeline::of(record)?;
        let point = timeline.point(0);
        Ok(Self {
            analysis: Analysis::start(timeline.record()),
            topic: Topic::Chances,
            cursors: Default::default(),
            chances: Chances::ask(&point.game),
            point,
            visited: None,
            shows_board: false,
            notice: None,
            timeline,
        })
    }

    pub(crate) fn record(&self) -> &Record {
        self.timeline.record()
    }

    /// The game where the board stands.
    pub(crate) fn game(&self) -> &Game {
        &self.point.game
    }

    pub(crate) fn tick(&mut self) {
        self.analysis.collect(self.timeline.record(), &self.point.names.words);
        self.chances.collect();
    }

    /// How long until [`ReviewScreen::tick`] may have something to do.
    pub(crate) fn next_change(&self) -> Option<Duration> {
        (self.is_under_way() || (self.shows_board && self.chances.are_coming()))
            .then_some(POLL_INTERVAL)
    }

    fn is_under_way(&self) -> bool {
        matches!(self.analysis, Analysis::UnderWay { .. })
    }

    pub(crate) fn press(&mut self, key: Key) -> Option<ReviewExit> {
        self.notice = None;
        match key.lowercase() {
            Key::Char('q') => Some(ReviewExit::Quit),
            key if self.shows_board => self.press_on_board(key),
            key => self.press_on_page(key),
        }
    }

    pub(crate) fn draw(&self, buffer: &mut Buffer, area: Rect, prefs: &Preferences) {
        if self.shows_board {
            self.draw_board(buffer, area, prefs);
        } else {
            self.draw_page(Page::new(buffer, area.inner(Margin::new(1, 0))), prefs);
        }
    }

    fn press_on_page(&mut self, key: Key) -> Option<ReviewExit> {
        let rows = self.listed(self.topic).len();
        match key {
            Key::Esc => return Some(ReviewExit::Back),
            Key::Right | Key::Tab => self.topic = self.topic.turned(true),
            Key::Left | Key::BackTab => self.topic = self.topic.turned(false),
            Key::Enter if rows > 0 => self.visit(self.topic, self.cursor().0),
            Key::Enter | Key::Char('b') => self.shows_board = true,
            _ => {
                let rows = if self.topic == Topic::Throws { self.rows_of_totals() } else { rows };
                self.cursors[self.topic as usize].handle_key(key, rows);
            }
        }
        None
    }

    fn press_on_board(&mut self, key: Key) -> Option<ReviewExit> {
        let (timeline, here) = (&self.timeline, self.point.step);
        let (is_later, is_earlier) = (|&step: &usize| step > here, |&step: &usize| step < here);
        let step = match key {
            Key::Right | Key::SPACE => timeline.turn_ends().find(is_later),
            Key::Left | Key::Backspace => timeline.turn_ends().take_while(is_earlier).last(),
            Key::Down | Key::PageDown => timeline.round_ends().find(is_later),
            Key::Up | Key::PageUp => timeline.round_ends().take_while(is_earlier).last(),
            Key::Home => Some(0),
            Key::End => Some(timeline.last_step()),
            _ => return self.command_on_board(key),
        };
        if let Some(step) = step {
            self.go_to(step, None);
        }
        None
    }

    fn command_on_board(&mut self, key: Key) -> Option<ReviewExit> {
        match key {
            Key::Esc | Key::Char('b') => self.shows_board = false,
            Key::Char('t') => self.visit_next(Topic::Chances, NoTurningPoint),
            Key::Char('m') => self.visit_next(Topic::Decisions, NoMistake),
            Key::Char('d') => self.visit_next(Topic::Deals, NoMissedDeal),
            Key::Char('p') if self.game().view().outcome().is_some() => {
                self.notice = Some(Notice::refusal(StepBackFirst));
            }
            Key::Char('p') => return Some(ReviewExit::PlayOn),
            _ => {}
        }
        None
    }

    /// Goes to the next finding of `topic` in the order of the game, and from the last to the first.
    fn visit_next(&mut self, topic: Topic, none_found: Message) {
        let here = match self.visited {
            Some((visited, row)) if visited == topic => (self.point.step, Some(row)),
            _ => (self.point.step, None),
        };
        let places = || self.listed(topic).iter().enumerate().map(|(row, it)| (it.step, Some(row)));
        let refusal = match places().filter(|&place| place > here).min().or(places().min()) {
            Some((_, Some(row))) => return self.visit(topic, row),
            _ if self.is_under_way() => ReviewNotReady,
            _ => none_found,
        };
        self.notice = Some(Notice::refusal(refusal));
    }

    /// Shows on the board the finding in that `row` of the page on `topic`.
    fn visit(&mut self, topic: Topic, row: usize) {
        self.go_to(self.listed(topic)[row].step, Some((topic, row)));
        (self.topic, self.shows_board) = (topic, true);
        self.cursors[topic as usize] = Cursor(row);
    }

    fn go_to(&mut self, step: usize, visited: Option<(Topic, usize)>) {
        (self.point, self.visited) = (self.timeline.point(step), visited);
        let quoted = self.finding().and_then(|finding| finding.chances.clone());
        self.chances = quoted.map_or_else(|| Chances::ask(&self.point.game), Chances::known);
    }

    fn listed(&self, topic: Topic) -> &[Finding] {
        self.analysis.findings().map_or(&[], |findings| topic.list(findings))
    }

    fn cursor(&self) -> Cursor {
        self.cursors[self.topic as usize]
    }
}
