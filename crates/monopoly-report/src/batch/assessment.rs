//! How an edition plays beside the standard board, on top of what each set is worth.

use monopoly_sim::{Assessment, Figures, Imbalance, Summary};
use serde_json::{Value, json};

use super::balance::OfBalance;
use super::faults::Culprit;
use super::{About, Extent, Findings, fields};
use crate::document::{Answer, Document, Section};
use crate::estimates::Unit;
use crate::json::joined;
use crate::{Cell, Column, Table, grouped};

const NOTE: &str = "The first four rows are from ordinary games. A game stalls if it meets the round \
                    limit. Each set is beside the UK set in its place.";

pub(super) struct OfAssessment {
    assessment: Assessment,
    balance: OfBalance,
}

impl OfAssessment {
    pub(super) fn new(assessment: Assessment) -> Self {
        Self { balance: OfBalance(vec![assessment.own.worths.clone()]), assessment }
    }

    fn section(&self, about: &About) -> Section {
        let Assessment { own, standard, .. } = &self.assessment;
        let mut table = Table::new([
            Column::left("Figure").key("figure"),
            Column::right("This board").key("own"),
            Column::right("Standard").key("standard"),
        ]);
        let mut row = |title: &str, figure: &dyn Fn(&Figures) -> Option<String>| {
            let [own, standard] = [own, standard].map(|it| figure(it).unwrap_or_default());
            table.row([title, &own, &standard].map(Cell::text));
        };
        row("Median rounds", &|it| Some(grouped(it.games.lengths().median())));
        row("Estimated minutes", &|it| {
            Some(format!("{:.0}", it.games.ended_games()?.mean_minutes(about.pace)))
        });
        row("Games that stall", &|it| Some(Unit::Share.estimate(it.games.timeout_share())));
        row("First player's edge", &|it| {
            Some(Unit::Points.with_margin(it.games.first_player_edge()))
        });
        for set in own.worths.sets.iter().map(|worth| worth.set) {
            let title = format!("Gain from {}", about.set_name(set));
            row(&title, &|it| Some(Unit::Points.with_margin(it.worth(set)?.gain)));
        }
        Section::of_table("Beside the standard board", table, "")
            .named("beside-the-standard-board")
            .noting(NOTE)
    }
}

/// What JSON calls `imbalance`, and the words for it.
fn describe(about: &About, imbalance: Imbalance) -> (&'static str, String) {
    match imbalance {
        Imbalance::Long => ("long", "games are too long".into()),
        Imbalance::Short => ("short", "games are too short".into()),
        Imbalance::Stalls => ("stalls", "too many games stall".into()),
        Imbalance::FirstPlayer => ("first_player", "the first player wins too often".into()),
        Imbalance::StrongSet(set) => {
            ("strong_set", format!("{} is too strong", about.set_name(set)))
        }
        Imbalance::WeakSet(set) => ("weak_set", format!("{} is too weak", about.set_name(set))),
    }
}

fn ordinary(about: &About, games: &Summary) -> Value {
    json!({
        "median_rounds": games.lengths().median(),
        "estimated_minutes": games.ended_games().map(|ended| ended.mean_minutes(about.pace)),
        "stall_share": fields::estimate(games.timeout_share()),
        "first_player_edge": fields::estimate(games.first_player_edge()),
    })
}

impl Findings for OfAssessment {
    fn extent(&self) -> Extent {
        self.balance.extent()
    }

    fn document(&self, about: &About, with_statistics: bool) -> Document {
        let mut document = self.balance.document(about, with_statistics);
        let found = self.assessment.imbalances().into_iter().map(|it| describe(about, it).1);
        let (headline, detail) = match Vec::from_iter(found).join("; ") {
            none if none.is_empty() => {
                ("In line:", "nothing differs clearly from the standard board".into())
            }
            found => ("Unbalanced:", found),
        };
        document.answers.push(Answer::new("Balance", headline, detail));
        document.sections.push(self.section(about));
        document
    }

    fn table(&self, about: &About) -> Table {
        self.balance.table(about)
    }

    fn json(&self, about: &About, with_statistics: bool) -> Value {
        let Assessment { own, standard, .. } = &self.assessment;
        let imbalance = |imbalance| {
            let (kind, text) = describe(about, imbalance);
            let set = match imbalance {
                Imbalance::StrongSet(set) | Imbalance::WeakSet(set) => about.set_key(set),
                _ => Value::Null,
            };
            json!({ "kind": kind, "set": set, "text": text })
        };
        let sets = standard
            .worths
            .sets
            .iter()
            .map(|worth| super::balance::to_json(worth, json!(worth.set)));
        let beside = json!({
            "ordinary_games": ordinary(about, &own.games),
            "standard": { "ordinary_games": ordinary(about, &standard.games), "sets": Value::from_iter(sets) },
            "out_of_line": Value::from_iter(self.assessment.imbalances().into_iter().map(imbalance)),
        });
        joined([self.balance.json(about, with_statistics), beside])
    }

    fn games_and_turns(&self) -> (u64, u64) {
        let Assessment { own, standard, .. } = &self.assessment;
        let played = [own].into_iter().chain((standard != own).then_some(standard));
        super::games_and_turns(played.flat_map(|it| [&it.games, &it.worths.summary]))
    }

    fn culprits(&self) -> Vec<Culprit<'_>> {
        self.balance.culprits()
    }

    fn has_statistics(&self) -> Option<bool> {
        None
    }
}
