//! Acting between turns. Everyone has a chance in each gap, starting with the player who moved.

use std::hint::select_unpredictable;

use super::Referee;
use crate::state::{Activity, Gap};
use crate::{Money, Observer, PlayerId, Players, View};

impl View<'_> {
    /// Whether `player` has [asked](crate::Game::ask_to_act) to act in the next gap between turns.
    pub fn has_asked_to_act(self, player: PlayerId) -> bool {
        self.state.asked_to_act.contains(player)
    }

    /// Who wants a chance in this gap: a person only if he has said so, and a computer unless it
    /// is resting.
    #[inline(always)]
    fn wanting_to_act(self) -> Players {
        let Self { state, .. } = self;
        let has_the_cash = |player| {
            let is_awake = state.players[player].cash >= state.players[player].passes_until;
            select_unpredictable(is_awake & !self.is_human(player), player.into(), Players::NONE)
        };
        let awake = state.gap.waiting.iter().fold(Players::NONE, |all, id| all | has_the_cash(id));
        (awake | state.asked_to_act) & state.gap.waiting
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
        let Gap { waiting, player, is_acting } = self.state.gap;
        if waiting.is_empty() {
            return None;
        }
        if is_acting {
            let may_go_on = self.state.turn.activity.may_go_on() || self.view().is_human(player);
            if may_go_on && waiting.contains(player) {
                return Some(player);
            }
            self.move_on_from(player);
        }
        let wanting = self.view().wanting_to_act();
        if wanting.is_empty() {
            self.state.gap = Gap::default();
            return None;
        }
        while !wanting.contains(self.state.gap.player) {
            self.move_on_from(self.state.gap.player);
        }
        self.begin_to_act(self.state.gap.player);
        Some(self.state.gap.player)
    }

    fn begin_to_act(&mut self, player: PlayerId) {
        self.state.gap.is_acting = true;
        self.state.asked_to_act.remove(player);
        self.state.players[player].passes_until = Money::ZERO;
        self.state.turn.activity = Activity::NONE;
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
