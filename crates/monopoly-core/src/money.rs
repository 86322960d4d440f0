//! Amounts of money.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use crate::Percent;

/// A whole number of pounds, dollars or whatever the board uses.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Money(i64);

impl Money {
    /// No money.
    pub const ZERO: Self = Self(0);
    /// The smallest bid, and the step between bids.
    pub const ONE: Self = Self(1);
    /// The largest amount that a board, a card or a setting may name.
    pub const MAX_PRINTED: Self = Self(1_000_000_000);
    /// The bank pays nobody beyond this balance.
    pub const BANK_LIMIT: Self = Self(1_000_000_000_000_000);
    /// Deals and shares of other players' cash stop at this balance. Nothing else can pile money up
    /// without bound, and no sum of balances this size overflows.
    pub(crate) const MOST_FROM_OTHERS: Self = Self(100 * Self::BANK_LIMIT.0);
    /// More than any player can hold.
    pub const MAX: Self = Self(i64::MAX);

    /// That many units of the currency.
    pub const fn new(amount: i64) -> Self {
        Self(amount)
    }

    /// The whole part of an estimate, no further from zero than [`Money::BANK_LIMIT`].
    #[inline]
    pub fn from_estimate(amount: f64) -> Self {
        Self((amount as i64).clamp(-Self::BANK_LIMIT.0, Self::BANK_LIMIT.0))
    }

    /// The number of units.
    pub const fn get(self) -> i64 {
        self.0
    }

    /// The number of units, for estimates.
    pub const fn to_f64(self) -> f64 {
        self.0 as f64
    }

    /// Half, rounded down.
    pub const fn half(self) -> Self {
        Self(self.0 >> 1)
    }

    /// A share of this amount, rounded down.
    #[inline]
    pub fn percent(self, share: Percent) -> Self {
        // Split so that the product cannot overflow.
        let share = i64::from(share.get());
        Self(self.0.div_euclid(100) * share + self.0.rem_euclid(100) * share / 100)
    }

    /// A share of this amount, rounded up.
    pub(crate) fn percent_rounded_up(self, share: Percent) -> Self {
        -(-self).percent(share)
    }

    /// Whether a board, a card or a setting may name this amount.
    pub(crate) fn is_printable(self) -> bool {
        (Self::ZERO..=Self::MAX_PRINTED).contains(&self)
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<i64> for Money {
    fn from(amount: i64) -> Self {
        Self(amount)
    }
}

impl Add for Money {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Money {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Money {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<u32> for Money {
    type Output = Self;

    #[inline]
    fn mul(self, times: u32) -> Self {
        Self(self.0 * i64::from(times))
    }
}

/// Rounds down, as [`Money::half`] and [`Money::percent`] do. Panics on 0.
impl Div<u32> for Money {
    type Output = Self;

    #[inline]
    fn div(self, parts: u32) -> Self {
        Self(self.0.div_euclid(parts.into()))
    }
}

impl AddAssign for Money {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Money {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}
