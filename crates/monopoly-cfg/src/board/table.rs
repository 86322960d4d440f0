//! A board table: a header, then a row for each square, with the columns in any order.

use std::collections::HashSet;

use monopoly_core::{Board, Money, Space, Square};
use monopoly_text::{backquoted, is_number, spelling};

use super::cells::{amount_in, is_given};
use super::fields::{
    EXPORTED_HEADER, FIELD_NAMES, KIND, NAME, POSITION, PRICE, RENT, SET, SHORT_NAME, TAX,
    TAX_PERCENT,
};
use super::kinds::Kind;
use super::list::check_size;
use super::{deeds, headings, names};
use crate::syntax::{Columns, Findings, Row, Sheet};

/// Headings by their field. Of two columns for one field, the one on the earlier line is read.
#[rustfmt::skip]
const HEADINGS: [(usize, &[&str]); 15] = [
    (POSITION, &[
        "position", "pos", "boardposition", "squarenumber", "spacenumber", "tilenumber",
        "squareno", "spaceno", "posicion", "posizione", "positie",
    ]),
    (POSITION, &["index", "idx", "location", "order"]),
    (POSITION, &["id", "number", "no", "num", "nr", "squareid", "spaceid", "tileid"]),
    (NAME, &[
        "name", "squarename", "spacename", "tilename", "propertyname", "streetname", "nom",
        "nombre", "nome", "naam",
    ]),
    (NAME, &["title", "label", "street", "strasse", "deed"]),
    (SHORT_NAME, &["short", "short1", "shortname", "shortname1"]),
    (SHORT_NAME + 1, &["short2", "shortname2"]),
    (KIND, &[
        "kind", "type", "squaretype", "spacetype", "tiletype", "propertytype", "typ", "tipo",
        "soort",
    ]),
    (KIND, &["class", "category"]),
    (SET, &[
        "set", "group", "colourset", "colorset", "colourgroup", "colorgroup", "propertygroup",
        "groupname", "gruppe", "groupe", "grupo", "gruppo", "groep",
    ]),
    (SET, &["colour", "color", "farbe", "couleur", "colore", "kleur"]),
    (SET, &["monopoly", "groupid", "family", "suit"]),
    (TAX, &["tax", "taxamount"]),
    (TAX, &["amount", "fee"]),
    (TAX_PERCENT, &["taxpercent", "taxpercentage", "taxrate"]),
];

/// The line of [`HEADINGS`] whose names may number the rows in some other way than by position.
const ANY_NUMBERING: usize = 2;

/// Headings that people use for the position, the name and the kind alike.
const VAGUE: [&str; 7] = ["square", "space", "tile", "property", "field", "feld", "cell"];
/// What the last row is called when it only adds up the others.
const TOTALS: [&str; 4] = ["total", "totals", "sum", "summe"];

pub(super) fn is_header(row: &Row) -> bool {
    headings::is_header(row, |text| {
        ranked_field(text).is_some() || VAGUE.contains(&spelling::fold(text).as_str())
    })
}

/// The field that `heading` names, and its line in [`HEADINGS`].
fn ranked_field(heading: &str) -> Option<(usize, usize)> {
    let folded = if heading == "#" { "number".into() } else { spelling::fold_loosely(heading) };
    let rank = HEADINGS.iter().position(|(_, names)| names.contains(&folded.as_str()))?;
    Some((HEADINGS[rank].0, rank))
}

/// The field that each column holds. What is in a column settles what its heading leaves open.
fn meanings(header: &Row, rows: &[Row]) -> Vec<Option<usize>> {
    const LAST: usize = HEADINGS.len();
    let has_name = header.filled().any(|it| matches!(ranked_field(&it.text), Some((NAME, _))));
    let ranked = |column: usize| {
        let cells = || rows.iter().map(|row| row.text(column)).filter(|text| !text.is_empty());
        let is_numeric = cells().filter(|text| is_number(text)).count() * 2 > cells().count();
        let is_vague = VAGUE.contains(&spelling::fold(header.text(column)).as_str());
        match ranked_field(header.text(column)) {
            Some((POSITION, _)) if !is_numeric => None,
            // `Number` may be the number within the set.
            Some((POSITION, ANY_NUMBERING))
                if HashSet::<&str>::from_iter(cells()).len() < rows.len() =>
            {
                None
            }
            Some((SET, rank)) if is_numeric => Some((SET, LAST + rank)),
            None if is_vague && is_numeric => Some((POSITION, LAST)),
            None if is_vague => Some((if has_name { KIND } else { NAME }, LAST)),
            known => known,
        }
    };
    let ranked: Vec<_> = (0..header.fields.len()).map(ranked).collect();
    let is_best = |&(field, rank): &(usize, usize)| {
        !ranked.iter().flatten().any(|&(other, better)| other == field && better < rank)
    };
    let meaning = |(own, amount): (&Option<_>, Option<usize>)| match own {
        Some(_) => own.filter(is_best).map(|(field, _)| field),
        None => amount.map(|amount| PRICE + amount),
    };
    ranked.iter().zip(headings::amounts(header, rows)).map(meaning).collect()
}

/// The game that a board file is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardKind {
    Simple,
    Classic,
}

/// A table whose columns have been found.
pub(super) struct BoardTable<'a> {
    pub(super) columns: Columns<'a>,
    /// The rows, with their fields in the order of [`FIELD_NAMES`].
    pub(super) rows: Vec<Row>,
    /// Whether it has the very header of an export.
    pub(super) is_exported: bool,
}

impl<'a> BoardTable<'a> {
    pub(super) fn open(
        findings: &mut Findings<'_>,
        sheet: &Sheet,
        header: &'a Row,
    ) -> Option<Self> {
        // One more row may be a total.
        if sheet.rows.len() > Square::LIMIT + 1 {
            check_size(findings, &sheet.rows, "a board")?;
        }
        let columns =
            Columns::by_name(findings, header, &meanings(header, &sheet.rows), FIELD_NAMES)?;
        let mut rows = columns.arrange(findings, sheet);
        let is_total = |row: &mut Row| {
            row.filled().any(|field| TOTALS.contains(&spelling::fold(&field.text).as_str()))
        };
        if let Some(total) = rows.pop_if(is_total) {
            findings.warn(&total.span, "this line is read as a total, and skipped");
        }
        Some(Self { columns, rows, is_exported: header.words().eq(EXPORTED_HEADER.split(',')) })
    }

    pub(super) fn has_house_rents(&self) -> bool {
        self.rows.iter().any(|row| deeds::rent_fields(row).iter().skip(1).any(is_given))
    }

    /// A row that is no deed, such as Go's.
    pub(super) fn first_special_square(&self) -> Option<&Row> {
        self.rows.iter().find(|row| Kind::of(row).is_some_and(|kind| !kind.is_deed()))
    }

    /// What a table without rents for houses has, that the simple game has no place for.
    pub(super) fn classic_feature(&self) -> Option<String> {
        if let Some(row) = self.first_special_square() {
            return Some(backquoted(row.text(NAME)));
        }
        let mut sets = self.rows.iter().map(|row| row.field(SET)).filter(is_given);
        let mut seen = HashSet::new();
        if let Some(set) = sets.find(|it| !seen.insert(spelling::fold(&it.text))) {
            return Some(format!("the set {}", backquoted(&set.text)));
        }
        let is_stated =
            |row: &&Row| matches!(Kind::stated(row), Some(Kind::Station | Kind::Utility));
        if let Some(row) = self.rows.iter().find(is_stated) {
            return Some(format!("the kind of {}", backquoted(row.text(NAME))));
        }
        let positions = self.rows.iter().filter_map(|row| amount_in(&row.field(POSITION)));
        let mut positions: Vec<i64> = positions.map(Money::get).collect();
        positions.sort_unstable();
        let [before, after] = positions.array_windows().find(|[a, b]| a + 1 < *b)?;
        Some(format!("the gap between positions {before} and {after}"))
    }

    pub(super) fn kind(&self) -> BoardKind {
        let is_classic = self.has_house_rents() || self.classic_feature().is_some();
        if is_classic { BoardKind::Classic } else { BoardKind::Simple }
    }

    pub(super) fn simple_board(&self, findings: &mut Findings<'_>) -> Option<Board> {
        self.columns.require(findings, [PRICE, RENT], "")?;
        check_size(findings, &self.rows, "a board")?;
        let mut rows: Vec<&Row> = self.rows.iter().collect();
        // The sort is stable, so rows without a position stay in the order of the file.
        rows.sort_by_key(|row| amount_in(&row.field(POSITION)));
        let mut amounts = |row: &&Row| {
            let price = findings.amount(&row.field(PRICE), "a price");
            price.zip(findings.amount(&row.field(RENT), "a rent"))
        };
        let amounts: Vec<_> = rows.iter().map(&mut amounts).collect();
        let amounts: Vec<_> = amounts.into_iter().collect::<Option<_>>()?;
        let unnamed = Board::from_prices_and_rents(amounts).ok()?;
        let named = |(row, space): (&Row, &Space)| match row.text(NAME) {
            "" => space.clone(),
            _ => names::space(findings, row, *space.kind(), &unnamed),
        };
        Board::new(rows.into_iter().zip(unnamed.spaces()).map(named)).ok()
    }
}

/// The number in the position column of `row`.
pub(super) fn position(findings: &mut Findings<'_>, row: &Row) -> Option<usize> {
    let number = findings.number(&row.field(POSITION), "a position", 0..=Square::LIMIT as i64);
    number.map(|number| number as usize)
}
