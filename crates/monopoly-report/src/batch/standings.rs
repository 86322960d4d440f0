//! The tables and charts of one batch: who won, from which seat, and how soon.

use monopoly_sim::{Lengths, Summary};

use super::About;
use super::chart::{Bar, Chart, Paint, round_step};
use super::document::Section;
use crate::estimates::{Unit, interval_columns};
use crate::names::player_labels;
use crate::{Cell, Column, Table};

/// The title, the JSON key and the percent of each percentile that is reported.
pub(super) const PERCENTILES: [(&str, &str, u8); 8] = [
    ("Min", "min", 0),
    ("10%", "p10", 10),
    ("25%", "p25", 25),
    ("Median", "median", 50),
    ("75%", "p75", 75),
    ("90%", "p90", 90),
    ("99%", "p99", 99),
    ("Max", "max", 100),
];
const MOST_BINS: f64 = 50.0;

pub(super) fn players_table(about: &About, summary: &Summary) -> Table {
    let mut columns = vec![Column::left("Player").key("name"), Column::right("Wins")];
    columns.extend(interval_columns("Share", "share"));
    columns.extend([Column::right("Outright"), Column::right("At time-out").key("at_timeout")]);
    columns.extend(["Timeouts", "Mean rounds"].map(|key| Column::right(key).csv_only()));
    columns.extend(About::csv_columns());
    let mut table = Table::new(columns);
    for (player, label) in summary.players().zip(player_labels(summary)) {
        let mut row = vec![Cell::text(label), Cell::count(player.wins)];
        row.extend(Unit::Share.cells(player.share));
        row.extend([player.outright, player.at_timeout, summary.timeouts()].map(Cell::count));
        row.push(Cell::decimal(summary.lengths().mean().estimate(), 1));
        row.extend(about.csv_cells(summary));
        table.row(row);
    }
    table
}

pub(super) fn players(about: &About, summary: &Summary) -> Section {
    let bars = summary.players().zip(player_labels(summary)).map(|(player, label)| {
        Bar::share(label, Paint::Player(player.player.index()), player.share)
    });
    Section::new("Wins by player", players_table(about, summary), Chart::Bars(bars.collect()))
}

pub(super) fn seats(summary: &Summary) -> Section {
    const PLACES: [&str; 8] = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];
    let columns = [Column::left("Seat"), Column::right("Wins")];
    let mut table = Table::new(columns.into_iter().chain(interval_columns("Share", "share")));
    let mut bars = Vec::new();
    for (seat, place) in summary.seats().zip(PLACES) {
        let cells = [Cell::text(place), Cell::count(seat.wins)];
        table.row(cells.into_iter().chain(Unit::Share.cells(seat.share)));
        bars.push(Bar::share(place, Paint::Plain, seat.share));
    }
    Section::new("Wins by place in the turn order", table, Chart::Bars(bars))
}

pub(super) fn lengths(summary: &Summary) -> Section {
    let mut table = Table::new(PERCENTILES.map(|(title, ..)| Column::right(title)));
    table.row(PERCENTILES.map(|(.., percent)| Cell::count(summary.lengths().percentile(percent))));
    Section::new("Length in rounds", table, histogram(summary.lengths(), summary.games()))
}

fn histogram(lengths: &Lengths, games: u64) -> Chart {
    let step = round_step((f64::from(lengths.longest()) / MOST_BINS).max(1.0)) as u32;
    let mut shares = vec![0.0; lengths.longest().div_ceil(step).max(1) as usize];
    for (rounds, count) in lengths.counts() {
        shares[(rounds.saturating_sub(1) / step) as usize] += count as f64 / games as f64;
    }
    Chart::Histogram { step, shares }
}
