//! A sweep as people see it: its answer, tables and charts.

use monopoly_core::PlayerId;
use monopoly_sim::{Interval, Statistics, SweepPoint};

use super::SweepReport;
use crate::batch::chart::{Chart, Lines, Paint, Series};
use crate::batch::document::{Answer, Document, Section, partial_notice};
use crate::batch::{standings, statistics};
use crate::estimates::Unit;
use crate::names::player_labels;
use crate::{Cell, Column, Table};

const CHANGE_NOTE: &str = "Each change is from the first value, in games with the same dice.";

impl SweepReport {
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

    pub(super) fn document(&self, with_statistics: bool) -> Document {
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
