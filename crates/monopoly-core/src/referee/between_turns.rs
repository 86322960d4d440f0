//! Acting between turns. Everyone has a chance in each gap, starting with the player who moved.

use super::Referee;
use crate::state::{Gap, Turn};
use crate::{Money, Observer, PlayerId, View};

impl View<'_> {
    /// Whether `player` has [asked](crate::Game::ask_to_act) to act in the next gap between turns.
    pub fn has_asked_to_act(self, player: PlayerId) -> bool {
        self.state.asked_to_act.contains(player)
    }

    /// A person is asked only if he has said so, and a computer unless it is resting.
    #[inline(always)]
    fn wants_to_act(self, player: PlayerId) -> bool {
        let me = &self.state.players[player];
        if self.state.gap.is_acting {
            return self.state.turn.free_actions < Turn::MAX_FREE_ACTIONS || me.seat.is_human();
        }
        self.has_asked_to_act(player) || (me.cash >= me.passes_until && !me.seat.is_human())
    }
}

impl<O: Observer + ?Sized> Referee<'_, O> {
    #[inline(always)]
    pub(super) fn open_gap(&mut self, mover: PlayerId) {
        self.state.gap = Gap { waiting: self.state.still_in, player: mover, is_acting: false };
    }

    /// Who acts next in the gap, unless it is over.
    #[inline(always)]
    pub(super) fn next_in_gap(&mut self) -> Option<PlayerId> {
        while !self.state.gap.waiting.is_empty() {
            let Gap { waiting, player, is_acting } = self.state.gap;
            if waiting.contains(player) && self.view().wants_to_act(player) {
                if !is_acting {
                    self.begin_to_act(player);
                }
                return Some(player);
            }
            self.move_on_from(player);
        }
        None
    }

    fn begin_to_act(&mut self, player: PlayerId) {
        self.state.gap.is_acting = true;
        self.state.asked_to_act.remove(player);
        self.state.players[player].passes_until = Money::ZERO;
        (self.state.turn.offers_made, self.state.turn.free_actions) = (0, 0);
    }

    pub(super) fn pass_and_rest(&mut self, player: PlayerId, until: Money) {
        self.state.players[player].passes_until = until;
        self.move_on_from(player);
    }

    #[inline(always)]
    fn move_on_from(&mut self, player: PlayerId) {
        let (waiting, next) = (self.state.gap.waiting - player, self.state.players[player].next);
        self.state.gap = Gap { waiting, player: next, is_acting: false };
    }
}
