//! Who throws when, and how far the turn has got.

use crate::state::Stage;
use crate::view_example;
use crate::{PlayerId, View};

impl View<'_> {
    /// Who throws next: the player on turn, unless they have made their last move of the turn.
    ///
    #[doc = view_example::opening!()]
    /// assert_eq!(view.next_to_throw(), ann);
    /// ```
    #[inline]
    pub fn next_to_throw(self) -> PlayerId {
        let mover = self.on_turn();
        if self.has_a_throw_left() { mover } else { self.state.players[mover].next }
    }

    /// How many players have yet to throw in this round.
    ///
    #[doc = view_example::opening!()]
    /// assert_eq!(view.throwers_left_in_round(), 2);
    /// ```
    #[inline]
    pub fn throwers_left_in_round(self) -> usize {
        let (mut player, mut count) = (self.on_turn(), usize::from(self.has_a_throw_left()));
        while !self.state.players[player].ends_round {
            (player, count) = (self.state.players[player].next, count + 1);
        }
        count
    }

    /// Whether the player on turn has landed on a square, and has yet to pay its rent or to decide
    /// on buying it.
    #[inline]
    pub fn is_landing_unsettled(self) -> bool {
        use Stage::{Buy, Land, Notice, OpeningOnLanding, Rent};
        matches!(self.state.turn.stage, Land | OpeningOnLanding | Buy | Rent | Notice)
    }

    #[inline]
    fn has_a_throw_left(self) -> bool {
        use Stage::{AfterThrow, Buy, FineOrChance, Land, Notice, Rent};
        let turn = &self.state.turn;
        let has_moved =
            matches!(turn.stage, Land | Buy | Rent | Notice | FineOrChance | AfterThrow);
        self.is_in(turn.player) && (!has_moved || turn.throws_again)
    }

    /// The opponents of `player`, in the order that they play after `player`.
    ///
    #[doc = view_example::opening!()]
    /// assert!(view.opponents_in_turn(bo).eq([ann]));
    /// ```
    #[inline]
    pub fn opponents_in_turn(self, player: PlayerId) -> impl Iterator<Item = PlayerId> {
        let (mut last, mut left) = (player, self.opponents(player));
        std::iter::from_fn(move || {
            if left.is_empty() {
                return None;
            }
            last = self.state.players[last].next;
            left.remove(last);
            Some(last)
        })
    }
}
