//! What a place at the table gives its player, whatever strategy sits there.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{OutOfRange, Percent};

/// The share of a player's throws that are replaced by good ones, or bad ones if negative.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "i64", into = "i64")]
pub struct Luck(i8);

impl Luck {
    /// Fair dice.
    pub const NONE: Self = Self(0);

    /// That much luck. Use `try_from` for a number that comes from outside.
    ///
    /// # Panics
    /// Outside -100 to 100.
    pub const fn new(percent: i8) -> Self {
        assert!(percent.unsigned_abs() <= 100, "luck is from -100 to 100");
        Self(percent)
    }

    /// The number from -100 to 100.
    pub const fn get(self) -> i8 {
        self.0
    }

    pub(crate) const fn share_of_throws(self) -> Percent {
        Percent::new(self.0.unsigned_abs())
    }
}

impl TryFrom<i64> for Luck {
    type Error = OutOfRange;

    fn try_from(value: i64) -> Result<Self, OutOfRange> {
        match value {
            -100..=100 => Ok(Self(value as i8)),
            _ => Err(OutOfRange { value, expected: "a percentage from -100 to 100" }),
        }
    }
}

impl From<Luck> for i64 {
    fn from(luck: Luck) -> Self {
        luck.0.into()
    }
}

impl fmt::Display for Luck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:+}%", self.0)
    }
}

/// A place at the table. Luck and observance belong here, so that no bot can grant itself any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seat {
    human: bool,
    luck: Luck,
    observance: Percent,
}

impl Seat {
    /// A computer's seat, with fair dice, that notices every cheat.
    pub const COMPUTER: Self =
        Self { human: false, luck: Luck::NONE, observance: Percent::HUNDRED };

    /// A person's seat: no limit on offers and other free actions, a limit on cheating, and a
    /// chance to notice every cheat.
    pub const HUMAN: Self = Self { human: true, ..Self::COMPUTER };

    /// This seat with loaded dice.
    #[must_use]
    pub const fn with_luck(self, luck: Luck) -> Self {
        Self { luck, ..self }
    }

    /// This seat with that chance that a computer in it sees a rent being dodged.
    #[must_use]
    pub const fn with_observance(self, observance: Percent) -> Self {
        Self { observance, ..self }
    }

    /// This seat with a person in it, or a computer.
    #[must_use]
    pub const fn with_human(self, human: bool) -> Self {
        Self { human, ..self }
    }

    /// Whether a person sits here.
    pub const fn is_human(self) -> bool {
        self.human
    }

    /// How loaded this seat's dice are.
    pub const fn luck(self) -> Luck {
        self.luck
    }

    /// The chance that a computer here sees a rent being dodged.
    pub const fn observance(self) -> Percent {
        self.observance
    }
}

impl Default for Seat {
    fn default() -> Self {
        Self::COMPUTER
    }
}
