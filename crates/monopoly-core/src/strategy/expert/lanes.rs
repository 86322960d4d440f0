//! Four numbers worked on at once, which the compiler turns into vector instructions.

use std::ops::{Add, Div, Mul, Sub};

pub(super) const LANES: usize = 4;

#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(16))]
pub(super) struct Lanes(pub(super) [f32; LANES]);

impl Lanes {
    #[inline(always)]
    pub(super) fn all(value: f32) -> Self {
        Self([value; LANES])
    }

    #[inline(always)]
    fn zip(self, other: Self, each: impl Fn(f32, f32) -> f32) -> Self {
        let (Self(a), Self(b)) = (self, other);
        Self([each(a[0], b[0]), each(a[1], b[1]), each(a[2], b[2]), each(a[3], b[3])])
    }

    // A plain comparison is one instruction. `f32::min` takes several, because it allows for NaN.
    #[inline(always)]
    pub(super) fn min(self, other: Self) -> Self {
        self.zip(other, |a, b| if a < b { a } else { b })
    }

    #[inline(always)]
    pub(super) fn max(self, other: Self) -> Self {
        self.zip(other, |a, b| if a > b { a } else { b })
    }

    #[inline(always)]
    pub(super) fn sqrt(self) -> Self {
        self.zip(self, |a, _| a.sqrt())
    }

    /// The sum of the four numbers, in every lane.
    #[inline(always)]
    pub(super) fn total(self) -> Self {
        let [a, b, c, d] = self.0;
        let halves = self + Self([c, d, a, b]);
        let [a, b, c, d] = halves.0;
        halves + Self([b, a, d, c])
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident,)+) => {$(
        impl $operator for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, f32::$method)
            }
        }
    )+};
}

operators!(Add add, Sub sub, Mul mul, Div div,);
