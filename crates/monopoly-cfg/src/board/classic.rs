//! Making a classic board from a table.

use monopoly_core::{Board, Deck, Ruleset, Set, Space, SpaceKind, Square};
use monopoly_text::{backquoted, spelling, suggestion};

use super::deeds::{self, HouseCosts};
use super::fields::{HOTEL_RENT, HOUSE_COST, KIND, NAME, POSITION, PRICE, RENT, SET, TAX_PERCENT};
use super::kinds::Kind;
use super::list::check_size;
use super::table::{self, BoardTable};
use super::taxes::{TaxSetting, Taxes};
use super::{names, sets, sets_called};
use crate::syntax::{Field, Findings, Row};

/// What a board list or a board table holds.
pub(crate) struct BoardFile {
    pub(crate) board: Board,
    /// The taxes that a table prints on its squares.
    pub(crate) taxes: Vec<TaxSetting>,
}

/// A row, with what it is and where it lies.
#[derive(Clone, Copy)]
struct Placed<'a> {
    row: &'a Row,
    kind: Kind,
    index: usize,
}

pub(super) fn read(
    findings: &mut Findings<'_>,
    table: &BoardTable<'_>,
    edition: &Ruleset,
) -> Option<BoardFile> {
    let (usual, is_overlay) = (edition.board(), table.first_special_square().is_none());
    check_columns(findings, table, is_overlay)?;
    if !is_overlay || table.rows.len() > Square::LIMIT {
        check_size(findings, &table.rows, "a board")?;
    }
    let kinds: Vec<_> = table.rows.iter().map(|row| kind(findings, row)).collect();
    let rows = table.rows.iter().zip(kinds).enumerate();
    let rows = rows.map(|(index, (row, kind))| Some(Placed { row, kind: kind?, index }));
    let mut rows: Vec<Placed<'_>> = rows.collect::<Option<_>>()?;
    drop_cell_for_prisoners(findings, &mut rows);
    if table.columns.has(POSITION) {
        place(findings, &mut rows, is_overlay.then_some(usual))?;
    }
    let mut spaces = usual.spaces().to_vec();
    if !is_overlay {
        check_corners(findings, &rows);
        spaces.resize(rows.len(), usual.spaces()[0].clone());
    }
    let street = |it: &Placed<'_>| {
        let beneath = is_overlay.then(|| usual.set_of(Square::new(it.index))).flatten();
        (it.kind == Kind::Street).then(|| (set_name(it.row, beneath), beneath))
    };
    let colours = sets::colours(findings, &rows.iter().filter_map(street).collect::<Vec<_>>())?;
    let kinds: Vec<Kind> = rows.iter().map(|it| it.kind).collect();
    let mut taxes = Taxes::new(&kinds, table.columns.has(TAX_PERCENT));
    let (mut costs, mut next_colour) = (HouseCosts::default(), colours.iter().copied());
    let usual_deed = |set| usual.deeds_in(set).first().and_then(|square| usual.deed(square));
    for &Placed { row, kind, index } in &rows {
        let kind = match kind {
            Kind::Street => {
                let set = next_colour.next()?;
                costs.read(findings, set, &row.field(HOUSE_COST));
                deeds::street(findings, row, set).map(SpaceKind::Deed)
            }
            Kind::Station => {
                deeds::station(findings, row, usual_deed(Set::Stations)?).map(SpaceKind::Deed)
            }
            Kind::Utility => {
                deeds::utility(findings, row, usual_deed(Set::Utilities)?).map(SpaceKind::Deed)
            }
            Kind::IncomeTax | Kind::SuperTax | Kind::Tax => Some(taxes.read(findings, row, kind)),
            Kind::Go => Some(SpaceKind::Go),
            Kind::Chance => Some(SpaceKind::Card(Deck::Chance)),
            Kind::Chest => Some(SpaceKind::Card(Deck::Chest)),
            Kind::Jail => Some(SpaceKind::Jail),
            Kind::FreeParking => Some(SpaceKind::FreeParking),
            Kind::GoToJail => Some(SpaceKind::GoToJail),
        };
        spaces[index] = names::space(findings, row, kind.unwrap_or(SpaceKind::FreeParking), usual);
    }
    costs.apply(&mut spaces, usual);
    if !findings.has_errors() && colours.iter().any(|&set| !costs.has(set)) {
        let message = "a set has no house cost, so its houses cost what they do in the edition";
        findings.warn_of_whole(message).set_help("give it in a column `house_cost`");
    }
    let board = Board::new(spaces).map_err(|problem| findings.error_in_whole(problem)).ok()?;
    Some(BoardFile { board, taxes: taxes.settings })
}

/// Gives one error that names every column that the board cannot do without.
fn check_columns(
    findings: &mut Findings<'_>,
    table: &BoardTable<'_>,
    is_overlay: bool,
) -> Option<()> {
    let any_row = |test: &dyn Fn(&Row) -> bool| table.rows.iter().any(test);
    let has_rent_lists = any_row(&|row| deeds::rent_fields(row).len() > 6);
    let has_colours_as_kinds =
        any_row(&|row| sets_called(row.text(KIND)).iter().any(|it| it.is_colour()));
    let mut needed = vec![NAME, PRICE, RENT];
    needed.extend((!has_colours_as_kinds && !is_overlay).then_some(SET));
    needed.extend((RENT + 1..=HOTEL_RENT).filter(|_| !has_rent_lists));
    let why = match table.first_special_square() {
        Some(row) if !table.has_house_rents() => {
            format!("{} makes this a classic board, but ", backquoted(row.text(NAME)))
        }
        _ => String::new(),
    };
    table.columns.require(findings, needed, &why)?;
    let why = "a table of deeds alone is laid over the edition's board, but ";
    table.columns.require(findings, is_overlay.then_some(POSITION), why)
}

fn kind(findings: &mut Findings<'_>, row: &Row) -> Option<Kind> {
    let kind = Kind::of(row);
    if kind.is_none() {
        let message = format!("cannot tell what kind of square {} is", backquoted(row.text(NAME)));
        let choices = suggestion(row.text(KIND), &Kind::all_names());
        findings
            .error(&row.span, message)
            .set_help(format!("say it in a column `kind`: {choices}"));
    }
    kind
}

/// What `row` calls its street's set. Without a set, it keeps the one `beneath` it.
fn set_name(row: &Row, beneath: Option<Set>) -> Field {
    let (set, kind) = (row.field(SET), row.field(KIND));
    match beneath {
        _ if !set.text.is_empty() => set,
        _ if !sets_called(&kind.text).is_empty() => kind,
        Some(beneath) => Field { text: beneath.name().into(), ..set },
        None => set,
    }
}

/// Programs often give prisoners a row of their own, after the last square or at the jail's position.
fn drop_cell_for_prisoners(findings: &mut Findings<'_>, rows: &mut Vec<Placed<'_>>) {
    let mut jails = rows.iter().filter(|placed| placed.kind == Kind::Jail).copied();
    let (Some(first), Some(second)) = (jails.next(), jails.next()) else { return };
    let [one, other] = [first, second].map(|placed| placed.row.text(POSITION));
    if second.index + 1 == rows.len() || (one == other && !one.is_empty()) {
        let message = "one square is both the jail and Just Visiting, so this row is skipped";
        findings.warn(&second.row.span, message);
        rows.remove(second.index);
    }
}

/// Sorts `rows` by their positions, which count from 0 or 1. They must fill the board, unless they
/// are laid over the board `beneath`.
fn place(
    findings: &mut Findings<'_>,
    rows: &mut [Placed<'_>],
    beneath: Option<&Board>,
) -> Option<()> {
    let positions: Vec<_> = rows.iter().map(|it| table::position(findings, it.row)).collect();
    for (placed, position) in rows.iter_mut().zip(positions) {
        placed.index = position?;
    }
    rows.sort_by_key(|placed| placed.index);
    if let Some([first, again]) = rows.array_windows().find(|[a, b]| a.index == b.index) {
        let line = findings.source.line_of(&first.row.span);
        let message = format!("position {} is repeated: it is also on line {line}", again.index);
        findings.error(&again.row.field(POSITION).span, message);
        return None;
    }
    let first = match beneath {
        Some(board) => first_position_over(findings, rows, board),
        None => rows.first()?.index.min(1),
    };
    for (expected, placed) in (first..).zip(rows) {
        let lies_on = |board: &Board| {
            board.spaces().get(placed.index - first).and_then(Space::deed).is_some()
        };
        let problem = match beneath {
            Some(board) if !lies_on(board) => format!(
                "a table of deeds alone is laid over the edition's, which has no deed at position {}",
                placed.index
            ),
            None if placed.index != expected => format!("no row has position {expected}"),
            _ => {
                placed.index -= first;
                continue;
            }
        };
        let help = "give every square a row, with positions that count from 0 or 1";
        findings.error(&placed.row.field(POSITION).span, problem).set_help(help);
        return None;
    }
    Some(())
}

/// The position of Go, 0 or 1, that makes `rows` most like the deeds beneath them on `board`.
fn first_position_over(findings: &mut Findings<'_>, rows: &[Placed<'_>], board: &Board) -> usize {
    let likeness = |first: usize| {
        let of_row = |placed: &Placed<'_>| {
            let space = board.spaces().get(placed.index.checked_sub(first)?)?;
            let likenesses = [
                Kind::of_space(space.kind()) == Some(placed.kind),
                sets_called(placed.row.text(SET)).contains(&space.deed()?.set()?),
                spelling::fold(space.name()) == spelling::fold(placed.row.text(NAME)),
            ];
            Some(likenesses.into_iter().filter(|&is_alike| is_alike).count())
        };
        let on_deeds = rows.iter().filter_map(of_row);
        (on_deeds.clone().count(), on_deeds.sum::<usize>())
    };
    let (from_zero, from_one) = (likeness(0), likeness(1));
    if from_zero == from_one && from_zero.0 == rows.len() {
        let message = "its positions could count from 0 or from 1; Go is taken to be 0";
        findings.warn_of_whole(message).set_help("a row for every square would settle it");
    }
    usize::from(from_one > from_zero)
}

/// The rules cannot do without Go and the jail.
fn check_corners(findings: &mut Findings<'_>, rows: &[Placed<'_>]) {
    let needs = [
        (Kind::Go, "Go, where the players start and are paid"),
        (Kind::Jail, "a jail, where a third double sends a player"),
    ];
    for (kind, what) in needs {
        let mut found = rows.iter().filter(|placed| placed.kind == kind);
        match (found.next(), found.next()) {
            (None, _) => {
                findings.error_in_whole(format!("the rules need {what}, and the board has none"))
            }
            (Some(first), Some(second)) => {
                let (name, line) = (kind.name(), findings.source.line_of(&first.row.span));
                let message =
                    format!("a board has one `{name}` square, and line {line} is that already");
                findings.error(&second.row.span, message)
            }
            (Some(go), None) if kind == Kind::Go && go.index > 0 => {
                findings.error(&go.row.span, "Go must be the first square")
            }
            _ => continue,
        };
    }
}
