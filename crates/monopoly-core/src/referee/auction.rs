//! The auction of a deed. Bidders are asked in turn order from the player on turn.

use super::Referee;
use crate::state::{Auction, Bid, Bidding};
use crate::{
    Bill, Deeds, Event, IllegalAction, Lot, Money, Observer, Party, PlayerId, Question, Reason,
    Square, View,
};

impl View<'_> {
    #[inline]
    pub(crate) fn lot(self, &Auction { deed, bidding }: &Auction) -> Lot {
        let opening_bid = self.rules.opening_bid();
        Lot { deed, price: bidding.price, leader: bidding.leader, opening_bid }
    }

    pub(super) fn check_bid(
        self,
        bidder: PlayerId,
        least: Money,
        bid: Money,
    ) -> Result<(), IllegalAction> {
        if bid < least {
            Err(IllegalAction::BidTooLow(least))
        } else if self.can_raise(bidder, bid) {
            Ok(())
        } else {
            Err(IllegalAction::BidTooHigh(self.raisable(bidder)))
        }
    }

    pub(super) fn check_may_bid_openly(self, bidder: PlayerId) -> Result<(), IllegalAction> {
        let open_bids = self.state.agenda.bidding().map_or(0, |bidding| bidding.open_bids);
        let may_bid = open_bids < Bidding::MAX_OPEN_BIDS || self.is_human(bidder);
        if may_bid { Ok(()) } else { Err(IllegalAction::TooManyBids) }
    }
}

impl<O: Observer + ?Sized> Referee<'_, O> {
    pub(super) fn put_up_for_auction(&mut self, deeds: Deeds) {
        self.state.agenda.lots |= deeds;
        self.state.agenda.is_open = true;
    }

    #[inline(never)]
    pub(super) fn begin_auction(&mut self, deed: Square) {
        let view = self.view();
        let mut bidders = view.players_in();
        if view.settings().lap_before_buying {
            bidders = bidders.iter().filter(|&player| view.may_buy(player)).collect();
        }
        let bidding = Bidding::among(bidders, view.on_turn());
        self.state.agenda.lots.remove(deed);
        self.state.agenda.auction = Some(Auction { deed, bidding });
        self.emit(Event::AuctionBegan { deed });
    }

    #[inline(always)]
    pub(super) fn continue_auction(&mut self, auction: Auction) {
        let lot = self.view().lot(&auction);
        match auction.bidding.next_bidder(self.state) {
            None => self.end_auction(lot),
            // Matching the price loses, but as a top price it still makes the leader pay one more.
            Some(bidder) if self.view().can_raise(bidder, lot.price.max(lot.opening_bid)) => {
                self.ask(bidder, Question::Bid(lot));
            }
            Some(bidder) => self.answer_auction(bidder, Bid::None),
        }
    }

    #[inline(always)]
    pub(super) fn answer_auction(&mut self, bidder: PlayerId, bid: Bid) {
        let Some(Auction { deed, bidding }) = &mut self.state.agenda.auction else { return };
        let (deed, before) = (*deed, *bidding);
        bidding.take(bidder, bid, self.rules.opening_bid(), self.state.players[bidder].next);
        let bidding = *bidding;
        if let Some(leader) = bidding.new_lead(&before) {
            self.emit(Event::Bid { player: leader, deed, price: bidding.price });
        }
        let dropped_out = bidding.dropped_out(&before, bidder).into_iter().flatten();
        dropped_out.for_each(|player| self.emit(Event::DroppedOut { player, deed }));
    }

    #[inline(never)]
    fn end_auction(&mut self, Lot { deed, price, leader, .. }: Lot) {
        self.state.agenda.auction = None;
        self.emit(Event::AuctionEnded { deed, winner: leader, price });
        let Some(debtor) = leader else { return };
        let bill =
            Bill { debtor, creditor: Party::Bank, amount: price, reason: Reason::Auction(deed) };
        if self.view().cash(debtor) >= price {
            self.settle(bill);
        } else {
            self.fall_into_debt(bill);
        }
    }
}
