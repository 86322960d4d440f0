//! PROPERTY.CFG: the names, prices and rents of the classic board.

use monopoly_core::{Board, Deed, Money, Ruleset, Set, Space, SpaceKind, Square};
use monopoly_text::{backquoted, is_number};

use crate::syntax::{Field, Findings, Layout, Row, quote, rows};
use crate::{FileError, Inexpressible, Parsed, Source};

const FIELDS: usize = 12;
const NAME: usize = 2;
const PRICE: usize = 5;
const FIRST_RENT: usize = 6;
/// The number of the set that holds the two tax squares, after the ten real sets.
const TAXES: usize = 11;

const ORDER: &str = "the fields are set, number, name, two short-name lines, price and six rents";

const LAYOUT: Layout = Layout {
    text_fields: NAME..PRICE,
    is_row: |row| is_number(row.text(0)) && is_number(row.text(1)),
    is_attempt: |row| {
        // A header may number the columns of rents by their houses.
        let is_rent = |field: &Field| field.text.len() > 1 && is_number(&field.text);
        [0, 1, PRICE].into_iter().any(|index| is_number(row.text(index)))
            || row.fields.iter().skip(FIRST_RENT).any(is_rent)
            || (row.numbers() > 2 && row.fields.len() < FIELDS)
    },
};

const HEADING: &str = "\
; Set, number in the set, name, two lines of short name, price, and six rents.
; Sets 1 to 8 are the colours: rent with 0 to 4 houses, and with a hotel.
; Set 9 is the utilities: the dice times this, for one or both owned.
; Set 10 is the stations: rent for one to four owned. Set 11 only names the taxes.
";

/// Reads PROPERTY.CFG over the board of `rules`. A square without a row stays as it is.
///
/// # Errors
/// Each row that is malformed, repeated, or for a square that the board lacks.
pub fn read_properties(source: &Source, rules: &Ruleset) -> Result<Parsed<Board>, FileError> {
    Findings::of(source, |findings| read(findings, rules))
}

pub(crate) fn read(findings: &mut Findings<'_>, rules: &Ruleset) -> Board {
    let board = rules.board();
    let mut spaces = board.spaces().to_vec();
    let mut first_lines = vec![None; spaces.len()];
    let rows = rows(findings, &LAYOUT);
    findings.warn_if_blank();
    rows.headings.iter().for_each(|header| check_header(findings, header));
    if let ([], [first, ..]) = (&rows.data[..], &rows.headings[..]) {
        let error = findings.error(&first.span, "no line of this file is a property's row");
        error
            .set_help("a row reads `4,3,'Vine Street','Vine','Street',200,16,80,220,600,800,1000`");
    }
    for row in &rows.data {
        if findings.is_full() {
            break;
        }
        let Some(square) = square_of(findings, row, board) else { continue };
        let line = findings.source.line_of(&row.span);
        let first_line = *first_lines[square.index()].get_or_insert(line);
        if first_line != line {
            let (set, number) = (row.field(0), row.field(1));
            let which = format!("set {}, number {}", set.text, number.text);
            let message = format!("{which} is repeated: it is also on line {first_line}");
            findings.error(&(set.span.start..number.span.end), message);
        }
        let usual = *board.spaces()[square.index()].kind();
        if let Some(space) = space(findings, row, usual, rules) {
            spaces[square.index()] = space;
        }
    }
    Board::new(spaces).unwrap_or_else(|problem| {
        findings.error_in_whole(problem);
        board.clone()
    })
}

/// Columns go by their place, so a header that puts the price elsewhere cannot be obeyed.
fn check_header(findings: &mut Findings<'_>, header: &Row) {
    let price = header.fields.iter().position(|field| field.text.eq_ignore_ascii_case("price"));
    if let Some(index) = price.filter(|&index| index != PRICE && header.fields.len() >= FIELDS) {
        let message = format!("the price must be column {}, not {}", PRICE + 1, index + 1);
        findings.error(&header.fields[index].span, message).set_help(ORDER);
    }
}

/// The squares of the set with that number in the file.
fn squares_in(board: &Board, set: usize) -> Vec<Square> {
    let is_in_set = |square: &Square| match board.spaces()[square.index()].kind() {
        SpaceKind::Deed(deed) => deed.set().is_some_and(|own| own.index() + 1 == set),
        kind => set == TAXES && matches!(kind, SpaceKind::IncomeTax | SpaceKind::SuperTax),
    };
    board.squares().filter(is_in_set).collect()
}

fn square_of(findings: &mut Findings<'_>, row: &Row, board: &Board) -> Option<Square> {
    if row.fields.len() <= NAME {
        wrong_width(findings, row);
        return None;
    }
    let set = findings.number(&row.field(0), "a set", 1..=TAXES as i64)? as usize;
    let squares = squares_in(board, set);
    let name = Set::ALL.get(set - 1).map_or("taxes", |set| set.name());
    let what = format!("a number in set {set} ({name})");
    let number = findings.number(&row.field(1), &what, 1..=squares.len() as i64)?;
    Some(squares[number as usize - 1])
}

fn wrong_width(findings: &mut Findings<'_>, row: &Row) {
    let count = row.fields.len();
    let extra = row.fields.get(FIELDS).map(|first| first.span.start..row.span.end);
    let help = match extra {
        Some(_) => "remove what is extra, or put a name or a number that holds a comma in quotes",
        None => ORDER,
    };
    let message = format!("expected {FIELDS} fields, found {count}");
    findings.error(extra.as_ref().unwrap_or(&row.span), message).set_help(help);
}

fn space(
    findings: &mut Findings<'_>,
    row: &Row,
    usual: SpaceKind,
    rules: &Ruleset,
) -> Option<Space> {
    let is_street =
        matches!(usual, SpaceKind::Deed(deed) if deed.set().is_some_and(Set::is_colour));
    // Other rows may stop early, so a name that is left out shows only by the price in its place.
    let last_name = row.field(PRICE - 1);
    let has_slipped = !last_name.is_quoted && is_number(&last_name.text);
    if row.fields.len() > FIELDS || (row.width < FIELDS && (is_street || has_slipped)) {
        wrong_width(findings, row);
        return None;
    }
    let name = row.field(NAME);
    if name.text.is_empty() {
        findings.expected("a name", &name);
    }
    let [first, second] = [NAME + 1, NAME + 2].map(|index| short_name(findings, &row.field(index)));
    let kind = match usual {
        SpaceKind::Deed(usual) => SpaceKind::Deed(deed(findings, row, &usual)?),
        tax => {
            check_tax(findings, row, tax, rules);
            tax
        }
    };
    let space = Space::new(name.text, kind);
    let has_short_name = !first.is_empty() || !second.is_empty();
    Some(if has_short_name { space.with_short_name(&first, &second) } else { space })
}

fn short_name(findings: &mut Findings<'_>, field: &Field) -> String {
    let cut: String = field.text.chars().take(Space::SHORT_NAME_WIDTH).collect();
    if cut != field.text {
        let message = format!("a short name has at most 6 characters, so this is cut to `{cut}`");
        findings.warn(&field.span, message);
    }
    cut.trim_end().into()
}

fn deed(findings: &mut Findings<'_>, row: &Row, usual: &Deed) -> Option<Deed> {
    let set = usual.set()?;
    let price = findings.amount(&row.field(PRICE), "a price");
    let rents: [_; 6] = std::array::from_fn(|index| match row.field(FIRST_RENT + index) {
        blank if blank.text.is_empty() && !set.is_colour() => Some(Money::ZERO),
        field => findings.amount(&field, "a rent"),
    });
    let (price, rents) = (price?, rents.into_iter().collect::<Option<Vec<_>>>()?);
    if set.is_colour() {
        return Some(Deed::street(set, price, rents.try_into().ok()?, usual.house_cost()));
    }
    let rents = rents_by_number_owned(findings, row, &rents, usual)?;
    Some(match set {
        Set::Stations => Deed::station(price, rents.try_into().ok()?),
        _ => Deed::utility(price, rents.try_into().ok()?),
    })
}

/// The rents of a station or a utility, from the six that its row has room for.
fn rents_by_number_owned(
    findings: &mut Findings<'_>,
    row: &Row,
    six: &[Money],
    usual: &Deed,
) -> Option<Vec<Money>> {
    let is_zero = |rent: &Money| *rent == Money::ZERO;
    let (given, spare) = six.split_at(usual.rents().len());
    let mut warn = |index: usize, message| {
        findings.warn(&row.field(FIRST_RENT + index).span, message);
    };
    if let Some(index) = spare.iter().position(|rent| !is_zero(rent)) {
        let message = format!("only the first {} rents of this row are used", given.len());
        warn(given.len() + index, message);
    }
    if given.iter().all(is_zero) {
        return Some(usual.rents().to_vec());
    }
    if usual.set() == Some(Set::Stations) && given[1..].iter().all(is_zero) {
        let most = Money::MAX_PRINTED.get() / 8;
        findings.number(&row.field(FIRST_RENT), "a rent that can double three times,", 1..=most)?;
        return Some([1, 2, 4, 8].map(|times| given[0] * times).into());
    }
    if let Some(index) = given.iter().position(is_zero) {
        warn(index, format!("an owner of {} of these gets no rent", index + 1));
    }
    Some(given.to_vec())
}

fn check_tax(findings: &mut Findings<'_>, row: &Row, tax: SpaceKind, rules: &Ruleset) {
    let (key, bill) = match tax {
        SpaceKind::IncomeTax => ("income_tax", rules.settings().income_tax),
        _ => ("super_tax", rules.settings().super_tax),
    };
    for field in row.fields.iter().skip(PRICE).filter(|field| !field.text.is_empty()) {
        if findings.amount(field, "an amount").is_some_and(|n| n != bill && n != Money::ZERO) {
            let amount = backquoted(&field.text);
            findings
                .warn(
                    &field.span,
                    format!("a tax row changes only the name, so {amount} is unused"),
                )
                .set_help(format!("the bill is `{key}` in the MONOPOLY file"));
            return;
        }
    }
}

/// The text of PROPERTY.CFG for `board`.
///
/// # Errors
/// If the text would not read back as `board`: it must be laid out as the classic board is.
pub fn write_properties(board: &Board) -> Result<String, Inexpressible> {
    let mut text = String::from(HEADING);
    for set in 1..=TAXES {
        for (square, number) in squares_in(board, set).into_iter().zip(1..) {
            let space = &board.spaces()[square.index()];
            let [first, second] = space.short_name();
            let names = [space.name(), first, second].map(quote).join(",");
            let rents = space.deed().map_or(&[][..], Deed::rents);
            let rents = (0..6).map(|index| rents.get(index).unwrap_or(&Money::ZERO).to_string());
            let (price, rents) = (board.price(square), rents.collect::<Vec<_>>().join(","));
            text += &format!("{set},{number},{names},{price},{rents}\n");
        }
    }
    let read_back = Source::from_bytes("", &text).and_then(|s| read_properties(&s, &Ruleset::uk()));
    let read_back = read_back.ok().map(|parsed| parsed.value);
    let Some(read_back) = read_back.filter(|read| read.size() == board.size()) else {
        return Err(Inexpressible("this board".into()));
    };
    let lost = board.squares().find(|&square| board.space(square) != read_back.space(square));
    lost.map_or(Ok(text), |square| Err(Inexpressible(format!("{square}, {}", board.name(square)))))
}
