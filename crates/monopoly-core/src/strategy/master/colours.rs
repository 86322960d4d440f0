//! Sets of colours, and counts of streets that are compared for all colours at once. A colour is
//! known by its place in [`Yields::colours`](super::yields::Yields::colours).

use std::ops::{Add, BitAnd, BitOr, Sub};

use crate::{Deeds, Sets};

pub(super) const COLOURS: usize = Sets::COLOURS.len();
const LOW_BITS: u64 = u64::from_le_bytes([1; COLOURS]);

/// A set of colours, with a bit for each.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Colours(u8);

impl Colours {
    /// How many different sets of colours there are.
    pub(super) const LIMIT: usize = 1 << COLOURS;

    pub(super) fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    #[inline(always)]
    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub(super) fn iter(self) -> impl Iterator<Item = usize> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let colour = (rest != 0).then(|| rest.trailing_zeros() as usize % COLOURS)?;
            rest &= rest - 1;
            Some(colour)
        })
    }
}

impl BitAnd for Colours {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Colours {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Colours {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// A number of streets of each colour, with a byte for each.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Streets(u64);

impl Streets {
    pub(super) const ONE_OF_EACH: Self = Self(LOW_BITS);

    /// How many of `deeds` are in each of the `colours`.
    #[inline(always)]
    pub(super) fn among(deeds: Deeds, colours: &[Deeds; COLOURS]) -> Self {
        let count = |colour: usize| ((colours[colour] & deeds).len() as u64) << (8 * colour);
        Self((0..COLOURS).map(count).sum())
    }

    /// The colours in which this count is at least the `other`.
    #[inline(always)]
    pub(super) fn reaches(self, other: Self) -> Colours {
        // A byte keeps its top bit unless it has to borrow. The product gathers those bits.
        let kept = ((self.0 | LOW_BITS << 7) - other.0) >> 7 & LOW_BITS;
        Colours((kept.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8)
    }
}

impl Add for Streets {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

#[test]
fn counts_are_compared_colour_by_colour() {
    let counts = |bytes| Streets(u64::from_le_bytes(bytes));
    let (mine, sizes) = (counts([0, 2, 3, 1, 4, 0, 1, 3]), counts([2, 3, 3, 3, 3, 0, 2, 2]));
    assert_eq!(mine.reaches(sizes).iter().collect::<Vec<_>>(), [2, 4, 5, 7]);
}
