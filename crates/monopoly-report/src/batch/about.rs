//! What was played: all that a result needs to know of the rules.

use std::collections::BTreeMap;
use std::path::PathBuf;

use monopoly_core::{Deeds, Entrant, Ruleset, Set, Setting, Square};
use monopoly_sim::Summary;
use serde::{Deserialize, Serialize};

use crate::names::paths;
use crate::{Cell, Column, counted, grouped, strategy_of};

/// The game that a result is about. Shards store it under these names, so that they can be merged
/// and shown on a machine that has none of the game's files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct About {
    pub(super) variant: String,
    pub(super) board: String,
    pub(super) files: Vec<String>,
    pub(super) settings: BTreeMap<String, String>,
    pub(super) currency: String,
    pub(super) command: String,
    notes: Vec<String>,
    is_simple: bool,
    squares: Vec<Printed>,
}

/// What is printed on a square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Printed {
    pub(super) name: String,
    /// One line or two.
    pub(super) short_name: String,
    pub(super) set: Option<Set>,
    pub(super) is_deed: bool,
    pub(super) is_jail: bool,
}

impl About {
    /// Games under `rules`, with those settings `changed` by the user, read from `files`.
    /// `command` plays them again.
    pub fn new(
        rules: &Ruleset,
        changed: impl IntoIterator<Item = Setting>,
        files: &[PathBuf],
        command: String,
    ) -> Self {
        let board = rules.board();
        let printed = |(square, space): (Square, &monopoly_core::Space)| Printed {
            name: space.name().to_owned(),
            short_name: space.short_name().join("\n").trim().to_owned(),
            set: board.set_of(square),
            is_deed: space.deed().is_some(),
            is_jail: board.jail() == Some(square),
        };
        let with_value = |key: Setting| (key.to_string(), rules.settings().get(key).to_string());
        Self {
            variant: rules.name().to_owned(),
            board: describe_board(rules),
            files: paths(files),
            settings: changed.into_iter().map(with_value).collect(),
            currency: rules.currency().to_owned(),
            command,
            notes: Vec::new(),
            is_simple: rules.is_simple(),
            squares: board.squares().zip(board.spaces()).map(printed).collect(),
        }
    }

    /// This, for games from a position with these `names`, which hide the strategies that play
    /// them. In a comparison, `entrants` lacks the first player.
    #[must_use]
    pub fn in_position(mut self, names: &[&str], entrants: &[Entrant]) -> Self {
        let contender = names.first().filter(|_| entrants.len() < names.len());
        let contender = contender.map(|name| format!("{name} as each of the two in turn"));
        let others = entrants.iter().map(|it| format!("{} as {}", it.name(), strategy_of(it)));
        let roles: Vec<_> = contender.into_iter().chain(others).collect();
        self.notes.push(format!("From a position: {}", roles.join(", ")));
        self
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = (Square, &Printed)> + Clone {
        (0..Square::LIMIT).map(Square::new).zip(&self.squares)
    }

    /// Each set on the board, with its deeds.
    pub(super) fn sets(&self) -> impl Iterator<Item = (Set, Deeds)> {
        let deeds_in = |set| {
            let members = self.squares().filter(|(_, printed)| printed.set == Some(set));
            (set, members.map(|(square, _)| square).collect::<Deeds>())
        };
        Set::ALL.into_iter().map(deeds_in).filter(|(_, deeds)| !deeds.is_empty())
    }

    /// Such as `300 uk games, seed 1`.
    pub(super) fn games(&self, summary: &Summary) -> String {
        let games = counted(summary.games(), &format!("{} game", self.variant));
        format!("{games}, seed {}", summary.seed())
    }

    /// The lines that say what was played.
    pub(super) fn context(&self) -> Vec<String> {
        let hint = if self.is_simple { "; --board FILE loads another" } else { "" };
        let settings: Vec<_> =
            self.settings.iter().map(|(key, it)| format!("{key}={it}")).collect();
        let lists = [("Files", &self.files), ("Settings", &settings)];
        let lists = lists.into_iter().filter(|(_, items)| !items.is_empty());
        let lists = lists.map(|(title, items)| format!("{title}: {}", items.join(", ")));
        [format!("Board: {}{hint}", self.board)]
            .into_iter()
            .chain(lists)
            .chain(self.notes.clone())
            .collect()
    }

    /// What a mean `amount` looks like in this game's currency.
    pub(super) fn money(&self, amount: f64) -> String {
        format!("{}{}", self.currency, grouped(format!("{amount:.0}")))
    }

    /// The columns that end every row of CSV, so that each row says where it came from.
    pub(super) fn csv_columns() -> [Column; 5] {
        ["Games", "Partial", "Seed", "Variant", "Files"].map(|key| Column::left(key).csv_only())
    }

    pub(super) fn csv_cells(&self, summary: &Summary) -> [Cell; 5] {
        [
            Cell::count(summary.games()),
            Cell::text(summary.is_partial()),
            Cell::count(summary.seed()),
            Cell::text(&self.variant),
            Cell::text(self.files.join("; ")),
        ]
    }
}

fn describe_board(rules: &Ruleset) -> String {
    let editions = [("default", Ruleset::simple()), ("UK", Ruleset::uk()), ("USA", Ruleset::usa())];
    let edition = editions.iter().find(|(_, edition)| edition.board() == rules.board());
    let squares = counted(rules.board().size(), "square");
    match edition {
        Some((name, _)) => format!("the {name} board of {squares}"),
        None => format!("a custom board of {squares}"),
    }
}
