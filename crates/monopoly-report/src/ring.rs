//! Where each square goes when a board of any size is drawn round the edge of a grid.

use monopoly_core::Square;

/// A board round the edge of a grid: Go at the bottom right, and then clockwise.
///
/// Where the edge has more places than the board has squares, those just before Go stay empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ring {
    size: usize,
    columns: usize,
    rows: usize,
}

/// A place on the grid, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// From the left, from 0.
    pub column: usize,
    /// From the top, from 0.
    pub row: usize,
    /// The side that it is on. A corner belongs to the side that it begins.
    pub side: Side,
}

/// A side of a [`Ring`], in the order that a token passes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Side {
    Bottom,
    Left,
    Top,
    Right,
}

impl Ring {
    /// The squarest ring for a board of `size` squares: 11 by 11 for 40.
    pub fn new(size: usize) -> Self {
        Self::with_columns(size, size.div_ceil(4) + 1)
    }

    /// The lowest ring for a board of `size` squares that is at most `columns` wide, or 2.
    pub fn with_columns(size: usize, columns: usize) -> Self {
        let columns_and_rows = (size.div_ceil(2) + 2).max(4);
        let columns = columns.clamp(2, columns_and_rows - 2);
        Self { size: size.min(Square::LIMIT), columns, rows: columns_and_rows - columns }
    }

    /// The width of the grid.
    pub const fn columns(self) -> usize {
        self.columns
    }

    /// The height of the grid.
    pub const fn rows(self) -> usize {
        self.rows
    }

    /// Where `square` is drawn.
    pub fn place(self, square: Square) -> Place {
        let (across, down) = (self.columns - 1, self.rows - 1);
        let steps = square.index() % (2 * (across + down));
        let (side, column, row) = if steps < across {
            (Side::Bottom, across - steps, down)
        } else if steps < across + down {
            (Side::Left, 0, across + down - steps)
        } else if steps < 2 * across + down {
            (Side::Top, steps - across - down, 0)
        } else {
            (Side::Right, across, steps - 2 * across - down)
        };
        Place { column, row, side }
    }

    /// Every square with its place, from Go.
    pub fn places(self) -> impl Iterator<Item = (Square, Place)> {
        (0..self.size).map(Square::new).map(move |square| (square, self.place(square)))
    }

    /// The square drawn at that `column` and `row`, if any.
    pub fn square_at(self, column: usize, row: usize) -> Option<Square> {
        let found = self.places().find(|(_, place)| (place.column, place.row) == (column, row));
        found.map(|(square, _)| square)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classic_board_has_its_corners_where_the_real_one_has() {
        let corner = |square| Ring::new(40).place(Square::new(square));
        let corners = [0, 10, 20, 30].map(corner).map(|place| (place.column, place.row));
        assert_eq!(corners, [(10, 10), (0, 10), (0, 0), (10, 0)]);
    }

    #[test]
    fn every_square_of_any_board_has_a_place_of_its_own_beside_the_last() {
        for size in 2..=64 {
            for ring in (0..40).map(|wide| Ring::with_columns(size, wide)).chain([Ring::new(size)])
            {
                let places: Vec<_> = ring.places().collect();
                assert_eq!(places.len(), size);
                for &(square, Place { column, row, .. }) in &places {
                    assert_eq!(ring.square_at(column, row), Some(square));
                    assert!(column < ring.columns() && row < ring.rows());
                    assert!(column % (ring.columns() - 1) == 0 || row % (ring.rows() - 1) == 0);
                }
                for [(_, a), (_, b)] in places.array_windows() {
                    assert_eq!(a.column.abs_diff(b.column) + a.row.abs_diff(b.row), 1);
                }
            }
        }
    }
}
