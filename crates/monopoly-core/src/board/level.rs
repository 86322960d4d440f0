//! How far a street is built up.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::OutOfRange;

/// What stands on a street: 0 to 4 houses, or a hotel, which counts as 5.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "i64", into = "i64")]
pub struct Level(u8);

impl Level {
    /// No buildings.
    pub const BARE: Self = Self(0);
    /// The most houses that a street takes.
    pub const FOUR_HOUSES: Self = Self(4);
    /// A hotel.
    pub const HOTEL: Self = Self(5);
    /// Every level, from bare to a hotel.
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// That many houses, or a hotel for 5. Use `try_from` for a number from outside.
    ///
    /// # Panics
    /// Above 5.
    #[inline]
    pub const fn new(level: u8) -> Self {
        assert!(level <= 5, "a level is 0 to 4 houses, or 5 for a hotel");
        Self(level)
    }

    /// The number from 0 to 5, which is also how many house prices it cost.
    #[inline]
    pub const fn get(self) -> u32 {
        self.0 as u32
    }

    /// The houses standing: none under a hotel.
    #[inline]
    pub const fn houses(self) -> u32 {
        if self.0 == 5 { 0 } else { self.get() }
    }

    /// The hotels standing: one or none.
    #[inline]
    pub const fn hotels(self) -> u32 {
        (self.0 == 5) as u32
    }

    /// The next level up, unless this is a hotel.
    #[inline]
    pub const fn above(self) -> Option<Self> {
        if self.0 < 5 { Some(Self(self.0 + 1)) } else { None }
    }

    /// The next level down, unless this is bare.
    #[inline]
    pub const fn below(self) -> Option<Self> {
        if self.0 > 0 { Some(Self(self.0 - 1)) } else { None }
    }
}

impl TryFrom<i64> for Level {
    type Error = OutOfRange;

    fn try_from(value: i64) -> Result<Self, OutOfRange> {
        match value {
            0..=5 => Ok(Self(value as u8)),
            _ => Err(OutOfRange { value, expected: "0 to 4 houses, or 5 for a hotel" }),
        }
    }
}

impl From<Level> for i64 {
    fn from(level: Level) -> Self {
        level.0.into()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(
            ["no houses", "1 house", "2 houses", "3 houses", "4 houses", "a hotel"]
                [self.0 as usize],
        )
    }
}
