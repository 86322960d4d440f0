//! What several deeds of one set are worth above their printed prices.

use super::character::Character;
use crate::{Board, Deeds, Money, Set};

/// The premium on a complete colour set, in percent of its printed prices. The sets that are
/// soonest built up and most landed on carry the most.
const fn complete_set_premium(set: Set) -> u32 {
    match set {
        Set::LightBlue => 220,
        Set::Orange => 200,
        Set::Pink => 180,
        Set::Red => 150,
        Set::Yellow | Set::DarkBlue => 130,
        _ => 90,
    }
}

/// Two streets of three are one deal away from a set.
const NEARLY_A_SET_PREMIUM: u32 = 30;
/// For none to four stations. Each doubles the rent of all, so the fourth is worth over 800.
const STATIONS_PREMIUM: [u32; 5] = [0, 0, 15, 35, 125];
/// The second utility raises two small rents.
const UTILITIES_PREMIUM: u32 = 25;

#[inline(always)]
pub(super) fn printed_price(board: &Board, deeds: Deeds) -> Money {
    deeds.iter().map(|deed| board.price(deed)).sum()
}

/// A percentage, which may be above 100, of an `amount` that is not negative.
#[inline(always)]
fn scaled(amount: Money, percent: u32) -> Money {
    Money::new(((amount * percent).get().cast_unsigned() / 100).cast_signed())
}

/// The premium on the deeds `held` of `set`, to a player who likes all sets alike.
#[inline(always)]
pub(super) fn premium(board: &Board, set: Set, held: Deeds) -> Money {
    let missing = board.deeds_in(set) - held;
    let percent = match set {
        _ if set.is_colour() && missing.is_empty() => complete_set_premium(set),
        _ if !held.has_several() => return Money::ZERO,
        Set::Stations => STATIONS_PREMIUM[held.len()],
        Set::Utilities => UTILITIES_PREMIUM,
        _ if missing.has_several() => return Money::ZERO,
        _ => NEARLY_A_SET_PREMIUM,
    };
    scaled(printed_price(board, held), percent)
}

/// What it costs the bot that a rival's premium goes from `before` to `after`: half of any rise,
/// as the other players pay his rents too. A fall counts for nothing, or two rivals could sell the
/// bot the same blocking deed again and again.
#[inline(always)]
pub(super) fn harm(before: Money, after: Money) -> Money {
    (after - before).max(Money::ZERO).half()
}

impl Character {
    /// What a `premium` in `set` is worth to this character.
    #[inline(always)]
    pub(super) fn scale_premium(&self, set: Set, premium: Money) -> Money {
        scaled(premium, self.preference.liking(set))
    }
}
