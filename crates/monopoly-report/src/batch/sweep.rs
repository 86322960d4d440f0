//! The result of a sweep.

use monopoly_core::PlayerId;
use monopoly_sim::{Interval, Statistics, Summary, SweepPoint};
use serde_json::{Value, json};

use super::chart::{Chart, Lines, Paint, Series};
use super::document::{Answer, Document, Section};
use super::figures::{Unit, interval_columns, partial_notice, player_labels};
use super::{About, Report, html, json, standings, statistics};
use crate::{Cell, Column, Format, Table};

const CHANGE_NOTE: &str = "Each change is from the first value, in games with the same dice.";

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
            Format::Json => crate::json(&self.json(with_statistics)),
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
            let shares = summary.players().map(|it| json::estimate(change.win_share(it.player)));
            let change = json!({
                "mean_rounds": json::estimate(change.rounds()),
                "timeout_share": json::estimate(change.timeout_share()),
                "shares": Value::from_iter(shares),
            });
            let statistics = self.statistics.get(index).filter(|_| with_statistics);
            json::joined([
                json!({ "value": value, "games": summary.games() }),
                json::findings(&self.about, summary, statistics),
                json!({ "change": (index > 0).then_some(change) }),
            ])
        });
        let Varied { key, player } = &self.varied;
        let found = json!({ "vary": key, "player": player, "results": Value::from_iter(results) });
        json::joined([json::heading(&self.about, self.baseline()), found])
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

    /// A table with a row for each value, and a column for each of `columns`.
    fn table(&self, columns: &[(&str, Unit, Vec<Option<Interval>>)]) -> Table {
        let titles = columns.iter().map(|&(title, ..)| title);
        let mut table =
            Table::new([&*self.varied.key].into_iter().chain(titles).map(Column::right));
        for (index, point) in self.points.iter().enumerate() {
            let cells = columns.iter().map(|(_, unit, intervals)| {
                intervals[index].map(|it| Cell::text(unit.with_range(it))).unwrap_or_default()
            });
            table.row([Cell::text(&point.value)].into_iter().chain(cells));
        }
        table
    }

    fn each(&self, measure: impl Fn(&SweepPoint) -> Interval) -> Vec<Option<Interval>> {
        self.points.iter().map(|point| Some(measure(point))).collect()
    }

    fn each_but_first(&self, measure: impl Fn(&SweepPoint) -> Interval) -> Vec<Option<Interval>> {
        [None].into_iter().chain(self.each(measure).into_iter().skip(1)).collect()
    }

    fn lines(&self, unit: Unit, series: Vec<Series>) -> Lines {
        let values = self.points.iter().map(|point| point.value.clone()).collect();
        Lines { across: self.varied.key.clone(), values, unit, series }
    }

    fn share_series(&self, player: PlayerId) -> Series {
        let points = self.points.iter().map(|point| point.summary.player(player).share).collect();
        let label = player_labels(self.baseline()).swap_remove(player.index());
        Series { label, paint: Paint::Player(player.index()), points }
    }

    fn lengths(&self) -> Section {
        let means = self.each(|point| point.summary.lengths().mean());
        let points = means.iter().flatten().copied().collect();
        let series = Series { label: "Mean rounds".into(), paint: Paint::Plain, points };
        let lines = self.lines(Unit::Number, vec![series]);
        let table = self.table(&[
            ("Mean rounds", Unit::Number, means),
            ("Change", Unit::Change, self.each_but_first(|point| point.change.rounds())),
            ("Time-outs", Unit::Share, self.each(|point| point.summary.timeout_share())),
        ]);
        let drawing = self.varied.player.is_none().then(|| lines.text(0));
        Section {
            drawing,
            ..Section::new("Length", table, Chart::Lines(lines)).noting(CHANGE_NOTE)
        }
    }

    /// The win share of the player whose parameter is varied.
    fn own_share(&self, player: PlayerId) -> Section {
        let lines = self.lines(Unit::Share, vec![self.share_series(player)]);
        let changes = self.each_but_first(|point| point.change.win_share(player));
        let table = self.table(&[
            ("Share", Unit::Share, self.each(|point| point.summary.player(player).share)),
            ("Change in points", Unit::Points, changes),
        ]);
        let (title, drawing) = (format!("Wins of {}", lines.series[0].label), Some(lines.text(0)));
        Section { drawing, ..Section::new(title, table, Chart::Lines(lines)).noting(CHANGE_NOTE) }
    }

    fn shares(&self) -> Section {
        let series: Vec<_> =
            self.baseline().players().map(|it| self.share_series(it.player)).collect();
        let titles = series.iter().map(|series| series.label.as_str());
        let mut table =
            Table::new([&*self.varied.key].into_iter().chain(titles).map(Column::right));
        for point in &self.points {
            // Intervals in full would not fit across a terminal.
            let shares = point.summary.players().map(|player| {
                let (share, low, high) =
                    (player.share.estimate(), player.share.low(), player.share.high());
                let margin = (share - low).max(high - share) * 100.0;
                Cell::text(format!("{} ±{margin:.1}", Unit::Share.write(share)))
            });
            table.row([Cell::text(&point.value)].into_iter().chain(shares));
        }
        Section::new("Wins by player", table, Chart::Lines(self.lines(Unit::Share, series)))
    }

    /// What the last value does, to the player whose parameter it is or else to the length.
    fn answer(&self) -> Option<Answer> {
        let [first, .., last] = &self.points[..] else { return None };
        let (unit, of_what, change) = match self.varied.player {
            Some(player) => (Unit::Points, "points of win share", last.change.win_share(player)),
            None => (Unit::Change, "rounds a game", last.change.rounds()),
        };
        let doubt = if change.contains(0.0) { ", which is within noise" } else { "" };
        Some(Answer::new(
            &format!("From {} to {}", first.value, last.value),
            format!("{} {of_what}", unit.estimate(change)),
            format!("({}){doubt}", unit.range(change)),
        ))
    }

    fn document(&self, with_statistics: bool) -> Document {
        let (about, baseline, key) = (&self.about, self.baseline(), &self.varied.key);
        let whose =
            self.varied.player.map(|it| format!(" of {}", player_labels(baseline)[it.index()]));
        let own_share = self.varied.player.map(|player| self.own_share(player));
        let appendix = |(point, gathered): (&SweepPoint, &Statistics)| {
            let mut sections = vec![standings::lengths(&point.summary)];
            sections.extend(statistics::sections(about, &point.summary, gathered));
            (format!("With {key}={}", point.value), sections)
        };
        let gathered = self.points.iter().zip(&self.statistics).filter(|_| with_statistics);
        let whose = whose.unwrap_or_default();
        Document {
            title: format!("Varying {key}{whose}. Each value plays {}", about.games(baseline)),
            context: about.context(),
            notice: partial_notice(baseline),
            answers: self.answer().into_iter().collect(),
            sections: own_share.into_iter().chain([self.lengths(), self.shares()]).collect(),
            appendices: gathered.map(appendix).collect(),
        }
    }
}
