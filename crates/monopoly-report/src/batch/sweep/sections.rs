//! A sweep as people see it: its answer, tables and charts.

use monopoly_core::PlayerId;
use monopoly_sim::{Interval, Statistics, Summary, SweepPoint};

use super::OfSweep;
use crate::batch::{About, Findings, standings, statistics};
use crate::document::chart::{Bar, Chart, Lines, Paint, Series};
use crate::document::{Answer, Document, Section};
use crate::estimates::{Unit, margin_columns};
use crate::names::lineup;
use crate::{Cell, Column, Table};

/// One figure at each point of the sweep.
struct Measure {
    title: String,
    /// Its header in CSV.
    key: String,
    unit: Unit,
    points: Vec<Option<Interval>>,
}

impl OfSweep {
    fn measure(
        &self,
        [title, key]: [&str; 2],
        unit: Unit,
        at: impl Fn(usize) -> Option<Interval>,
    ) -> Measure {
        let points = (0..self.points.len()).map(at).collect();
        Measure { title: title.into(), key: key.into(), unit, points }
    }

    fn of_summaries(&self, names: [&str; 2], unit: Unit, of: fn(&Summary) -> Interval) -> Measure {
        self.measure(names, unit, |index| Some(of(&self.points[index].summary)))
    }

    fn share_of(&self, player: PlayerId) -> Measure {
        let label = &self.labels()[player.index()];
        let key = format!("{label}_share");
        self.measure([label, &key], Unit::Share, |index| self.share(index, player))
    }

    fn across(&self) -> &str {
        self.only_key().unwrap_or("Rule")
    }

    /// An empty table with the columns that name a value, and then the `others`.
    fn table_with(&self, others: impl IntoIterator<Item = Column>) -> Table {
        let first = if self.only_key().is_some() { Column::right } else { Column::left };
        let naming = [first(self.across())].into_iter().chain(["vary", "value"].map(Column::csv));
        Table::new(naming.chain(others))
    }

    /// The cells that name the value with that `index`.
    fn which(&self, index: usize) -> impl Iterator<Item = Cell> {
        [Cell::text(&self.points[index].value)].into_iter().chain(self.key_and_value(index))
    }

    /// A table with a row for each value, and a column for each of `measures`.
    fn table_of(&self, measures: &[&Measure]) -> Table {
        let mut table =
            self.table_with(measures.iter().flat_map(|it| margin_columns(&it.title, &it.key)));
        for index in 0..self.points.len() {
            let cells = measures.iter().flat_map(|it| it.unit.margin_cells(it.points[index]));
            table.row(self.which(index).chain(cells));
        }
        table
    }

    fn lines<'a>(&self, unit: Unit, all: impl IntoIterator<Item = (&'a Measure, Paint)>) -> Lines {
        let series = all.into_iter().map(|(measure, paint)| Series {
            label: measure.title.clone(),
            paint,
            points: measure.points.clone(),
        });
        let values = self.points.iter().map(|point| point.value.clone()).collect();
        Lines { across: self.across().into(), values, unit, series: series.collect() }
    }

    /// Whether the values have an order, so that a line through them means something.
    fn is_a_scale(&self) -> bool {
        let are_numbers = self.points.iter().all(|point| point.value.parse::<f64>().is_ok());
        self.only_key().is_some() && (are_numbers || self.points.len() <= 2)
    }

    fn chart(&self, measure: &Measure, paint: Paint) -> Chart {
        if self.is_a_scale() {
            return Chart::Lines(self.lines(measure.unit, [(measure, paint)]));
        }
        let bar = |(point, it): (&SweepPoint, &Option<_>)| {
            Some(Bar::of(&point.value, paint, measure.unit, (*it)?))
        };
        Chart::bars(self.points.iter().zip(&measure.points).filter_map(bar))
    }

    fn change_note(&self) -> String {
        let from = if self.only_key().is_some() { "the first value" } else { "the base" };
        format!("Each change is from {from}, in games with the same dice.")
    }

    /// The length of the games and the first player's edge: one table, and a chart of each.
    fn lengths(&self) -> [Section; 2] {
        let means =
            self.of_summaries(["Rounds", "mean_rounds"], Unit::Number, |it| it.lengths().mean());
        let changes =
            self.measure(["Change", "rounds_change"], Unit::Change, |at| self.rounds_change(at));
        let timeouts =
            self.of_summaries(["Time-outs", "timeout_share"], Unit::Share, Summary::timeout_share);
        let names = ["Edge", "first_player_edge"];
        let edges = self.of_summaries(names, Unit::Points, Summary::first_player_edge);

        let table = self.table_of(&[&means, &changes, &timeouts, &edges]);
        let is_drawn = self.only_player().is_none();
        let drawing = is_drawn.then(|| self.lines(means.unit, [(&means, Paint::Plain)]).text());
        let edge_note =
            "Edge is the first player's share of the wins less an equal share, in points.";
        let length = Section::new("Length in rounds", table, self.chart(&means, Paint::Plain))
            .named("length-in-rounds");
        [
            Section { drawing, ..length }.noting(format!("{} {edge_note}", self.change_note())),
            Section::of_chart("The first player's edge", self.chart(&edges, Paint::Plain))
                .named("the-first-players-edge")
                .noting(edge_note),
        ]
    }

    /// The lengths that stalled games do not swamp.
    fn ended_games(&self, about: &About) -> Section {
        let columns = [Column::right("Rounds").key("mean_rounds")]
            .into_iter()
            .chain(margin_columns("Change", "rounds_change"))
            .chain([Column::right("Minutes").key("estimated_minutes")]);
        let mut table = self.table_with(columns);
        for (index, SweepPoint { summary, change, .. }) in self.points.iter().enumerate() {
            let ended = summary.ended_games();
            let rounds = ended.map_or(Cell::empty(), |it| Cell::decimal(it.mean_rounds(), 1));
            let minutes = ended.map(|it| Cell::decimal(it.mean_minutes(about.pace), 0));
            let change = Unit::Change.margin_cells(change.ended_rounds());
            table.row(self.which(index).chain([rounds]).chain(change).chain(minutes));
        }
        let (title, name) = ("Games that end".into(), "games-that-end".into());
        Section { title, name, table: Some(table), ..Section::default() }
            .noting(standings::pace_note(about))
    }

    /// The win share of the player whose parameters are varied.
    fn own_share(&self, player: PlayerId) -> Section {
        let (shares, paint) = (self.share_of(player), Paint::Player(player.index()));
        let names = ["Change in points", "change"];
        let changes = self.measure(names, Unit::Points, |index| self.share_change(index, player));
        let drawing = Some(self.lines(shares.unit, [(&shares, paint)]).text());
        let (title, chart) = (format!("Wins of {}", shares.title), self.chart(&shares, paint));
        let name = format!("wins-of-{}", shares.title);
        let shares = Measure { title: "Share".into(), key: "share".into(), ..shares };
        let section = Section::new(title, self.table_of(&[&shares, &changes]), chart).named(name);
        Section { drawing, ..section }.noting(self.change_note())
    }

    fn shares(&self) -> Section {
        let shares: Vec<_> = self.largest().players().map(|it| self.share_of(it.player)).collect();
        let lines = self.lines(Unit::Share, shares.iter().zip((0..).map(Paint::Player)));
        Section {
            title: "Wins by player".into(),
            name: "wins-by-player".into(),
            table: Some(self.table_of(&Vec::from_iter(&shares)).shedding_margins()),
            chart: self.is_a_scale().then_some(Chart::Lines(lines)),
            ..Section::default()
        }
    }

    /// What the last value of a scale does, or else the change that does most: to the player whose
    /// parameter it is, or else to the length.
    fn answer(&self) -> Option<Answer> {
        let is_of_ended = self.points[1..].iter().all(|it| it.change.ended_rounds().is_some());
        let change_at = |index| match self.only_player() {
            Some(player) => Some((index, self.share_change(index, player)?)),
            None if is_of_ended => Some((index, self.points[index].change.ended_rounds()?)),
            None => Some((index, self.rounds_change(index)?)),
        };
        let mut changes = (1..self.points.len()).filter_map(change_at);
        let size = |(_, change): &(usize, Interval)| change.estimate().abs();
        let (index, change) = match self.is_a_scale() {
            true => changes.next_back()?,
            false => changes.max_by(|one, other| size(one).total_cmp(&size(other)))?,
        };
        let (unit, of_what) = match self.only_player() {
            Some(_) => (Unit::Points, "points of win share"),
            None if is_of_ended => (Unit::Change, "rounds a game that ends"),
            None => (Unit::Change, "rounds a game"),
        };
        let (first, chosen) = (&self.points[0].value, &self.points[index].value);
        let question = match self.only_key() {
            Some(_) => format!("From {first} to {chosen}"),
            None => format!("Largest change: {chosen}"),
        };
        let doubt = if change.contains(0.0) { ", which is within noise" } else { "" };
        let headline = format!("{} {of_what}", unit.estimate(change));
        Some(Answer::new(&question, headline, format!("({}){doubt}", unit.range(change))))
    }

    fn title(&self, about: &About) -> String {
        let games = about.games(self.extent());
        let Some(key) = self.only_key() else {
            return format!("One change at a time. Each plays {games}");
        };
        let whose = |it: PlayerId| format!(" of {}", self.labels()[it.index()]);
        let whose = self.only_player().map(whose).unwrap_or_default();
        format!("Varying {key}{whose}. Each value plays {games}")
    }

    pub(super) fn sections(&self, about: &About, with_statistics: bool) -> Document {
        let appendix = |(point, gathered): (&SweepPoint, &Statistics)| {
            let mut sections = vec![standings::lengths(&point.summary)];
            sections.extend(statistics::sections(about, &point.summary, gathered));
            let key = self.only_key().map(|key| format!("{key}=")).unwrap_or_default();
            (format!("With {key}{}", point.value), sections)
        };
        let gathered = self.points.iter().zip(&self.statistics).filter(|_| with_statistics);
        let (most, base) = (self.largest().players().len(), self.points[0].summary.players().len());
        let count = match self.points.iter().all(|it| it.summary.players().len() == most) {
            true => String::new(),
            false if self.only_key().is_some() => "; each value takes so many from the left".into(),
            false => format!("; the base takes the first {base}"),
        };
        let players = match about.varies_the_table() {
            true => format!("Players: {most} of each strategy"),
            false => format!("Players: {}{count}", lineup(self.largest().players())),
        };
        let own_share = self.only_player().map(|player| self.own_share(player));
        Document {
            title: self.title(about),
            context: about.context(players),
            answers: self.answer().into_iter().collect(),
            sections: own_share
                .into_iter()
                .chain(self.lengths())
                .chain([self.ended_games(about), self.shares()])
                .collect(),
            appendices: gathered.map(appendix).collect(),
            ..Document::default()
        }
    }
}
