//! A finished game looked back on: the pages of its review, and the board at any point of it.

mod analysis;
mod board;
mod pages;
mod timeline;

use std::time::Duration;

use analysis::{Analysis, Finding, Findings};
use monopoly_core::{Game, Record, RecordError};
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
    /// The chosen row of each page that has a list.
    turning_point: Cursor,
    mistake: Cursor,
    /// Where the board stands, whether or not it is shown.
    point: Point,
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
    Dice,
}

/// Why the review screen is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReviewExit {
    Back,
    PlayOn,
    Quit,
}

impl Topic {
    const ALL: [Self; 3] = [Self::Chances, Self::Decisions, Self::Dice];

    fn turned(self, forwards: bool) -> Self {
        let count = Self::ALL.len();
        Self::ALL[(self as usize + if forwards { 1 } else { count - 1 }) % count]
    }

    /// What is listed on this page.
    fn list(self, findings: &Findings) -> &[Finding] {
        match self {
            Self::Chances => &findings.turning_points,
            Self::Decisions => &findings.mistakes,
            Self::Dice => &[],
        }
    }
}

impl ReviewScreen {
    pub(crate) fn new(record: Record) -> Result<Self, RecordError> {
        let timeline = Timeline::of(record)?;
        Ok(Self {
            analysis: Analysis::start(timeline.record()),
            topic: Topic::Chances,
            turning_point: Cursor(0),
            mistake: Cursor(0),
            point: timeline.point(0),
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
    }

    /// How long until [`ReviewScreen::tick`] may have something to do.
    pub(crate) fn next_change(&self) -> Option<Duration> {
        matches!(self.analysis, Analysis::UnderWay { .. }).then_some(POLL_INTERVAL)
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
            _ if rows > 0 => drop(self.cursor_on(self.topic).handle_key(key, rows)),
            _ => {}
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
            (self.point, self.visited) = (timeline.point(step), None);
        }
        None
    }

    fn command_on_board(&mut self, key: Key) -> Option<ReviewExit> {
        match key {
            Key::Esc | Key::Char('b') => self.shows_board = false,
            Key::Char('t') => self.visit_next(Topic::Chances, "turning point"),
            Key::Char('m') => self.visit_next(Topic::Decisions, "mistake"),
            Key::Char('p') if self.game().view().outcome().is_some() => {
                self.notice = Some(Notice::refusal("the game is over here, so step back first"));
            }
            Key::Char('p') => return Some(ReviewExit::PlayOn),
            _ => {}
        }
        None
    }

    /// Goes to the next finding of `topic` in the order of the game, and from the last to the first.
    fn visit_next(&mut self, topic: Topic, what: &str) {
        let here = match self.visited {
            Some((visited, row)) if visited == topic => (self.point.step, Some(row)),
            _ => (self.point.step, None),
        };
        let places = || self.listed(topic).iter().enumerate().map(|(row, it)| (it.step, Some(row)));
        let refusal = match places().filter(|&place| place > here).min().or(places().min()) {
            Some((_, Some(row))) => return self.visit(topic, row),
            _ if self.next_change().is_some() => "the review is not ready yet".into(),
            _ => format!("the review found no {what}"),
        };
        self.notice = Some(Notice::refusal(refusal));
    }

    /// Shows on the board the finding in that `row` of the page on `topic`.
    fn visit(&mut self, topic: Topic, row: usize) {
        self.point = self.timeline.point(self.listed(topic)[row].step);
        (self.topic, self.visited, self.shows_board) = (topic, Some((topic, row)), true);
        *self.cursor_on(topic) = Cursor(row);
    }

    fn listed(&self, topic: Topic) -> &[Finding] {
        self.analysis.findings().map_or(&[], |findings| topic.list(findings))
    }

    fn cursor(&self) -> Cursor {
        if self.topic == Topic::Decisions { self.mistake } else { self.turning_point }
    }

    fn cursor_on(&mut self, topic: Topic) -> &mut Cursor {
        if topic == Topic::Decisions { &mut self.mistake } else { &mut self.turning_point }
    }
}
