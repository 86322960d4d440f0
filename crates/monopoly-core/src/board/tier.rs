//! Which of a deed's rents is in force.

use crate::Level;

/// Which of a deed's rents is in force. The game keeps it up to date, so a landing is one look-up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RentTier(u8);

impl RentTier {
    /// How many tiers there are.
    pub const COUNT: usize = 8;
    /// No rent: the deed is unowned or mortgaged.
    pub const NONE: Self = Self(0);
    /// A deed held alone: outside a complete set, the only station, or in the simple game.
    pub const BASE: Self = Self(1);

    /// A station or utility whose owner has `count` of them.
    #[inline]
    pub const fn owning(count: usize) -> Self {
        Self(count as u8)
    }

    /// A street of a complete set, built up to `level`.
    #[inline]
    pub const fn in_complete_set(level: Level) -> Self {
        Self(2 + level.get() as u8)
    }

    /// This tier for a `factor` of 1, and none for 0.
    #[inline(always)]
    pub(crate) const fn times(self, factor: u8) -> Self {
        Self(self.0 * factor)
    }

    /// Every tier but [`RentTier::NONE`].
    pub fn charging() -> impl Iterator<Item = Self> {
        (1..Self::COUNT as u8).map(Self)
    }

    /// A number below [`RentTier::COUNT`], to index a table with.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }
}
