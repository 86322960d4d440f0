//! The result of a batch.

use monopoly_core::Ending;
use monopoly_sim::{Statistics, Summary};
use serde_json::Value;

use super::faults::{Culprit, culprits};
use super::{About, Extent, Findings, fields, standings, statistics};
use crate::document::{Answer, Document, Section};
use crate::estimates::Unit;
use crate::names::{lineup, player_labels};
use crate::{Table, counted, grouped};

pub(super) struct OfBatch {
    pub(super) summary: Summary,
    pub(super) statistics: Option<Statistics>,
}

impl Findings for OfBatch {
    fn extent(&self) -> Extent {
        Extent::of(&self.summary)
    }

    fn document(&self, about: &About, with_statistics: bool) -> Document {
        let summary = &self.summary;
        let mut sections = vec![
            standings::players(about, summary),
            standings::seats(summary),
            Section { note: length_note(about, summary), ..standings::lengths(summary) },
        ];
        let gathered = self.statistics.iter().filter(|_| with_statistics);
        sections.extend(gathered.flat_map(|it| statistics::sections(about, summary, it)));
        Document {
            title: about.games(self.extent()),
            context: about.context(format!("Players: {}", lineup(summary.players()))),
            answers: answers(about, summary),
            sections,
            ..Document::default()
        }
    }

    fn table(&self, about: &About) -> Table {
        standings::players_table(about, &self.summary)
    }

    fn json(&self, about: &About, with_statistics: bool) -> Value {
        fields::findings(about, &self.summary, self.statistics.as_ref().filter(|_| with_statistics))
    }

    fn games_and_turns(&self) -> (u64, u64) {
        super::games_and_turns([&self.summary])
    }

    fn culprits(&self) -> Vec<Culprit<'_>> {
        culprits([&self.summary])
    }

    fn has_statistics(&self) -> Option<bool> {
        Some(self.statistics.is_some())
    }
}

fn length_note(about: &About, summary: &Summary) -> Option<String> {
    let ended = summary.ended_games()?;
    let rounds = Unit::Number.write(ended.mean_rounds());
    Some(format!(
        "A game that ends has {rounds} rounds on average. {}",
        standings::pace_note(about)
    ))
}

fn answers(about: &About, summary: &Summary) -> Vec<Answer> {
    let Some(lead) = summary.lead() else { return Vec::new() };
    let labels = player_labels(summary);
    let (leader, runner_up) =
        (&labels[lead.leader.player.index()], &labels[lead.runner_up.player.index()]);
    let margin = format!(
        "{} points ({})",
        Unit::Points.estimate(lead.margin),
        Unit::Points.range(lead.margin)
    );
    let how_clearly = if lead.is_clear() {
        format!("leads {runner_up} by {margin}")
    } else if lead.leader.wins == lead.runner_up.wins {
        format!("ties with {runner_up}, so any lead is within noise")
    } else {
        format!("leads {runner_up} by {margin}, which is within noise")
    };
    let (timeouts, mean) = (grouped(summary.timeouts()), summary.lengths().mean());
    let games = counted(summary.games(), "game");
    let share = Unit::Share.with_range(summary.timeout_share());
    let (rounds, range) = (Unit::Number.estimate(mean), Unit::Number.range(mean));
    let mut answers = vec![
        Answer::new("Time-outs", timeouts, format!("of {games}: {share}")),
        Answer::new("Mean length", format!("{rounds} rounds"), format!("({range})")),
        Answer::new("Most wins", leader, how_clearly),
    ];
    if let Some(ended) = summary.ended_games() {
        let more = if about.is_from_a_position() { "more " } else { "" };
        let minutes = grouped(ended.mean_minutes(about.pace).round());
        let minutes = format!("about {minutes} {more}minutes");
        let detail = "(an estimate) if the game ends".to_owned();
        answers.insert(2, Answer::new("At a table", minutes, detail));
    }
    let early = summary.ended_by(Ending::Bankruptcy);
    if early > 0 {
        let detail = format!("of {games} ended at a bankruptcy, and the richest player won");
        answers.insert(1, Answer::new("Cut short", grouped(early), detail));
    }
    answers
}
