//! The result of a sweep.

mod sections;

use monopoly_core::PlayerId;
use monopoly_sim::{Statistics, Summary, SweepPoint};
use serde_json::{Value, json};

use super::{About, Report, fields, html};
use crate::estimates::{Unit, interval_columns};
use crate::names::player_labels;
use crate::{Cell, Column, Format, Table, json};

/// What a sweep varies: a setting, or a parameter of one player's strategy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Varied {
    /// The name of the setting or the parameter.
    pub key: String,
    /// Whose parameter it is.
    pub player: Option<PlayerId>,
}

/// The result of a sweep.
#[derive(Clone, Debug)]
pub struct SweepReport {
    /// What was played.
    pub about: About,
    /// What was varied.
    pub varied: Varied,
    /// What was found for each value. There is at least one.
    pub points: Vec<SweepPoint>,
    /// The statistics of each value's games, or of none.
    pub statistics: Vec<Statistics>,
}

impl Report for SweepReport {
    fn render(&self, format: Format, with_statistics: bool) -> String {
        match format {
            Format::Text => self.document(with_statistics).text(),
            Format::Csv => self.csv_table().csv(),
            Format::Json => json::pretty(&self.json(with_statistics)),
        }
    }

    fn html(&self) -> String {
        html::page(&self.document(true), &self.about.command)
    }
}

impl SweepReport {
    fn baseline(&self) -> &Summary {
        &self.points[0].summary
    }

    fn json(&self, with_statistics: bool) -> Value {
        let results = self.points.iter().enumerate().map(|(index, point)| {
            let SweepPoint { value, summary, change, .. } = point;
            let shares = summary.players().map(|it| fields::estimate(change.win_share(it.player)));
            let change = json!({
                "mean_rounds": fields::estimate(change.rounds()),
                "timeout_share": fields::estimate(change.timeout_share()),
                "shares": Value::from_iter(shares),
            });
            let statistics = self.statistics.get(index).filter(|_| with_statistics);
            json::joined([
                json!({ "value": value, "games": summary.games() }),
                fields::findings(&self.about, summary, statistics),
                json!({ "change": (index > 0).then_some(change) }),
            ])
        });
        let Varied { key, player } = &self.varied;
        let found = json!({ "vary": key, "player": player, "results": Value::from_iter(results) });
        json::joined([fields::heading(&self.about, self.baseline()), found])
    }

    /// A row for each value.
    fn csv_table(&self) -> Table {
        let mut columns = vec![Column::left("Vary"), Column::left("Value")];
        let wholes = ["mean_rounds", "rounds_change", "timeout_share"].map(String::from);
        let of_players = player_labels(self.baseline())
            .into_iter()
            .flat_map(|label| [format!("{label}_share"), format!("{label}_change")]);
        columns.extend(
            wholes.into_iter().chain(of_players).flat_map(|key| interval_columns("", &key)),
        );
        columns.extend(About::csv_columns());
        let mut table = Table::new(columns);
        for (index, SweepPoint { value, summary, change, .. }) in self.points.iter().enumerate() {
            let cells = |interval| Unit::Number.cells(interval);
            let changed = |interval| if index > 0 { cells(interval) } else { Default::default() };
            let value = value.parse::<i64>().map_or_else(|_| Cell::text(value), Cell::count);
            let mut row = vec![Cell::text(&self.varied.key), value];
            row.extend(cells(summary.lengths().mean()));
            row.extend(changed(change.rounds()));
            row.extend(cells(summary.timeout_share()));
            for player in summary.players() {
                row.extend(cells(player.share));
                row.extend(changed(change.win_share(player.player)));
            }
            row.extend(self.about.csv_cells(summary));
            table.row(row);
        }
        table
    }
}
