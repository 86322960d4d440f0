//! Making a classic board from a table.

use monopoly_core::{Board, Deck, Deed, Money, Ruleset, Set, Space, SpaceKind, Square};
use monopoly_text::{backquoted, spelling, suggestion};

use super::cells::amount_in;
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
    let streets: Vec<_> = rows.iter().filter_map(street).collect();
    let colours = sets::colours(findings, &streets)?;
    let kinds: Vec<Kind> = rows.iter().map(|it| it.kind).collect();
    let stations = match is_overlay {
        true => usual.deeds_in(Set::Stations).len(),
        false => kinds.iter().filter(|&&kind| kind == Kind::Station).count(),
    };
    let mut taxes = Taxes::new(&kinds, table.columns.has(TAX_PERCENT));
    let (mut costs, mut next_colour) = (HouseCosts::default(), colours.iter().copied());
    let usual_deed = |set| usual.deeds_in(set).first().and_then(|square| usual.deed(square));
    for &Placed { row, kind, index } in &rows {
        let kind = match kind {
            Kind::Street => {
                let set = next_colour.next()?;
                costs.read(findings, set, &row.field(HOUSE_COST));
                let street = deeds::street(findings, row, set);
                street.inspect(|it| check_street(findings, row, it)).map(SpaceKind::Deed)
            }
            Kind::Station => deeds::station(findings, row, usual_deed(Set::Stations)?, stations)
                .map(SpaceKind::Deed),
            Kind::Utility => {
                deeds::utility(findings, row, usual_deed(Set::Utilities)?, table.is_exported)
                    .map(SpaceKind::Deed)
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
    let without_costs = spaces.clone();
    costs.apply(&mut spaces, |set| usual_house_cost(&without_costs, usual, set));
    if !findings.has_errors() && colours.iter().any(|&set| !costs.has(set)) {
        let is_named = |((name, _), set): (&(Field, _), _)| sets_called(&name.text).contains(set);
        let is_like_edition = spaces.len() == usual.size()
            || colours.is_sorted()
            || streets.iter().zip(&colours).all(is_named);
        let found = match is_like_edition {
            true => findings.warn_of_whole(
                "a set has no house cost, so its houses cost what they do in the edition",
            ),
            false => findings.error_in_whole(
                "a set has no house cost, and neither its place nor its colour is the edition's",
            ),
        };
        found.set_help("give it in a column `house_cost`");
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
    let feature = table.classic_feature().filter(|_| !table.has_house_rents());
    let why =
        feature.map(|it| format!("{it} makes this a classic board, but ")).unwrap_or_default();
    table.columns.require(findings, needed, &why)?;
    let why = "a table of deeds alone is laid over the edition's board, but ";
    table.columns.require(findings, is_overlay.then_some(POSITION), why)
}

fn kind(findings: &mut Findings<'_>, row: &Row) -> Option<Kind> {
    let kind = Kind::of(row);
    if kind.is_none() {
        let (name, word) = (backquoted(row.text(NAME)), row.field(KIND));
        let choices = suggestion(&word.text, &Kind::all_names());
        if word.text.is_empty() {
            let message = format!("cannot tell what kind of square {name} is");
            findings
                .error(&row.span, message)
                .set_help(format!("say it in a column `kind`: {choices}"));
        } else {
            let message = format!("there is no kind of square {}", backquoted(&word.text));
            findings.error(&word.span, message).set_help(choices);
        }
    }
    kind
}

/// Refuses a row that is only taken for a street, if it has no rent with a hotel or free houses.
fn check_street(findings: &mut Findings<'_>, row: &Row, street: &Deed) {
    let has_free_houses = amount_in(&row.field(HOUSE_COST)) == Some(Money::ZERO);
    let lack = match street.rents().last() {
        _ if row.text(KIND).eq_ignore_ascii_case(Kind::Street.name()) => return,
        Some(&Money::ZERO) => "no rent with a hotel",
        _ if has_free_houses => "houses that cost nothing",
        _ => return,
    };
    let kind = Some(row.text(KIND)).filter(|it| !it.is_empty()).map(backquoted);
    let kind = kind.map(|kind| format!(", of the kind {kind},")).unwrap_or_default();
    let message = format!("{}{kind} would be a street with {lack}", backquoted(row.text(NAME)));
    let help = "say what it is in a column `kind`: `station`, `utility` or `street`";
    findings.error(&row.span, message).set_help(help);
}

/// What the edition charges for a house in `set`, which is a matter of where its streets lie. On a
/// board of another size, only its colour can say.
fn usual_house_cost(spaces: &[Space], usual: &Board, set: Set) -> Option<Money> {
    let beneath = spaces.iter().zip(usual.spaces()).filter(|_| spaces.len() == usual.size());
    let mut streets = beneath.filter(|(own, _)| own.deed().and_then(Deed::set) == Some(set));
    let street = streets
        .find_map(|(_, usual)| usual.deed().filter(|it| it.set().is_some_and(Set::is_colour)));
    street.map(Deed::house_cost).or_else(|| deeds::house_cost_of(usual, set))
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
