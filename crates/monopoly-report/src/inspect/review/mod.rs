//! The review of a game, as text, JSON, CSV and a web page.

mod course;
mod fields;
mod luck;
mod mistakes;

use monopoly_core::{Ending, PlayerId, Players, Record};
use monopoly_sim::Review;

use super::Subject;
use crate::document::page::{Footer, page};
use crate::document::{Answer, Document};
use crate::json::{joined, pretty};
use crate::private_folders::PrivateFolders;
use crate::safe::Guard;
use crate::{Commentary, Format, grouped, percent};

const HOW_IT_IS_MEASURED: &str = "A win chance comes from masters playing on, as in \
    advice, and is usually good to 3 points. Ranges and ± margins are 95% confidence intervals.";

/// A review, ready to be shown.
pub struct ReviewReport<'a> {
    subject: Subject<'a>,
    review: &'a Review,
    words: Commentary,
    players: Players,
}

impl<'a> ReviewReport<'a> {
    /// The `review` of the game in `record`.
    pub fn new(subject: Subject<'a>, record: &Record, review: &'a Review) -> Self {
        let words = Commentary::new(subject.rules, record.players.iter().map(|it| &it.name));
        Self { subject, review, words, players: record.start.view().players() }
    }

    /// The review in `format`. CSV has room only for the win chances, round by round.
    pub fn render(&self, format: Format) -> String {
        match format {
            Format::Text => self.document().text(HOW_IT_IS_MEASURED),
            Format::Json => pretty(&joined([self.subject.json(), self.fields()])),
            Format::Csv => self.csv(Guard::On),
        }
    }

    /// The win chances, round by round.
    pub fn csv(&self, guard: Guard) -> String {
        self.chances_table(1).csv(guard)
    }

    /// One page with charts, which needs no network and runs no script. `command` makes it again.
    pub fn html(&self, command: &str) -> String {
        let folders = PrivateFolders::of(&self.subject.files);
        let footer = Footer {
            heading: "To make this review again",
            command: &folders.hidden_in(command),
            note: HOW_IT_IS_MEASURED,
            program: "monopoly-inspect",
        };
        let context = vec![folders.hidden_in(&self.subject.heading())];
        page(&Document { context, ..self.document() }, &footer)
    }

    fn document(&self) -> Document {
        let names = self.players.iter().map(|player| self.words.name(player).to_owned());
        Document {
            title: format!("Review of a game between {}", self.words.list(names)),
            context: vec![self.subject.heading()],
            answers: vec![self.result(), self.luckiest(), self.worst_move(), self.fairness()],
            sections: [self.chances(), self.turning_points(), self.mistakes()]
                .into_iter()
                .chain(self.tally_of_mistakes())
                .chain([self.missed_deals(), self.luck_and_choices(), self.throws(), self.totals()])
                .collect(),
            ..Document::default()
        }
    }

    fn result(&self) -> Answer {
        match self.review.outcome() {
            Some(outcome) => {
                let how = match outcome.ending {
                    Ending::LastPlayerIn => "The last player in",
                    _ => "The richest when the game ended",
                };
                let detail = format!("{how}, in round {}.", grouped(outcome.rounds));
                Answer::new("Winner", format!("{}.", self.words.name(outcome.winner)), detail)
            }
            None => {
                let leader = self.highest(|player| self.review.fortune(player).end());
                let chance = percent(self.review.fortune(leader).end(), 0);
                let detail = format!("{} leads, with {chance}.", self.words.name(leader));
                Answer::new("Winner", "Nobody yet.", detail)
            }
        }
    }

    /// The player with the highest `score`.
    fn highest(&self, score: impl Fn(PlayerId) -> f64) -> PlayerId {
        let highest = self.players.iter().max_by(|&a, &b| score(a).total_cmp(&score(b)));
        highest.unwrap_or_default()
    }
}
