//! Each player's worst decisions.

use monopoly_core::{PerPlayer, PlayerId};
use monopoly_sim::{Mistake, Severity};

use super::ReviewReport;
use crate::document::{Answer, Section};
use crate::estimates::Unit;
use crate::{Cell, Column, Table};

/// How many of one player's mistakes people are shown.
const MOST_FOR_A_PLAYER: usize = 3;
const NONE_FOUND: &str = "No move was found to cost 5 points.";

impl ReviewReport<'_> {
    pub(super) fn worst_move(&self) -> Answer {
        let Some(worst) = self.review.mistakes().first() else {
            return Answer::new("Worst move", "None.", NONE_FOUND.into());
        };
        let headline = format!("{}.", self.words.name(worst.player()));
        let cost = Unit::Number.write(worst.cost().estimate() * 100.0);
        Answer::new(
            "Worst move",
            headline,
            format!("The {} in round {} cost {cost} points.", worst.severity(), worst.round()),
        )
    }

    pub(super) fn mistakes(&self) -> Section {
        let mut table = Table::new([
            Column::right("Round"),
            Column::left("Player").wrapped(12),
            Column::left("Played"),
            Column::left("Better"),
            Column::right("Cost"),
        ]);
        let mut counts = PerPlayer::filled(0);
        for mistake in self.review.mistakes() {
            counts[mistake.player()] += 1;
            if counts[mistake.player()] <= MOST_FOR_A_PLAYER {
                let cost = Unit::Points.with_margin(mistake.cost());
                table.row([
                    Cell::count(mistake.round()),
                    Cell::text(format!(
                        "{}: {}",
                        self.words.name(mistake.player()),
                        mistake.severity()
                    )),
                    Cell::text(self.words.played(mistake)),
                    Cell::text(self.words.better(mistake)),
                    Cell::text(cost.trim_start_matches('+')),
                ]);
            }
        }
        let section = Section::of_table("Each player's worst decisions", table, NONE_FOUND);
        if self.review.mistakes().is_empty() {
            return section;
        }
        Section { is_wide: true, ..section }.noting(
            "Costs are in points of win chance. An offer counts as better only if master, in the \
             other side's place, would accept it.",
        )
    }

    pub(super) fn tally_of_mistakes(&self) -> Option<Section> {
        self.review.mistakes().first()?;
        let titles = ["Inaccuracies", "Mistakes", "Blunders", "Points lost"].map(Column::right);
        let mut table = Table::new([Column::left("Player")].into_iter().chain(titles));
        for player in self.players {
            let counts = Severity::ALL.iter().map(|&it| Cell::count(self.count_of(it, player)));
            let lost = Cell::decimal(self.points_lost(player) * 100.0, 1);
            table
                .row([Cell::text(self.words.name(player))].into_iter().chain(counts).chain([lost]));
        }
        Some(Section::of_table("Mistakes found", table, NONE_FOUND).noting(
            "A loss of 5 points is an inaccuracy, 10 a mistake and 15 a blunder. The same chance \
             missed turn after turn counts once.",
        ))
    }

    pub(super) fn missed_deals(&self) -> Section {
        let columns =
            [Column::right("Rounds"), Column::left("Deal"), Column::left("Gains").wrapped(20)];
        let mut table = Table::new(columns);
        for deal in self.review.missed_deals() {
            let sides = [(deal.offer.from, deal.gain), (deal.offer.to, deal.partners_gain)];
            let gains = sides.map(|(side, gain)| {
                format!("{} {}", self.words.name(side), Unit::Points.write(gain))
            });
            table.row([
                Cell::text(format!("{} to {}", deal.first_round, deal.last_round)),
                Cell::text(self.words.offer(&deal.offer)),
                Cell::text(gains.join(", ")),
            ]);
        }
        let section =
            Section::of_table("Deals that were there to be made", table, "None was found.");
        if self.review.missed_deals().is_empty() {
            return section;
        }
        section.noting("Gains are in points of win chance, compared with a game in which those two never deal.")
    }

    pub(super) fn count_of(&self, severity: Severity, player: PlayerId) -> usize {
        self.mistakes_of(player).filter(|mistake| mistake.severity() == severity).count()
    }

    pub(super) fn points_lost(&self, player: PlayerId) -> f64 {
        self.mistakes_of(player).fold(0.0, |sum, mistake| sum + mistake.cost().estimate())
    }

    fn mistakes_of(&self, player: PlayerId) -> impl Iterator<Item = &Mistake> {
        self.review.mistakes().iter().filter(move |mistake| mistake.player() == player)
    }
}
