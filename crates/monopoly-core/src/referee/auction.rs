//! Auctions, in which open bids and secret top prices can meet.
//!
//! Bidders are asked in turn order from the player on turn. Whoever has named a top price is
//! never asked again: the auction raises for him as far as it must.

use super::Referee;
use crate::state::Auction;
use crate::{
    Bill, Deeds, Event, IllegalAction, Lot, Money, Observer, Party, PlayerId, Players, Question,
    Reason, Square, View,
};

/// What a bidder answers.
#[derive(Clone, Copy)]
pub(super) enum Bid {
    Open(Money),
    /// A secret top price.
    UpTo(Money),
    None,
}

impl View<'_> {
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

    pub(super) fn check_open_bid(
        self,
        bidder: PlayerId,
        lot: &Lot,
        bid: Money,
    ) -> Result<(), IllegalAction> {
        let open_bids = self.state.agenda.auction.map_or(0, |auction| auction.open_bids);
        if open_bids >= Auction::MAX_OPEN_BIDS && !self.is_human(bidder) {
            return Err(IllegalAction::TooManyBids);
        }
        self.check_bid(bidder, lot.least_bid(), bid)
    }
}

impl<O: Observer + ?Sized> Referee<'_, O> {
    pub(super) fn put_up_for_auction(&mut self, deeds: Deeds) {
        self.state.agenda.lots |= deeds;
        self.state.agenda.is_open = true;
    }

    pub(super) fn begin_auction(&mut self, deed: Square) {
        let view = self.view();
        let auction = Auction {
            lot: Lot { deed, price: Money::ZERO, leader: None },
            leaders_limit: Money::ZERO,
            bidders: view.players_in().iter().filter(|&player| view.may_buy(player)).collect(),
            next: view.on_turn(),
            open_bids: 0,
        };
        self.state.agenda.lots.remove(deed);
        self.state.agenda.auction = Some(auction);
        self.emit(Event::AuctionBegan { deed });
    }

    pub(super) fn continue_auction(&mut self, auction: Auction) {
        let Auction { lot, bidders, next, .. } = auction;
        let rivals = bidders - lot.leader.map_or(Players::NONE, Players::from);
        let bidder =
            if rivals.contains(next) { Some(next) } else { self.state.next_among(rivals, next) };
        match bidder {
            None => self.end_auction(lot),
            // Matching the price loses, but as a top price it still makes the leader pay one more.
            Some(bidder) if self.view().can_raise(bidder, lot.price.max(Money::ONE)) => {
                self.ask(bidder, Question::Bid(lot));
            }
            Some(bidder) => self.answer_auction(bidder, Bid::None),
        }
    }

    pub(super) fn answer_auction(&mut self, bidder: PlayerId, bid: Bid) {
        let Some(auction) = &mut self.state.agenda.auction else { return };
        let before = auction.lot;
        auction.next = self.state.players[bidder].next;
        match bid {
            Bid::Open(bid) => {
                auction.open_bids = auction.open_bids.saturating_add(1);
                auction.challenge(bidder, bid, bid);
            }
            Bid::UpTo(top) => {
                auction.bidders.remove(bidder);
                auction.challenge(bidder, auction.leaders_limit + Money::ONE, top);
            }
            Bid::None => auction.bidders.remove(bidder),
        }
        let Auction { lot, bidders, .. } = *auction;
        if let Some(leader) = lot.leader.filter(|_| lot != before) {
            self.emit(Event::Bid { player: leader, deed: lot.deed, price: lot.price });
        }
        for player in [before.leader, Some(bidder)].into_iter().flatten() {
            if Some(player) != lot.leader && !bidders.contains(player) {
                self.emit(Event::DroppedOut { player, deed: lot.deed });
            }
        }
    }

    fn end_auction(&mut self, Lot { deed, price, leader }: Lot) {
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

impl Auction {
    /// `bidder` will go as high as `top`, and leads at `price` if that beats the leader's limit.
    fn challenge(&mut self, bidder: PlayerId, price: Money, top: Money) {
        if top > self.leaders_limit {
            (self.lot.leader, self.lot.price, self.leaders_limit) = (Some(bidder), price, top);
        } else {
            self.lot.price = (top + Money::ONE).clamp(self.lot.price, self.leaders_limit);
        }
    }
}
