//! The end of the game.

use std::cmp::Reverse;

use super::Referee;
use crate::state::{Agenda, Stage};
use crate::{Deeds, Ending, Event, Money, Observer, Outcome, PlayerId, View};

impl View<'_> {
    /// Cash, deeds at their price or half of it if mortgaged, and buildings at cost.
    pub fn net_worth(self, player: PlayerId) -> Money {
        let (board, deeds) = (self.board(), self.deeds(player));
        let free: Money = (deeds - self.mortgaged()).iter().map(|deed| board.price(deed)).sum();
        let mortgaged = (deeds & self.mortgaged()).iter().map(|deed| board.mortgage_value(deed));
        self.cash(player) + free + mortgaged.sum() + self.cost_of_buildings(deeds)
    }

    /// What the buildings on `deeds` cost to put up.
    #[inline]
    pub fn cost_of_buildings(self, deeds: Deeds) -> Money {
        let cost = |street| self.board().house_cost(street) * self.level(street).get();
        (deeds & self.built()).iter().map(cost).sum()
    }

    /// Who would win if the round limit fell now: the highest net worth, or in the simple game
    /// the most cash. A tie goes to the earlier in turn order.
    pub fn leader(self) -> PlayerId {
        let wealth = |player: PlayerId| {
            if self.rules.is_simple() { self.cash(player) } else { self.net_worth(player) }
        };
        let still_in = self.turn_order_of_players_in();
        still_in.min_by_key(|&player| Reverse(wealth(player))).unwrap_or_default()
    }
}

impl<O: Observer + ?Sized> Referee<'_, O> {
    #[cold]
    pub(super) fn time_out(&mut self) {
        self.end_game(self.view().leader(), Ending::RoundLimit);
    }

    pub(super) fn end_game(&mut self, winner: PlayerId, ending: Ending) {
        let outcome = Outcome::new(winner, ending, self.state.round, self.state.turns);
        self.state.outcome = Some(outcome);
        self.state.agenda = Agenda::default();
        self.state.turn.stage = Stage::Over;
        self.emit(Event::GameOver { outcome });
    }
}
