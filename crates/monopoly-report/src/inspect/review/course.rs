//! How the game went: the win chances round by round, and the turning points.

use monopoly_core::PlayerId;
use monopoly_sim::{ReviewedRound, TurningPoint};

use super::ReviewReport;
use crate::document::Section;
use crate::document::chart::{Chart, Curve, Curves, Paint, round_step};
use crate::{Cell, Column, Table, percent};

/// About how many rounds the table shows people.
const ROWS: f64 = 12.0;
/// The most letters in a player's line of a terminal's chart, and their heights.
const TEXT_WIDTH: usize = 56;
const HEIGHTS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

impl ReviewReport<'_> {
    pub(super) fn chances(&self) -> Section {
        let rounds = self.review.rounds();
        let every = round_step((rounds.len() as f64 / ROWS).max(1.0)) as u32;
        let curve = |player: PlayerId| {
            let ends = rounds.iter().map(|round| round.win_chances()[player.index()]);
            Curve {
                label: self.words.name(player).to_owned(),
                paint: Paint::Player(player.index()),
                shares: [self.review.fortune(player).start()].into_iter().chain(ends).collect(),
            }
        };
        let curves = Curves {
            first_round: rounds[0].round() - 1,
            curves: self.players.iter().map(curve).collect(),
            marked_rounds: self.review.turning_points().iter().map(TurningPoint::round).collect(),
        };
        Section {
            drawing: (rounds.len() > 1).then(|| self.sparklines()),
            is_wide: true,
            ..Section::new("Win chances", self.chances_table(every), Chart::Curves(curves))
        }
    }

    /// A row for `every` so many rounds, and for the last. A selection has only rounds that were
    /// played out.
    pub(super) fn chances_table(&self, every: u32) -> Table {
        let column = |player| Column::right(self.words.name(player)).key(self.words.name(player));
        let columns = [Column::right("Round").key("round")]
            .into_iter()
            .chain(self.players.iter().map(column));
        let (mut table, rounds) = (Table::new(columns), self.review.rounds());
        for (place, round) in rounds.iter().enumerate() {
            let is_selected = round.round() % every == 0 && round.games() > 0;
            if every == 1 || is_selected || place + 1 == rounds.len() {
                let chances = round.win_chances().iter().map(|&chance| Cell::percent(chance, 0));
                table.row([Cell::count(round.round())].into_iter().chain(chances));
            }
        }
        table
    }

    pub(super) fn turning_points(&self) -> Section {
        let mut table = Table::new([
            Column::right("#"),
            Column::right("Round"),
            Column::left("What happened"),
            Column::left("Who gained").wrapped(20),
        ]);
        for (number, point) in (1..).zip(self.review.turning_points()) {
            let [before, after] =
                [point.before(), point.after()].map(|all| percent(all[point.player().index()], 0));
            table.row([
                Cell::count(number),
                Cell::count(point.round()),
                Cell::text(self.words.passage(point)),
                Cell::text(format!("{}, {before} to {after}", self.words.name(point.player()))),
            ]);
        }
        Section::of_table("Turning points", table, "No throw or deal gave anyone 5 points.")
    }

    fn sparklines(&self) -> String {
        let rounds = self.review.rounds();
        let span = format!("Rounds {} to {}", rounds[0].round(), rounds[rounds.len() - 1].round());
        let mut table = Table::new([Column::left("Player"), Column::right(&span)]);
        for player in self.players {
            let height =
                |run: &[ReviewedRound]| match run[run.len() - 1].win_chances()[player.index()] {
                    0.0 => '·',
                    chance => {
                        HEIGHTS[((chance * HEIGHTS.len() as f64) as usize).min(HEIGHTS.len() - 1)]
                    }
                };
            let line: String =
                rounds.chunks(rounds.len().div_ceil(TEXT_WIDTH)).map(height).collect();
            table.row([Cell::text(self.words.name(player)), Cell::text(line)]);
        }
        table.text()
    }
}
