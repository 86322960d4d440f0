//! Naming squares.

use std::fmt;

use crate::index::{bit_set, index_type, table};

index_type! {
    /// A square of the board, counted from Go. A deed is named by its square.
    Square, below 64, "a square from 0 to 63"
}

bit_set! {
    /// A set of deeds, named by their squares.
    Deeds(u64) of Square, DeedsIter
}

table! {
    /// A value for each square, without a heap.
    PerSquare by Square
}

impl Square {
    /// Where everyone starts, and the salary is paid.
    pub const GO: Self = Self::new(0);
}

impl Deeds {
    pub(crate) const EVERY_SQUARE: Self = Self(u64::MAX);

    /// The squares from Go up to, but not including, that `index`.
    #[inline]
    pub(super) fn before(index: usize) -> Self {
        Self(!u64::MAX.unbounded_shl(index as u32))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "square {}", self.index())
    }
}
