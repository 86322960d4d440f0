//! The bids in one auction, of a deed or a building, where open bids and secret top prices meet.
//!
//! Whoever has named a top price is never asked again: the auction raises for him as far as it must.

use super::State;
use crate::{Money, PlayerId, Players};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bidding {
    /// Zero before the first bid.
    pub(crate) price: Money,
    pub(crate) leader: Option<PlayerId>,
    /// How high the leader will go without being asked again. Secret.
    pub(crate) leaders_limit: Money,
    /// Who may still be asked: not those who dropped out or named a top price.
    pub(crate) bidders: Players,
    /// The search for the next bidder starts here.
    pub(crate) next: PlayerId,
    pub(crate) open_bids: u16,
}

/// What a bidder answers.
#[derive(Clone, Copy)]
pub(crate) enum Bid {
    Open(Money),
    /// A secret top price.
    UpTo(Money),
    None,
}

impl Bidding {
    /// After this many open bids a computer must name a top price or drop out.
    pub(crate) const MAX_OPEN_BIDS: u16 = 10_000;

    /// Bidding among `bidders`, who are asked in turn order from `first`.
    pub(crate) fn among(bidders: Players, first: PlayerId) -> Self {
        let (price, leaders_limit) = (Money::ZERO, Money::ZERO);
        Self { price, leader: None, leaders_limit, bidders, next: first, open_bids: 0 }
    }

    /// Who is asked next, unless the bidding is over.
    #[inline]
    pub(crate) fn next_bidder(&self, state: &State) -> Option<PlayerId> {
        let rivals = self.bidders - self.leader.map_or(Players::NONE, Players::from);
        state.first_among(rivals, self.next)
    }

    /// Takes the answer of `bidder`, who cannot win for less than `floor`. `next` follows him.
    #[inline(always)]
    pub(crate) fn take(&mut self, bidder: PlayerId, bid: Bid, floor: Money, next: PlayerId) {
        self.next = next;
        match bid {
            Bid::Open(bid) => {
                self.open_bids = self.open_bids.saturating_add(1);
                self.challenge(bidder, bid, bid);
            }
            Bid::UpTo(top) if top >= floor => {
                self.bidders.remove(bidder);
                let to_lead = self.leader.map_or(floor, |_| self.leaders_limit + Money::ONE);
                self.challenge(bidder, to_lead.max(floor), top);
            }
            Bid::UpTo(_) | Bid::None => self.bidders.remove(bidder),
        }
    }

    /// `bidder` will go as high as `top`, and leads at `price` if that beats the leader's limit.
    #[inline]
    fn challenge(&mut self, bidder: PlayerId, price: Money, top: Money) {
        if self.leader.is_none() || top > self.leaders_limit {
            (self.leader, self.price, self.leaders_limit) = (Some(bidder), price, top);
        } else {
            self.price = (top + Money::ONE).max(self.price).min(self.leaders_limit);
        }
    }

    /// The leader, if he or his price has changed since `before`.
    #[inline]
    pub(crate) fn new_lead(&self, before: &Self) -> Option<PlayerId> {
        self.leader.filter(|_| (self.leader, self.price) != (before.leader, before.price))
    }

    /// Who has gone out of the bidding since `before`, when `bidder` was asked.
    #[inline]
    pub(crate) fn dropped_out(&self, before: &Self, bidder: PlayerId) -> [Option<PlayerId>; 2] {
        let is_out =
            |&player: &PlayerId| Some(player) != self.leader && !self.bidders.contains(player);
        [before.leader.filter(is_out), Some(bidder).filter(is_out)]
    }

    /// Forgets the leader's top price, so that he is asked again if he is beaten.
    pub(crate) fn forget_secret(&mut self) {
        self.leaders_limit = self.price;
        self.bidders |= self.leader.map_or(Players::NONE, Players::from);
    }
}
