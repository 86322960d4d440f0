//! The end of the game.

use std::cmp::Reverse;

use super::Referee;
use crate::state::{Agenda, Gap, Stage};
use crate::view_example;
use crate::{Deeds, Ending, Event, IllegalAction, Money, Observer, Outcome, PlayerId, View};

impl View<'_> {
    /// Cash, deeds at their price or half of it if mortgaged, and buildings at cost.
    ///
    #[doc = view_example::opening!()]
    /// assert_eq!(view.net_worth(ann), Money::new(500 + 350 + 400 + 200));
    /// ```
    pub fn net_worth(self, player: PlayerId) -> Money {
        let (board, deeds) = (self.board(), self.deeds(player));
        let free: Money = (deeds - self.mortgaged()).iter().map(|deed| board.price(deed)).sum();
        let mortgaged = (deeds & self.mortgaged()).iter().map(|deed| board.mortgage_value(deed));
        self.cash(player) + free + mortgaged.sum() + self.cost_of_buildings(deeds)
    }

    /// What the buildings on `deeds` cost to put up.
    #[inline]
    pub fn cost_of_buildings(self, deeds: Deeds) -> Money {
        let cost = |street| {
            self.board().house_cost(street) * self.rules.buildings_to_reach(self.level(street))
        };
        (deeds & self.built()).iter().map(cost).sum()
    }

    /// Who would win if the game were stopped now: the highest net worth, or in the simple game
    /// the most cash. A tie goes to the earlier in turn order.
    pub fn leader(self) -> PlayerId {
        let wealth = |player: PlayerId| {
            if self.rules.is_simple() { self.cash(player) } else { self.net_worth(player) }
        };
        let still_in = self.turn_order_of_players_in();
        still_in.min_by_key(|&player| Reverse(wealth(player))).unwrap_or_default()
    }

    /// Whether time has been [called](crate::Game::call_time), so that this round is the last.
    #[inline]
    pub fn is_time_called(self) -> bool {
        self.state.is_time_called
    }

    /// The round after which the richest wins, or `u32::MAX` with no limit.
    #[inline]
    pub fn last_round(self) -> u32 {
        if self.is_time_called() { self.round() } else { self.rules.last_round() }
    }

    /// Whether the game can be [stopped](crate::Game::stop) now.
    ///
    /// # Errors
    /// [`IllegalAction::NotNow`] once it is over, and while a payment is due, since that would make
    /// the debtor seem richer than they are.
    pub fn check_stop(self) -> Result<(), IllegalAction> {
        let is_rent_due = matches!(self.state.turn.stage, Stage::Rent | Stage::Notice);
        let may_stop = self.outcome().is_none() && self.debt().is_none() && !is_rent_due;
        may_stop.then_some(()).ok_or(IllegalAction::NotNow)
    }

    /// The ending that the bankruptcies so far have brought about, if any.
    pub(crate) fn ending_by_bankruptcy(self) -> Option<Ending> {
        let out = (self.players() - self.players_in()).len() as u32;
        match self.settings().bankruptcies_to_end {
            _ if self.players_in().len() == 1 => Some(Ending::LastPlayerIn),
            0 => None,
            enough => (out >= enough).then_some(Ending::Bankruptcy),
        }
    }

    /// The ending that comes after the last round.
    pub(crate) fn ending_by_limit(self) -> Ending {
        if self.is_time_called() { Ending::TimeLimit } else { Ending::RoundLimit }
    }
}

impl<O: Observer + ?Sized> Referee<'_, O> {
    pub(crate) fn call_time(&mut self) {
        if self.state.outcome.is_none() && !self.state.is_time_called {
            self.state.is_time_called = true;
            self.emit(Event::TimeCalled { round: self.state.round });
        }
    }

    pub(crate) fn stop(&mut self) {
        (self.state.decision, self.state.gap) = (None, Gap::default());
        self.end_game(Ending::Stopped);
    }

    #[cold]
    pub(super) fn end_game(&mut self, ending: Ending) {
        let outcome =
            Outcome::new(self.view().leader(), ending, self.state.round, self.state.turns);
        self.state.turn.second_move = None;
        self.state.outcome = Some(outcome);
        self.state.agenda = Agenda::default();
        self.state.turn.stage = Stage::Over;
        self.emit(Event::GameOver { outcome });
    }
}
