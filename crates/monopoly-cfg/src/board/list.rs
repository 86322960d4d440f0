//! The simple game's board: a price and a rent on each line.

use monopoly_core::{Board, Money, Square};
use monopoly_text::{is_number, whole_number};

use super::headings;
use crate::Inexpressible;
use crate::syntax::{AMOUNTS, Field, Findings, Row, Sheet};

const FEWEST_SQUARES: usize = 2;

pub(super) fn read(findings: &mut Findings<'_>, sheet: &Sheet) -> Option<Board> {
    let is_wide = |row: &&Row| row.filled().count() > 2;
    if let Some(first) = sheet
        .rows
        .first()
        .filter(|_| sheet.rows.iter().filter(is_wide).count() * 2 > sheet.rows.len())
    {
        let message =
            "a table with more than a price and a rent needs a header that names its columns";
        let help = "start with a line such as `name,price,rent`";
        findings.error(&sheet.titles.last().unwrap_or(first).span, message).set_help(help);
        return None;
    }
    check_size(findings, &sheet.rows, "a board list")?;
    let is_rent_first = is_rent_first(findings, sheet);
    let pairs: Vec<_> = sheet.rows.iter().map(|row| pair(findings, row, is_rent_first)).collect();
    Board::from_prices_and_rents(pairs.into_iter().collect::<Option<Vec<_>>>()?).ok()
}

/// Whether the line above the data puts the rent in the first column.
fn is_rent_first(findings: &mut Findings<'_>, sheet: &Sheet) -> bool {
    let Some(heading) = sheet.header.as_ref().or(sheet.titles.last()) else { return false };
    headings::names_rent_first(heading).unwrap_or_else(|| {
        let message = "this could be a title, or a header that puts the rent first";
        let help = "write `rent price` or `price rent` on a line above the numbers";
        findings.error(&heading.span, message).set_help(help);
        false
    })
}

/// The values in `row`. A line that was typed with another separator than the rest is split at
/// that, unless it could be one number.
fn values(row: &Row) -> Vec<Field> {
    match &row.filled().collect::<Vec<_>>()[..] {
        [whole] if whole_number(&whole.text, &AMOUNTS).is_err() => {
            let gap = [';', ' ', ','].into_iter().find(|&gap| whole.text.contains(gap));
            let parts: Vec<Field> = whole.split(|c| Some(c) == gap).take(3).collect();
            let are_numbers = parts.iter().all(|part| is_number(&part.text));
            if are_numbers { parts } else { vec![(*whole).clone()] }
        }
        fields => fields.iter().copied().cloned().collect(),
    }
}

fn pair(findings: &mut Findings<'_>, row: &Row, is_rent_first: bool) -> Option<(Money, Money)> {
    let values = values(row);
    let [first, second] = &values[..] else {
        let message = format!("expected 2 values, a price and a rent, found {}", values.len());
        findings.error(&row.span, message);
        return None;
    };
    let (price, rent) = if is_rent_first { (second, first) } else { (first, second) };
    let (price, rent) = (findings.amount(price, "a price"), findings.amount(rent, "a rent"));
    price.zip(rent)
}

/// The text of a board list.
///
/// # Errors
/// If a square of `board` is not a property of the simple game.
pub fn write_board_list(board: &Board) -> Result<String, Inexpressible> {
    let line = |square| match board.deed(square) {
        Some(deed) if deed.set().is_none() => Ok(format!("{} {}\n", deed.price(), deed.rents()[0])),
        _ => Err(Inexpressible(board.name(square).into())),
    };
    board.squares().map(line).collect()
}

/// Refuses a number of `rows` that no board has. `what` is the kind of file.
pub(super) fn check_size(findings: &mut Findings<'_>, rows: &[Row], what: &str) -> Option<()> {
    let size = format!("{what} has 2 to 64 squares, and this one has {}", rows.len());
    if let Some(first_too_many) = rows.get(Square::LIMIT) {
        findings.error(&first_too_many.span, size);
        return None;
    } else if rows.len() < FEWEST_SQUARES && !findings.has_errors() {
        let help = "write a price and a rent on each line, as in `60 20`, or a table with a header";
        findings.error_in_whole(size).set_help(help);
    }
    Some(())
}
