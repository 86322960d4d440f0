//! Where throws end.

use monopoly_core::{JailPolicy, Ruleset};
use serde_json::{Value, json};

use super::Sheet;
use crate::{Cell, Column, Table};

const LONGEST_BAR: f64 = 30.0;

/// The exact chance that a throw ends on each square, and in jail.
pub fn odds(rules: &Ruleset, policy: JailPolicy) -> Sheet {
    let (board, odds) = (rules.board(), rules.odds(policy));
    let mut rows = Vec::new();
    for square in board.squares() {
        let name = if board.jail() == Some(square) { "Just Visiting" } else { board.name(square) };
        rows.push((Some(square.index()), name, odds.landing(square)));
    }
    let entry = |&(index, name, chance): &(Option<usize>, &str, f64)| json!({ "index": index, "name": name, "probability": chance });
    let squares: Vec<Value> = rows.iter().map(entry).collect();
    rows.extend(board.jail().map(|_| (None, "In Jail", odds.in_jail())));

    let mut table = Table::new([
        Column::right("#").key("index"),
        Column::left("Square").key("name"),
        Column::right("Chance").key("probability"),
        Column::right("Rank"),
        Column::left("").text_only(),
    ]);
    let most = rows.iter().map(|row| row.2).fold(0.0, f64::max);
    for &(index, name, chance) in &rows {
        // Squares that differ only by rounding share a rank.
        let rank = 1 + rows.iter().filter(|other| other.2 > chance + 1e-9).count();
        table.row([
            index.map_or_else(Cell::empty, Cell::count),
            Cell::text(name),
            Cell::percent(chance, 4),
            Cell::count(rank),
            Cell::text("█".repeat((chance / most * LONGEST_BAR).round() as usize)),
        ]);
    }
    let lead = format!("Where a throw ends, after any cards{}.", assumption(rules, policy));
    let (throws, salaries) = (odds.throws_per_turn(), odds.salaries_per_turn());
    let notes = format!("A turn has {throws:.4} throws and {salaries:.4} salaries on average.");
    let json = json!({
        "jail": name(policy),
        "squares": squares,
        "in_jail": odds.in_jail(),
        "throws_per_turn": throws,
        "salaries_per_turn": salaries,
    });
    Sheet::around(&lead, &table, &notes, json)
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
