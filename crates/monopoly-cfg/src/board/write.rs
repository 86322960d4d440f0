//! Writing a board table.

use monopoly_core::{Deed, Ruleset, Set, Space, SpaceKind};

use super::deeds::could_be_flat_rents;
use super::fields::EXPORTED_HEADER;
use super::kinds::Kind;
use crate::syntax::{Findings, quote};
use crate::{Inexpressible, Source};

const SIMPLE_HEADER: &str = "position,name,short1,short2,price,rent";

/// The text of BOARD.CSV for the board of `rules`, unless that would not read back as it is.
pub(crate) fn write_board_table(rules: &Ruleset) -> Result<String, Inexpressible> {
    let header = if rules.is_simple() { SIMPLE_HEADER } else { EXPORTED_HEADER };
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

/// The cells of [`EXPORTED_HEADER`] from the kind on.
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

/// `text` as a cell of CSV.
fn cell(text: &str) -> String {
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || " .'&/!-".contains(c));
    match name_cell(text) {
        cell if is_plain && cell == text => cell,
        cell => format!("\"{}\"", cell.replace('"', "\"\"")),
    }
}

/// A square's `name` for a board table. It goes in the DOS quotes if a spreadsheet could take it
/// for a formula, a number or a date, or the reader for a quotation.
#[doc(hidden)]
pub fn name_cell(name: &str) -> String {
    let has_words = name.starts_with(char::is_alphanumeric) && name.contains(char::is_alphabetic);
    let is_safe = name.is_empty() || (has_words && !name.contains("''"));
    if is_safe { name.into() } else { quote(name) }
}

/// The rents of `deed` for a board table. Multipliers that could be taken for rents end in `x`.
#[doc(hidden)]
pub fn rent_cells(deed: &Deed) -> impl Iterator<Item = String> {
    let is_doubtful =
        deed.set() == Some(Set::Utilities) && could_be_flat_rents(deed.price(), deed.rents());
    deed.rents().iter().map(move |rent| format!("{rent}{}", if is_doubtful { "x" } else { "" }))
}
