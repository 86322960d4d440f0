//! The computer player of Monopoly for DOS.

mod parameters;
mod personality;
mod preference;

pub(super) use parameters::DOS;
pub use personality::Personality;

use crate::{Bill, Percent, PlayerId, Rng, Strategy, View};
use preference::Preference;

/// The settings that steer play. Luck and observance belong to the seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Character {
    preference: Preference,
    cheat: Percent,
    sell: Percent,
    stupid: bool,
    unmortgage: bool,
}

struct Dos {
    character: Character,
    rng: Rng,
}

impl Dos {
    fn new(character: Character, rng: Rng) -> Self {
        Self { character, rng }
    }
}

impl Strategy for Dos {
    fn dodge_rent(&mut self, _: View<'_>, _: PlayerId, _: &Bill) -> bool {
        self.rng.chance(self.character.cheat)
    }
}
