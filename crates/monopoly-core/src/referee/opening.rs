//! Announcing what everyone starts with, so that the events alone tell the whole game.

use super::{Referee, Scope};
use crate::state::Stage;
use crate::{Conveyance, Deck, Deeds, Event, Money, Observer, Party, PlayerId, Reason, Set};

impl<O: Observer + ?Sized> Referee<'_, O> {
    #[cold]
    pub(super) fn open_game(&mut self) {
        self.emit(Event::GameBegan);
        for player in self.state.still_in {
            let has_paid = self.state.turn.stage == Stage::OpeningAfterPurchases;
            let bought = if has_paid { self.view().deeds(player) } else { Deeds::NONE };
            let price = |deed| self.rules.board().price(deed);
            let spent: Money = bought.iter().map(price).sum();
            self.announce(
                Party::Bank,
                player.into(),
                self.view().cash(player) + spent,
                Reason::StartingCash,
            );
            for deed in bought {
                self.announce(
                    player.into(),
                    Party::Bank,
                    self.rules.board().price(deed),
                    Reason::Purchase(deed),
                );
            }
            self.announce_holdings(player);
        }
        self.announce(Party::Bank, Party::Pot, self.state.pot, Reason::StartingCash);

        let has_landed = self.state.turn.stage == Stage::OpeningOnLanding;
        self.state.turn.stage = Stage::BetweenTurns;
        if has_landed {
            self.begin_turn(Scope::ANY);
            self.arrive_without_a_throw(self.state.turn.player);
        }
    }

    fn announce(&mut self, payer: Party, payee: Party, amount: Money, reason: Reason) {
        if amount > Money::ZERO {
            self.emit(Event::Paid { payer, payee, amount, reason });
        }
    }

    fn announce_holdings(&mut self, player: PlayerId) {
        let (deeds, to) = (self.view().deeds(player), Some(player));
        for deed in deeds {
            self.emit(Event::DeedMoved { deed, from: None, to, by: Conveyance::Start });
        }
        for deed in deeds & self.view().mortgaged() {
            self.emit(Event::Mortgaged { player, deed });
        }
        for street in deeds & self.view().built() {
            self.emit(Event::Built { player, street, level: self.view().level(street) });
        }
        for deck in Deck::ALL {
            for _ in 0..self.state.players[player].jail_cards[deck.index()] {
                self.emit(Event::JailCardMoved { deck, from: None, to });
            }
        }
    }

    /// A position does not say what was thrown, so a utility's rent needs a throw of its own.
    fn arrive_without_a_throw(&mut self, player: PlayerId) {
        let (view, square) = (self.view(), self.view().square(player));
        let is_utility = view.board().set_of(square) == Some(Set::Utilities);
        if is_utility && view.rent(player, square, 1) > Money::ZERO {
            self.throw_for_rent(player);
        }
        self.state.turn.stage = Stage::Land;
    }
}
