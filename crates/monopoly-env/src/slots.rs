//! The places that squares, deeds and players have among the actions and in an observation.

use monopoly_core::{Board, PerSquare, PlayerId, Square, View};

/// A smaller board leaves slots empty, so that every built-in edition has the same shapes.
const FEWEST_SQUARES: usize = 40;
const FEWEST_DEEDS: usize = 28;

/// A slot for each square of a board, and for each deed in board order.
#[derive(Clone, Debug)]
pub(crate) struct Slots {
    pub(crate) squares: usize,
    pub(crate) deeds: usize,
    by_square: PerSquare<u8>,
}

impl Slots {
    pub(crate) fn of(board: &Board) -> Self {
        let mut by_square = PerSquare::filled(0);
        for (deed, slot) in board.deeds().iter().zip(0..) {
            by_square[deed] = slot;
        }
        let squares = board.size().max(FEWEST_SQUARES);
        Self { squares, deeds: board.deeds().len().max(FEWEST_DEEDS), by_square }
    }

    pub(crate) fn of_deed(&self, deed: Square) -> usize {
        self.by_square[deed].into()
    }
}

/// Everyone who began the game, in turn order from `me`. A player's slot is his place here.
pub(crate) fn round_the_table(view: View<'_>, me: PlayerId) -> impl Iterator<Item = PlayerId> {
    let order = view.turn_order();
    let (before, from_me) = order.split_at(order.iter().position(|&it| it == me).unwrap_or(0));
    from_me.iter().chain(before).copied()
}
