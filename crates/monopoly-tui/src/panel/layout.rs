//! Where the squares of the board go in an area of any size.

use monopoly_core::Square;
use monopoly_report::{Ring, Side};
use ratatui::layout::{Margin, Rect};

/// A short name and the gap beside it.
const NARROWEST_SQUARE: u16 = 7;
/// The rows that a square at the top or the bottom needs: a name and a colour band.
const LOWEST_EDGE: usize = 2;
/// The width of the colour band on a square at either side.
const SIDE_BAND: u16 = 3;

/// The board round the edge of an area.
pub(super) struct Layout {
    ring: Ring,
    area: Rect,
    side_width: u16,
    edge_height: u16,
}

/// The room for one square.
pub(super) struct SquareArea {
    pub(super) whole: Rect,
    /// Where its name goes, if it has a colour band.
    pub(super) body: Rect,
    /// The band, which faces the middle of the board.
    pub(super) band: Rect,
    pub(super) side: Side,
}

impl Layout {
    pub(super) fn new(area: Rect, squares: usize) -> Self {
        let usual = Ring::new(squares).columns().min((area.width / NARROWEST_SQUARE).into());
        let ring = Ring::with_columns(squares, usual);
        // A long board gets narrower squares, rather than top and bottom rows without a band.
        let too_tall = (ring.rows() - 2 + 2 * LOWEST_EDGE).saturating_sub(area.height.into());
        let ring = Ring::with_columns(squares, ring.columns() + too_tall);
        let side_rows = ring.rows() as u16 - 2;
        let spare = area.height.saturating_sub(side_rows) / 2;
        let edge_height = (area.height / 11 + 1).min(5).min(spare);
        Self { ring, area, side_width: (area.width / 11 + 2).min(16), edge_height }
    }

    /// What the squares leave free.
    pub(super) fn middle(&self) -> Rect {
        self.area.inner(Margin::new(self.side_width + 1, self.edge_height))
    }

    /// The place before Go that a board with an odd number of squares leaves empty.
    pub(super) fn gap(&self, squares: usize) -> Option<Rect> {
        (squares % 2 == 1).then(|| self.area_of(Square::new(squares)).whole)
    }

    pub(super) fn area_of(&self, square: Square) -> SquareArea {
        let place = self.ring.place(square);
        let (column, row) = (place.column as u16, place.row as u16);
        let (last_column, last_row) = (self.ring.columns() as u16 - 1, self.ring.rows() as u16 - 1);
        let (top, bottom) = (self.row_edge(row), self.row_edge(row + 1));
        let (left, right) = match column {
            0 if row % last_row != 0 => (0, self.side_width),
            0 => (0, self.side_width - 1),
            _ if column == last_column && row % last_row != 0 => {
                (self.area.width - self.side_width, self.area.width)
            }
            _ => (self.column_edge(column) + 1, self.column_edge(column + 1)),
        };
        let (width, height) = (right.saturating_sub(left), bottom.saturating_sub(top));
        let whole = Rect::new(self.area.x + left, self.area.y + top, width, height);
        split(whole, place.side)
    }

    /// The gap before that column of the top and bottom rows.
    fn column_edge(&self, column: u16) -> u16 {
        let (from, to) = (self.side_width - 1, self.area.width - self.side_width);
        edge(column, self.ring.columns(), (from, to), self.area.width)
    }

    fn row_edge(&self, row: u16) -> u16 {
        let (from, to) = (self.edge_height, self.area.height - self.edge_height);
        edge(row, self.ring.rows(), (from, to), self.area.height)
    }
}

/// Where cell `index` of `cells` begins, when all but the two at the ends share `from..to`.
fn edge(index: u16, cells: usize, (from, to): (u16, u16), end: u16) -> u16 {
    match usize::from(index) {
        0 => 0,
        past if past == cells => end,
        last if last == cells - 1 => to,
        _ => from + (to - from) * (index - 1) / (cells as u16 - 2),
    }
}

fn split(whole: Rect, side: Side) -> SquareArea {
    let (width, height) = (whole.width.saturating_sub(SIDE_BAND), whole.height.saturating_sub(1));
    let (upright, flat) = (Rect { width: SIDE_BAND, ..whole }, Rect { height: 1, ..whole });
    let (body, band) = match side {
        Side::Left => (Rect { width, ..whole }, Rect { x: whole.x + width, ..upright }),
        Side::Right => (Rect { x: whole.x + SIDE_BAND, width, ..whole }, upright),
        _ if height == 0 => return split(whole, Side::Left),
        Side::Top => (Rect { height, ..whole }, Rect { y: whole.y + height, ..flat }),
        Side::Bottom => (Rect { y: whole.y + 1, height, ..whole }, flat),
    };
    SquareArea { whole, body, band, side }
}
