//! What the dice did for each player, beside what his choices did.

use monopoly_core::PlayerId;
use monopoly_sim::TotalCount;

use super::ReviewReport;
use crate::document::chart::{Bar, Chart, Paint};
use crate::document::{Answer, Section};
use crate::estimates::Unit;
use crate::{Cell, Column, Table, grouped};

impl ReviewReport<'_> {
    pub(super) fn luckiest(&self) -> Answer {
        let luck = |player| self.review.fortune(player).luck();
        let [most, least] = [1.0, -1.0].map(|sign| self.highest(|player| sign * luck(player)));
        if most == least {
            return Answer::new("Luckiest", "Nobody.", "Chance has changed nothing yet.".into());
        }
        let [gain, loss] = [luck(most), -luck(least)].map(|it| Unit::Number.write(it * 100.0));
        let loser = self.words.name(least);
        let detail =
            format!("The dice and cards gave {gain} points, and took {loss} from {loser}.");
        Answer::new("Luckiest", format!("{}.", self.words.name(most)), detail)
    }

    pub(super) fn fairness(&self) -> Answer {
        let unusual = self.players.iter().filter(|&player| self.review.throws(player).is_unusual());
        let told = unusual.map(|player| {
            let is_good = self.review.throws(player).rank().estimate() > 0.5;
            format!(
                "{} threw {}",
                self.words.name(player),
                if is_good { "better" } else { "worse" }
            )
        });
        match self.words.list(told) {
            none if none.is_empty() => {
                Answer::new("The dice", "Look fair.", "Nobody's throws were unusual.".into())
            }
            some => {
                let detail = format!("{some} than fair dice let one player in 300.");
                Answer::new("The dice", "Unusual.", detail)
            }
        }
    }

    pub(super) fn luck_and_choices(&self) -> Section {
        let titles = ["Start", "Luck", "Own choices", "Others' choices", "End"].map(Column::right);
        let mut table = Table::new([Column::left("Player")].into_iter().chain(titles));
        let mut bars = Vec::new();
        for player in self.players {
            let (name, fortune) = (self.words.name(player), self.review.fortune(player));
            let changes = [fortune.luck(), fortune.own_choices(), fortune.others_choices()];
            let changes = changes.map(|change| Cell::text(Unit::Points.write(change)));
            let start = [Cell::text(name), Cell::percent(fortune.start(), 1)];
            table.row(start.into_iter().chain(changes).chain([Cell::percent(fortune.end(), 1)]));
            for (what, value) in [("luck", fortune.luck()), ("choices", fortune.own_choices())] {
                let (label, paint) = (format!("{name}: {what}"), Paint::Player(player.index()));
                let caption = Unit::Points.write(value);
                bars.push(Bar { label, paint, value, whisker: None, caption });
            }
        }
        Section::new("Luck and choices", table, Chart::bars(bars)).noting(
            "In points of win chance; each row adds up. Luck is every throw and card, anyone's, \
             against the mean of what could have fallen. Choices count against master's, so \
             0 is playing as well as he does.",
        )
    }

    pub(super) fn throws(&self) -> Section {
        let has_doubles = self.subject.rules.dice().count() > 1;
        let titles = ["Throws", "Own luck", "Better than", "Doubles (expected)"].map(Column::right);
        let titles = titles.into_iter().take(if has_doubles { 4 } else { 3 });
        let mut table = Table::new([Column::left("Player")].into_iter().chain(titles));
        let mut bars = Vec::new();
        for player in self.players {
            let (name, throws) = (self.words.name(player), self.review.throws(player));
            table.row([
                Cell::text(name),
                Cell::count(throws.count()),
                Cell::text(Unit::Points.write(self.review.fortune(player).own_luck())),
                Cell::text(Unit::Share.with_margin(throws.rank())),
                against_the_odds(throws.doubles(), throws.expected_doubles()),
            ]);
            bars.push(Bar::share(name, Paint::Player(player.index()), throws.rank()));
        }
        Section::new("Throws against the odds", table, Chart::Bars { bars, from: 0.5 }).noting(
            "Own luck is the points that came from a player's own throws and cards. On average his \
             throw was better for him than that share of those that he might have had: fair dice \
             give 50%, to winners and losers alike.",
        )
    }

    pub(super) fn totals(&self) -> Section {
        let names = self.players.iter().map(|player| Column::right(self.words.name(player)));
        let mut table = Table::new([Column::right("Total")].into_iter().chain(names));
        let totals = |player: PlayerId| self.review.throws(player).totals().collect();
        let by_player: Vec<Vec<TotalCount>> = self.players.iter().map(totals).collect();
        for (row, first) in by_player[0].iter().enumerate() {
            let counts = by_player.iter().filter_map(|counts| counts.get(row));
            let cells = counts.map(|count| against_the_odds(count.thrown, count.expected));
            table.row([Cell::count(first.total)].into_iter().chain(cells));
        }
        Section::of_table("Totals thrown", table, "")
            .noting("In brackets, what fair dice would give on average.")
    }
}

fn against_the_odds(count: u64, expected: f64) -> Cell {
    Cell::text(format!("{} ({})", grouped(count), grouped(expected.round())))
}
