//! The result of a batch.

use monopoly_sim::{ShardResult, Statistics, Summary};

use super::document::{Answer, Document, partial_notice};
use super::{About, Report, fields, html, shard_file, standings, statistics};
use crate::estimates::Unit;
use crate::names::player_labels;
use crate::{Format, counted, grouped, json};

/// The result of a batch, or of one shard of it.
#[derive(Clone, Debug)]
pub struct BatchReport {
    /// What was played.
    pub about: About,
    /// What was found.
    pub summary: Summary,
    /// The statistics, if they were gathered.
    pub statistics: Option<Statistics>,
    /// For a shard, what its JSON must carry to be merged.
    pub shard: Option<ShardResult>,
}

impl Report for BatchReport {
    fn render(&self, format: Format, with_statistics: bool) -> String {
        let Self { about, summary, .. } = self;
        let statistics = self.statistics.as_ref().filter(|_| with_statistics);
        match format {
            Format::Text => self.document(statistics).text(),
            Format::Csv => standings::players_table(about, summary).csv(),
            Format::Json => {
                let findings = fields::findings(about, summary, statistics);
                let result = json::joined([fields::heading(about, summary), findings]);
                match &self.shard {
                    Some(shard) => shard_file::write(&result, about, shard),
                    None => json::pretty(&result),
                }
            }
        }
    }

    fn html(&self) -> String {
        let shard = self.shard.as_ref().map(|result| format!(" --shard {}", result.shard()));
        let command = self.about.command.clone() + &shard.unwrap_or_default();
        html::page(&self.document(self.statistics.as_ref()), &command)
    }
}

impl BatchReport {
    fn document(&self, gathered: Option<&Statistics>) -> Document {
        let Self { about, summary, .. } = self;
        let shard = self.shard.as_ref().map(|result| format!("Shard {}: ", result.shard()));
        let mut sections = vec![
            standings::players(about, summary),
            standings::seats(summary),
            standings::lengths(summary),
        ];
        sections
            .extend(gathered.into_iter().flat_map(|it| statistics::sections(about, summary, it)));
        Document {
            title: shard.unwrap_or_default() + &about.games(summary),
            context: about.context(),
            notice: partial_notice(summary),
            answers: answers(summary),
            sections,
            ..Document::default()
        }
    }
}

fn answers(summary: &Summary) -> Vec<Answer> {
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
    vec![
        Answer::new("Time-outs", timeouts, format!("of {games}: {share}")),
        Answer::new("Mean length", format!("{rounds} rounds"), format!("({range})")),
        Answer::new("Most wins", leader, how_clearly),
    ]
}
