//! Where throws end.

use monopoly_core::{JailPolicy, Ruleset, Square};
use serde_json::{Value, json};

use super::Sheet;
use crate::{Cell, Column, Table};

const LONGEST_BAR: f64 = 30.0;
/// The width of the Speed Die's column, which the bars give up.
const ON_THE_WAY_WIDTH: f64 = 12.0;
const ON_THE_WAY: &str =
    "On the way: landings that Mr. Monopoly then moves on from. The rank counts these too.";
const SPEED_DIE: &str = "\
With the Speed Die the odds depend on choices and on who owns what. These assume that the player
has passed Go, that he moves by the sum on a Bus or three of a kind, and that Mr. Monopoly takes
him to the very next deed, as he does when the bank or the other players hold them all.";

struct Row<'a> {
    /// `None` is in jail.
    index: Option<usize>,
    name: &'a str,
    chance: f64,
    on_the_way: f64,
}

impl Row<'_> {
    fn landings(&self) -> f64 {
        self.chance + self.on_the_way
    }
}

/// The exact chance that a throw ends on each square, and in jail.
pub fn odds(rules: &Ruleset, policy: JailPolicy) -> Sheet {
    let (board, odds) = (rules.board(), rules.odds(policy));
    let has_speed_die = rules.settings().speed_die;
    let row_of = |square: Square| Row {
        index: Some(square.index()),
        name: if board.jail() == Some(square) { "Just Visiting" } else { board.name(square) },
        chance: odds.landing(square),
        on_the_way: odds.landing_on_the_way(square),
    };
    let mut rows: Vec<Row> = board.squares().map(row_of).collect();
    let entry = |row: &Row| {
        let mut entry = json!({ "index": row.index, "name": row.name, "probability": row.chance });
        if has_speed_die {
            entry["on_the_way"] = row.on_the_way.into();
        }
        entry
    };
    let squares: Vec<Value> = rows.iter().map(entry).collect();
    let in_jail = Row { index: None, name: "In Jail", chance: odds.in_jail(), on_the_way: 0.0 };
    rows.extend(board.jail().map(|_| in_jail));

    let mut columns = vec![
        Column::right("#").key("index"),
        Column::left("Square").key("name"),
        Column::right("Chance").key("probability"),
    ];
    columns.extend(has_speed_die.then(|| Column::right("On the way").key("on_the_way")));
    columns.extend([Column::right("Rank").key("rank"), Column::left("")]);
    let mut table = Table::new(columns);
    let longest_bar = LONGEST_BAR - if has_speed_die { ON_THE_WAY_WIDTH } else { 0.0 };
    let most = rows.iter().map(Row::landings).fold(0.0, f64::max);
    for row in &rows {
        // Squares that differ only by rounding share a rank.
        let above = rows.iter().filter(|other| other.landings() > row.landings() + 1e-9).count();
        let bar = "█".repeat((row.landings() / most * longest_bar).round() as usize);
        let mut cells = vec![
            row.index.map_or_else(Cell::empty, Cell::count),
            Cell::text(row.name),
            Cell::percent(row.chance, 4),
        ];
        cells.extend(has_speed_die.then(|| Cell::percent(row.on_the_way, 4)));
        cells.extend([Cell::count(1 + above), Cell::text(bar)]);
        table.row(cells);
    }
    let lead = format!("Where a throw ends, after any cards{}.", assumption(rules, policy));
    let (throws, salaries) = (odds.throws_per_turn(), odds.salaries_per_turn());
    let turn = format!("A turn has {throws:.4} throws and {salaries:.4} salaries on average.");
    let assumed: Vec<&str> = speed_die_assumptions(rules).into_iter().collect();
    let mut notes = vec![turn.as_str()];
    notes.extend(has_speed_die.then_some(ON_THE_WAY));
    notes.extend(&assumed);
    let json = json!({
        "jail": name(policy),
        "squares": squares,
        "in_jail": odds.in_jail(),
        "throws_per_turn": throws,
        "salaries_per_turn": salaries,
        "assumptions": as_json(&assumed),
    });
    Sheet::around(&lead, &table, &notes.join("\n"), json)
}

pub(super) fn speed_die_assumptions(rules: &Ruleset) -> Option<&'static str> {
    rules.settings().speed_die.then_some(SPEED_DIE)
}

/// The notes that say what was `assumed`, each on one line.
pub(super) fn as_json(assumed: &[&str]) -> Value {
    assumed.iter().map(|note| note.replace('\n', " ")).collect()
}

pub(super) fn name(policy: JailPolicy) -> &'static str {
    if policy == JailPolicy::Short { "short" } else { "long" }
}

/// The end of a sentence, which says what prisoners do where there are any.
pub(super) fn assumption(rules: &Ruleset, policy: JailPolicy) -> &'static str {
    match (rules.board().jail(), policy) {
        (None, _) => "",
        (_, JailPolicy::Short) => ", if prisoners pay at once",
        _ => ", if prisoners stay in",
    }
}
