//! Writing a board table.

use monopoly_core::{Ruleset, Space, SpaceKind};

use super::kinds::Kind;
use crate::syntax::{Findings, quote};
use crate::{Inexpressible, Source};

const SIMPLE_HEADER: &str = "position,name,short1,short2,price,rent";
const CLASSIC_HEADER: &str = "position,name,short1,short2,kind,set,price,\
    rent,rent1,rent2,rent3,rent4,rent_hotel,house_cost,tax,tax_percent";

/// The text of BOARD.CSV for the board of `rules`, unless that would not read back as it is.
pub(crate) fn write_board_table(rules: &Ruleset) -> Result<String, Inexpressible> {
    let header = if rules.is_simple() { SIMPLE_HEADER } else { CLASSIC_HEADER };
    let mut text = format!("{header}\n");
    for (position, space) in rules.board().spaces().iter().enumerate() {
        let [first, second] = space.short_name();
        let mut cells = vec![position.to_string(), cell(space.name()), cell(first), cell(second)];
        match space.deed().filter(|_| rules.is_simple()) {
            Some(deed) => cells.extend([deed.price(), deed.rents()[0]].map(|it| it.to_string())),
            None => cells.extend(classic_cells(space, rules)),
        }
        text += &(cells.join(",") + "\n");
    }
    let source = Source::from_bytes("", &text).ok();
    let read_back = source.and_then(|source| super::read(&mut Findings::new(&source), rules));
    super::properties::unless_changed(text, rules.board(), read_back.map(|file| file.board))
}

/// The cells of [`CLASSIC_HEADER`] from the kind on.
fn classic_cells(space: &Space, rules: &Ruleset) -> [String; 12] {
    let mut cells: [String; 12] = Default::default();
    let [kind, set, price, rents @ .., house_cost, tax, percent] = &mut cells;
    *kind = Kind::of_space(space.kind()).map_or("", Kind::name).into();
    let settings = rules.settings();
    match space.kind() {
        SpaceKind::Deed(deed) => {
            *price = deed.price().to_string();
            rents.iter_mut().zip(deed.rents()).for_each(|(cell, rent)| *cell = rent.to_string());
            if let Some(colour) = deed.set().filter(|set| set.is_colour()) {
                (*set, *house_cost) = (colour.name().into(), deed.house_cost().to_string());
            }
        }
        SpaceKind::IncomeTax => {
            *tax = settings.income_tax.to_string();
            *percent = settings.income_tax_percent.get().to_string();
        }
        SpaceKind::SuperTax => *tax = settings.super_tax.to_string(),
        _ => {}
    }
    cells
}

/// `text` as a cell of CSV. What a spreadsheet would run as a formula goes in the DOS quotes.
fn cell(text: &str) -> String {
    let is_formula = text.starts_with(['=', '+', '-', '@', '\'']);
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || " .'&/!-".contains(c));
    match is_formula {
        false if is_plain => text.into(),
        false => format!("\"{}\"", text.replace('"', "\"\"")),
        true => format!("\"{}\"", quote(text).replace('"', "\"\"")),
    }
}
