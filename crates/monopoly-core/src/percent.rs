//! Whole percentages.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A whole percentage from 0 to 100.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "i64", into = "i64")]
pub struct Percent(u8);

/// A number lay outside the range of a [`Percent`], a [`Square`](crate::Square) or the like.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{value} is not {expected}")]
pub struct OutOfRange {
    pub(crate) value: i64,
    pub(crate) expected: &'static str,
}

impl Percent {
    /// Nothing, or never.
    pub const ZERO: Self = Self(0);
    /// Everything, or always.
    pub const HUNDRED: Self = Self(100);

    /// That percentage. Use `try_from` for a number that comes from outside.
    ///
    /// # Panics
    /// Above 100.
    pub const fn new(percent: u8) -> Self {
        assert!(percent <= 100, "a percentage is at most 100");
        Self(percent)
    }

    /// The number from 0 to 100.
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<i64> for Percent {
    type Error = OutOfRange;

    fn try_from(value: i64) -> Result<Self, OutOfRange> {
        match value {
            0..=100 => Ok(Self(value as u8)),
            _ => Err(OutOfRange { value, expected: "a percentage from 0 to 100" }),
        }
    }
}

impl From<Percent> for i64 {
    fn from(percent: Percent) -> Self {
        percent.0.into()
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}
