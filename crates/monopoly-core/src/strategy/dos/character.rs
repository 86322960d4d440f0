//! The settings that steer play, and the choices that they leave to chance.

use super::preference::Preference;
use crate::{Percent, Rng, Set, Square};

/// A mood to sell, or not to, lasts about two laps of the board.
const ROUNDS_PER_MOOD: u32 = 10;
/// The DOS game's manual says that a player with no set does "not usually" complete a rival's.
/// This is the chance, for each set, that the bot would.
const WOULD_COMPLETE: Percent = Percent::new(10);

/// A personality as play needs it. Luck and observance belong to the seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Character {
    pub(super) preference: Preference,
    pub(super) cheat: Percent,
    pub(super) sell: Percent,
    pub(super) stupid: bool,
    pub(super) unmortgage: bool,
    /// Each random choice is a hash of this seed and the occasion, so asking again gives the same
    /// answer.
    pub(super) seed: u64,
}

#[derive(Clone, Copy)]
enum Choice {
    Cheat,
    Sell,
    GiveSet,
}

impl Character {
    /// The character that the bot assumes in any other player.
    pub(super) const ASSUMED: Self = Self {
        preference: Preference::INDIFFERENT,
        cheat: Percent::ZERO,
        sell: Percent::HUNDRED,
        stupid: false,
        unmortgage: true,
        seed: 0,
    };

    pub(super) fn cheats(&self, turn: u64, deed: Square) -> bool {
        let landing = turn.wrapping_mul(Square::LIMIT as u64) | deed.index() as u64;
        self.chooses(Choice::Cheat, landing, self.cheat)
    }

    pub(super) fn never_sells(&self) -> bool {
        self.sell == Percent::ZERO && !self.stupid
    }

    pub(super) fn is_in_a_mood_to_sell(&self, round: u32) -> bool {
        self.chooses(Choice::Sell, (round / ROUNDS_PER_MOOD).into(), self.sell)
    }

    /// Whether the bot would complete `set` for a rival while it has no set itself. The answer
    /// holds all game, or the rival would only have to keep asking.
    pub(super) fn would_give_away(&self, set: Set) -> bool {
        self.chooses(Choice::GiveSet, set.index() as u64, WOULD_COMPLETE)
    }

    fn chooses(&self, choice: Choice, occasion: u64, chance: Percent) -> bool {
        Rng::new(self.seed ^ (occasion << 2 | choice as u64)).chance(chance)
    }
}
