//! The simple game's board: a price and a rent on each line.

use monopoly_core::{Board, Money, Square};
use monopoly_text::{is_number, spelling};

use crate::syntax::{Field, Findings, Layout, Row, rows, split_at};
use crate::{FileError, Inexpressible, Parsed, Source};

const FEWEST_SQUARES: usize = 2;

const LAYOUT: Layout = Layout {
    text_fields: 0..0,
    is_row: |row| matches!(&values(row)[..], [a, b] if is_number(&a.text) && is_number(&b.text)),
    is_attempt: |row| {
        row.text(0).starts_with(|c: char| c.is_ascii_digit())
            || (row.numbers() > 0 && values(row).len() <= row.numbers() + 1)
    },
};

/// Reads a board for the simple game, with one `price rent` pair a line.
///
/// # Errors
/// Each line that is not such a pair, or a list of fewer than 2 or more than 64 squares.
pub fn read_board_list(source: &Source) -> Result<Parsed<Board>, FileError> {
    Findings::of(source, |findings| {
        read(findings).unwrap_or_else(|| monopoly_core::Ruleset::simple().board().clone())
    })
}

pub(crate) fn read(findings: &mut Findings<'_>) -> Option<Board> {
    let rows = rows(findings, &LAYOUT);
    let count = rows.data.len();
    let size = format!("a board list has 2 to 64 squares, and this one has {count}");
    if let Some(first_too_many) = rows.data.get(Square::LIMIT) {
        findings.error(&first_too_many.span, size);
        return None;
    } else if count < FEWEST_SQUARES {
        findings.error_in_whole(size).set_help("write a price and a rent on each line: `60 20`");
    }
    let is_rent_first = rows.headings.last().is_some_and(|header| {
        let starts = |word: &Field, with| spelling::fold(&word.text).starts_with(with);
        matches!(&values(header)[..], [a, b] if starts(a, "rent") && !starts(b, "rent"))
    });
    let pairs: Vec<_> = rows.data.iter().map(|row| pair(findings, row, is_rent_first)).collect();
    Board::from_prices_and_rents(pairs.into_iter().collect::<Option<Vec<_>>>()?).ok()
}

/// The fields of `row`, which spaces separate where nothing else does.
fn values(row: &Row) -> Vec<Field> {
    let filled: Vec<Field> = row.fields.iter().filter(|f| !f.text.is_empty()).cloned().collect();
    match &filled[..] {
        [whole] => split_at(whole, char::is_whitespace),
        _ if row.separator == ',' && filled.iter().any(holds_two_numbers) => {
            rejoined(filled).iter().flat_map(|run| split_at(run, char::is_whitespace)).collect()
        }
        _ => filled,
    }
}

/// As the `200 300` of `1,200 300` does, where the comma only groups thousands.
fn holds_two_numbers(field: &Field) -> bool {
    !field.is_quoted && field.text.split_whitespace().filter(|word| is_number(word)).count() > 1
}

/// `fields`, with those that only a comma parts made one again.
fn rejoined(mut fields: Vec<Field>) -> Vec<Field> {
    fields.dedup_by(|next, run| {
        let touches = run.span.end + 1 == next.span.start && !run.is_quoted && !next.is_quoted;
        if touches {
            (run.text, run.span.end) = (format!("{},{}", run.text, next.text), next.span.end);
        }
        touches
    });
    fields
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
