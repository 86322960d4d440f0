//! CHANCE.CFG and CHEST.CFG: a deck of cards.

mod action;
mod warnings;

use monopoly_core::{Board, Card, Deck};
use monopoly_text::{backquoted, is_number, spelling, suggestion};

pub use self::action::FirstSquare;
use self::action::{Action, Values};
pub(crate) use self::warnings::missing_square;
use crate::syntax::{
    Columns, Field, Findings, Format, Quotes, Row, Sheet, field_named, number_repeats, quote,
};
use crate::{FileError, Inexpressible, Parsed, Source};

const FIELDS: usize = 5;
const ACTION: usize = 2;
const VALUE: usize = 3;

const FIELD_NAMES: &[&str] = &["text", "second line", "action", "value", "second value"];

#[rustfmt::skip]
const HEADINGS: [(usize, &[&str]); FIELDS] = [
    (0, &["text", "text1", "line", "line1", "textline1", "firstline", "description", "wording"]),
    (1, &["text2", "line2", "textline2", "secondline"]),
    (ACTION, &["action", "effect", "type", "kind"]),
    (VALUE, &["value", "value1", "amount", "amount1", "firstvalue"]),
    (VALUE + 1, &["value2", "amount2", "secondvalue"]),
];

const FORMAT: Format = Format {
    separators: &['\t', ';', ','],
    most_fields: FIELDS,
    is_header: |row| {
        let meanings = meanings(row);
        let is_card = meanings.iter().flatten().count() < 2 && row.words().any(is_action);
        row.filled().count() > ACTION
            && meanings.contains(&Some(ACTION))
            && row.number_fields() == 0
            && !is_card
    },
    is_data: |row| row.fields.len() > 1 && row.filled().any(|field| is_action(&field.text)),
    is_in_order: |row| {
        let is_value = |field: &Field| field.text.is_empty() || is_number(&field.text);
        is_action(row.text(ACTION)) && row.fields[VALUE..].iter().all(is_value)
    },
    is_attempt: |row| match &row.filled().collect::<Vec<_>>()[..] {
        [only] => (only.quotes == Quotes::Single && row.width == 1) || row.numbers() > 1,
        fields => {
            fields.iter().any(|field| is_number(&field.text) || is_action(&field.text))
                || fields.len() <= ACTION + 1
        }
    },
    is_keyword: is_action,
};

fn is_action(text: &str) -> bool {
    Action::named(text).is_some()
}

fn meanings(header: &Row) -> Vec<Option<usize>> {
    let named = |field: &Field| field_named(&field.text, &HEADINGS);
    let mut meanings: Vec<_> = header.fields.iter().map(named).collect();
    // In `Title, Text, Action` the text is the second line.
    let is_label = ["", "id", "no", "number", "deck", "card", "note"]
        .contains(&spelling::fold(header.text(0)).as_str());
    if meanings.starts_with(&[None, Some(0), Some(ACTION)])
        && !meanings.contains(&Some(1))
        && !is_label
    {
        meanings[0] = Some(0);
    }
    [0, VALUE].into_iter().for_each(|first| number_repeats(&mut meanings, first));
    meanings
}

/// The cards' rows, with their fields in the usual order.
fn rows(findings: &mut Findings<'_>) -> Option<Vec<Row>> {
    let sheet = Sheet::read(findings, &FORMAT);
    let Some(header) = &sheet.header else { return Some(sheet.rows) };
    let columns =
        Columns::by_name_or_place(findings, header, &meanings(header), FIELD_NAMES, FIELDS)?;
    columns.require(findings, [0, ACTION, VALUE], "")?;
    columns.warn_of_unknown(findings, &sheet, |_| false);
    Some(columns.arrange(findings, &sheet))
}

const HEADING: &str = "\
; Two lines of text, the action, and two values. Go is square 0.
; Move (back, if negative), Collect, Pay, Jail (a card to get out), Birthday, PickChance,
; House (a house, a hotel), GetPercent, Percent, GoToJail, MoveBackTo, NearestStation,
; NearestUtility, PayEach, MoveForward.
";

/// Reads CHANCE.CFG or CHEST.CFG, whose cards move players about `board`.
///
/// # Errors
/// Each malformed row, or a deck with no card or more than 64.
pub fn read_cards(
    source: &Source,
    board: &Board,
    first_square: FirstSquare,
) -> Result<Parsed<Vec<Card>>, FileError> {
    Findings::of(source, |findings| read(findings, Some(board), first_square))
}

/// Without a `board`, it finds only the errors that a deck would have on any.
pub(crate) fn read(
    findings: &mut Findings<'_>,
    board: Option<&Board>,
    first: FirstSquare,
) -> Vec<Card> {
    let rows = rows(findings).unwrap_or_default();
    let size = format!("a deck has 1 to 64 cards, and this one has {}", rows.len());
    if let Some(first_too_many) = rows.get(Deck::MAX_CARDS) {
        findings.error(&first_too_many.span, size);
        return Vec::new();
    } else if rows.is_empty() && !findings.has_errors() {
        let help = "a card reads `'Your roof leaks.','Pay for repairs.',House,25,100`";
        findings.error_in_whole(size).set_help(help);
    }
    rows.iter().filter_map(|row| card(findings, row, board, first)).collect()
}

fn card(
    findings: &mut Findings<'_>,
    row: &Row,
    board: Option<&Board>,
    first: FirstSquare,
) -> Option<Card> {
    let (count, name) = (row.fields.len(), row.field(ACTION));
    let action = Action::named(&name.text);
    let is_misplaced = action.is_none() && is_number(&name.text);
    if count > FIELDS || count <= ACTION || is_misplaced {
        let help = match count > FIELDS {
            true => "remove what is extra, or put text or a number that holds a comma in quotes",
            false => "they are two lines of text, the action, and two values",
        };
        let message = format!("expected {FIELDS} fields with the action third, found {count}");
        findings.error(&row.span, message).set_help(help);
        return None;
    }
    let Some(action) = action else {
        let error = findings.expected("an action", &name);
        error.set_help(suggestion(&name.text, &Action::ALL.map(Action::name)));
        return None;
    };
    let values = Values { first: row.field(VALUE), second: row.field(VALUE + 1) };
    let [above, below] = [0, 1].map(|line| findings.text(&row.field(line), "a line of text"));
    let card = Card::new(above, below, action.effect(findings, &values, board, first)?);
    let Some(board) = board else { return Some(card) };
    warnings::check_steps(findings, &card, &values.first, board);
    warnings::check_board(findings, &card, &name, board);
    warnings::check_jail(findings, &card, &name, board);
    warnings::check_destination(findings, &card, &values.first, board, first);
    Some(card)
}

/// The text of CHANCE.CFG or CHEST.CFG for `cards` on `board`, with Go as square 0.
///
/// # Errors
/// If the text would not read back as `cards`, as with an empty deck or a line end in a card.
pub fn write_cards(cards: &[Card], board: &Board) -> Result<String, Inexpressible> {
    let line = |card: &Card| {
        let (action, first, second) = Action::of(card.effect())?;
        Some(format!("{},{},{first},{second}\n", card.lines().map(quote).join(","), action.name()))
    };
    let checked_line = |card: &Card| {
        let reads_back = |line: &String| {
            let read = Source::from_bytes("", line)
                .and_then(|source| read_cards(&source, board, FirstSquare::Zero));
            read.is_ok_and(|read| read.value == std::slice::from_ref(card))
        };
        let lost = || Inexpressible(format!("the card {}", backquoted(&card.text())));
        line(card).filter(reads_back).ok_or_else(lost)
    };
    if !(1..=Deck::MAX_CARDS).contains(&cards.len()) {
        return Err(Inexpressible(format!("a deck of {} cards", cards.len())));
    }
    std::iter::once(Ok(HEADING.into())).chain(cards.iter().map(checked_line)).collect()
}
