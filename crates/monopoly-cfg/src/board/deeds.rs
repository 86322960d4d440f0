//! A deed's amounts, as tables and PROPERTY.CFG give them.

use monopoly_core::{Board, Deed, Money, PerSet, Set, Space, SpaceKind};
use monopoly_text::{backquoted, is_number, spelling, whole_number};

use super::fields::{HOTEL_RENT, PRICE, RENT};
use crate::syntax::{AMOUNTS, Field, Findings, Row};

/// What tables write in a cell that does not apply, folded.
const BLANKS: [&str; 7] = ["", "na", "nan", "null", "none", "nil", "x"];
/// A utility's multiplier is at most its price divided by this. More is a flat rent or a mortgage.
const PRICE_OVER_LARGEST_MULTIPLIER: u32 = 15;
const MOST_WORDS: usize = 40;

pub(super) fn amount_in(field: &Field) -> Option<Money> {
    whole_number(&field.text, &AMOUNTS).ok().map(Money::new)
}

/// Whether `field` holds something other than nothing: 0, -1 and `N/A` all stand for that.
pub(super) fn is_given(field: &Field) -> bool {
    let is_blank = BLANKS.contains(&spelling::fold(&field.text).as_str());
    !is_blank && field.text != "-1" && amount_in(field) != Some(Money::ZERO)
}

/// The rents of a table's row, where one cell may hold a list of them.
pub(super) fn rent_fields(row: &Row) -> Vec<Field> {
    let listed = |field: Field| {
        let parts: Vec<Field> = field.split(|c| " ,;|/[]()".contains(c)).take(8).collect();
        let is_list = parts.len() > 2 && parts.iter().all(|part| is_number(&part.text));
        if is_list && !is_number(&field.text) { parts } else { vec![field] }
    };
    (RENT..=HOTEL_RENT).flat_map(|field| listed(row.field(field))).collect()
}

/// The street in a table's `row`. Its house cost is for [`HouseCosts`] to fill in.
pub(super) fn street(findings: &mut Findings<'_>, row: &Row, set: Set) -> Option<Deed> {
    let price = findings.amount(&row.field(PRICE), "a price");
    let fields = rent_fields(row);
    if let Some(extra) = fields.iter().skip(6).find(|field| is_given(field)) {
        findings
            .error(&extra.span, "a street has 6 rents: bare, with 1 to 4 houses, and with a hotel");
    }
    let rents = fields.iter().take(6).map(|field| findings.amount(field, "a rent"));
    let rents: Vec<Money> = rents.collect::<Option<_>>()?;
    Some(Deed::street(set, price?, rents.try_into().ok()?, Money::ZERO))
}

/// The rents in the row of a station or a utility, which has `count` of them. They may start in any
/// of the columns of rents, and be in words.
fn rents_by_number_owned(findings: &mut Findings<'_>, row: &Row, count: usize) -> Vec<Field> {
    let mut fields: Vec<Field> =
        rent_fields(row).into_iter().filter(is_given).flat_map(amounts_in_words).collect();
    // Some tables give the first rent twice: as the base rent, and as the rent for one owned.
    if fields.len() > count && fields[0].text == fields[1].text {
        fields.remove(0);
    }
    warn_of_unused(findings, &fields, count);
    fields.truncate(count);
    fields
}

/// The amounts in a cell such as `4x dice if 1 owned, 10x if 2`, without the counts of deeds.
fn amounts_in_words(field: Field) -> Vec<Field> {
    let is_pair = field.text.split_once(',').is_some_and(|(_, second)| second.len() <= 2);
    if amount_in(&field).is_some()
        || (is_number(&field.text) && !is_pair)
        || field.text.starts_with('#')
    {
        return vec![field];
    }
    let words: Vec<Field> = field.split(|c| !c.is_alphanumeric()).take(MOST_WORDS).collect();
    let word = |index: usize| words.get(index).map_or(String::new(), |it| it.text.to_lowercase());
    let is_count = |index: usize| {
        ["if", "with", "for", "own"].contains(&word(index.wrapping_sub(1)).as_str())
            || ["own", "rail", "station", "util"].iter().any(|it| word(index + 1).starts_with(it))
    };
    let amounts = words.iter().enumerate().filter(|&(index, _)| !is_count(index));
    let digits = amounts
        .map(|(_, it)| Field { text: it.text.trim_matches(['x', 'X']).into(), ..it.clone() });
    digits.filter(|it| is_number(&it.text)).collect()
}

/// The rents of `usual`, at the scale of a deed with that `price`.
fn usual_rents<const N: usize>(usual: &Deed, price: Money) -> [Money; N] {
    std::array::from_fn(|owned| {
        Money::new(usual.rents()[owned].get() * price.get() / usual.price().get())
    })
}

pub(super) fn station(findings: &mut Findings<'_>, row: &Row, usual: &Deed) -> Option<Deed> {
    let price = findings.amount(&row.field(PRICE), "a price")?;
    let fields = rents_by_number_owned(findings, row, 4);
    let rents = fields.iter().map(|field| findings.amount(field, "a rent"));
    let rents = match rents.collect::<Option<Vec<_>>>()?[..] {
        [] => usual_rents(usual, price),
        [_] => doubling(findings, &fields[0])?,
        // A board with fewer than four stations never charges the rents that it leaves out.
        ref given => std::array::from_fn(|owned| given[owned.min(given.len() - 1)]),
    };
    Some(Deed::station(price, rents))
}

/// A station's rents where only the `first` is given.
pub(super) fn doubling(findings: &mut Findings<'_>, first: &Field) -> Option<[Money; 4]> {
    let most = Money::MAX_PRINTED.get() / 8;
    let first = findings.number(first, "a rent that can double three times,", 1..=most)?;
    Some([1, 2, 4, 8].map(|times| Money::new(first * times)))
}

pub(super) fn utility(findings: &mut Findings<'_>, row: &Row, usual: &Deed) -> Option<Deed> {
    let price = findings.amount(&row.field(PRICE), "a price")?;
    let fields = rents_by_number_owned(findings, row, 2);
    let rents = fields.iter().map(|field| findings.amount(field, "a multiplier"));
    let usual: [Money; 2] = usual_rents(usual, price);
    let rents = match rents.collect::<Option<Vec<_>>>()?[..] {
        [] => usual,
        [one] if one > price / PRICE_OVER_LARGEST_MULTIPLIER => {
            let message = format!("{one} is too much to multiply the dice by, so it is ignored");
            let help = format!("give both multipliers, as in {} and {}", usual[0], usual[1]);
            findings.warn(&fields[0].span, message).set_help(help);
            usual
        }
        // The second is to the first as 10 is to 4.
        [one] => [one, one * 5 / 2],
        [one, both, ..] => [one, both],
    };
    Some(Deed::utility(price, rents))
}

/// Warns if any of `rents` after the first `used` is given.
pub(super) fn warn_of_unused(findings: &mut Findings<'_>, rents: &[Field], used: usize) {
    if let Some(spare) = rents.iter().skip(used).find(|field| is_given(field)) {
        findings.warn(&spare.span, format!("only the first {used} rents of this row are used"));
    }
}

/// The house cost that a file gives to each set. One street's row is enough to give it.
#[derive(Default)]
pub(super) struct HouseCosts {
    /// Each cost, and the line that first gave it.
    given: PerSet<Option<(Money, usize)>>,
}

impl HouseCosts {
    pub(super) fn read(&mut self, findings: &mut Findings<'_>, set: Set, field: &Field) {
        if field.text.is_empty() {
            return;
        }
        let Some(cost) = findings.amount(field, "a house cost") else { return };
        let line = findings.source.line_of(&field.span);
        let (first, first_line) = *self.given[set].get_or_insert((cost, line));
        if first != cost {
            let message = format!(
                "houses cost the same throughout a set, but this is {} and line {first_line} has {first}",
                backquoted(&field.text)
            );
            findings.error(&field.span, message);
        }
    }

    pub(super) fn has(&self, set: Set) -> bool {
        self.given[set].is_some()
    }

    /// Gives each street in `spaces` its set's cost, or else the cost on the `usual` board.
    pub(super) fn apply(&self, spaces: &mut [Space], usual: &Board) {
        for space in spaces {
            let Some(deed) = space.deed().copied() else { continue };
            let (Some(set), Ok(rents)) = (deed.set(), deed.rents().try_into()) else { continue };
            let usual = usual.deeds_in(set).first().map(|street| usual.house_cost(street));
            let cost = self.given[set].map(|(cost, _)| cost).or(usual).unwrap_or_default();
            let kind = SpaceKind::Deed(Deed::street(set, deed.price(), rents, cost));
            let [first, second] = space.short_name();
            *space = Space::new(space.name(), kind).with_short_name(first, second);
        }
    }
}
