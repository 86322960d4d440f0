//! Buying the deed that one has landed on.

use super::Referee;
use crate::state::Stage;
use crate::{Conveyance, Event, Observer, Party, PlayerId, Question, Reason, Square, View};

impl View<'_> {
    /// Whether `player` may buy and bid: always, unless he must first go once round the board.
    #[inline]
    pub fn may_buy(self, player: PlayerId) -> bool {
        !self.settings().lap_before_buying || self.state.players[player].has_passed_go
    }
}

impl<O: Observer + ?Sized> Referee<'_, O> {
    pub(super) fn offer_deed(&mut self, player: PlayerId) {
        let view = self.view();
        let deed = view.square(player);
        if !view.may_buy(player) {
            self.state.turn.stage = Stage::AfterThrow;
        } else if view.can_raise(player, view.board().price(deed)) {
            self.ask(player, Question::Buy(deed));
        } else {
            self.decline(player, deed);
        }
    }

    pub(super) fn buy(&mut self, player: PlayerId) {
        let deed = self.view().square(player);
        self.state.turn.stage = Stage::AfterThrow;
        let price = self.rules.board().price(deed);
        self.transfer(player.into(), Party::Bank, price, Reason::Purchase(deed));
        self.convey(deed, Some(player), Conveyance::Purchase);
    }

    pub(super) fn decline(&mut self, player: PlayerId, deed: Square) {
        self.state.turn.stage = Stage::AfterThrow;
        self.emit(Event::Declined { player, deed });
        if self.rules.settings().auctions {
            self.put_up_for_auction(deed.into());
        }
    }
}
