//! The settings that steer play, and the whims that follow from them.

use super::preference::Preference;
use crate::{Percent, Rng, Set, Square};

/// A mood to sell, or not to, lasts about two laps of the board.
const ROUNDS_PER_MOOD: u32 = 10;
/// The manual's "not usually": the share of sets that a player with none would complete for a rival.
const SELDOM: Percent = Percent::new(10);

/// A personality as play needs it. Luck and observance belong to the seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Character {
    pub(super) preference: Preference,
    pub(super) cheat: Percent,
    pub(super) sell: Percent,
    pub(super) stupid: bool,
    pub(super) unmortgage: bool,
    /// Seeds every whim together with its occasion, so that asking again gets the same answer.
    pub(super) temper: u64,
}

#[derive(Clone, Copy)]
enum Whim {
    Cheat,
    Sell,
    GiveSet,
}

impl Character {
    /// What he takes any other player to be.
    pub(super) const STRANGER: Self = Self {
        preference: Preference::INDIFFERENT,
        cheat: Percent::ZERO,
        sell: Percent::HUNDRED,
        stupid: false,
        unmortgage: true,
        temper: 0,
    };

    pub(super) fn cheats(&self, turn: u64, deed: Square) -> bool {
        let landing = turn.wrapping_mul(Square::LIMIT as u64) | deed.index() as u64;
        self.fancies(Whim::Cheat, landing, self.cheat)
    }

    pub(super) fn never_sells(&self) -> bool {
        self.sell == Percent::ZERO && !self.stupid
    }

    pub(super) fn is_in_a_mood_to_sell(&self, round: u32) -> bool {
        self.fancies(Whim::Sell, (round / ROUNDS_PER_MOOD).into(), self.sell)
    }

    /// Settled for the whole game, or a rival would only have to keep asking.
    pub(super) fn would_give_away(&self, set: Set) -> bool {
        self.fancies(Whim::GiveSet, set.index() as u64, SELDOM)
    }

    fn fancies(&self, whim: Whim, occasion: u64, chance: Percent) -> bool {
        Rng::new(self.temper ^ (occasion << 2 | whim as u64)).chance(chance)
    }
}
