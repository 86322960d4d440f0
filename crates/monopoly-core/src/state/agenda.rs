//! Business that interrupts a turn.
//!
//! A birthday card can bankrupt a payer, whose mortgaged deeds bankrupt the receiver, whose deeds
//! are auctioned to a bidder who must mortgage to pay. No such chain needs a stack: each kind of
//! business can be open only once, and only a kind above it in [`Agenda`] can interrupt it.

use crate::{Bill, Deeds, Effect, Lot, Money, Negotiation, PlayerId, Players};

/// What must be settled before the turn goes on, most urgent first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Agenda {
    /// Set by whatever adds business, so that a quiet turn tests one flag.
    pub(crate) is_open: bool,
    pub(crate) negotiation: Option<Negotiation>,
    pub(crate) debt: Option<Debt>,
    /// Mortgaged deeds just received, whose owners have paid the interest and may lift them.
    pub(crate) received: Deeds,
    pub(crate) auction: Option<Auction>,
    /// Deeds waiting to be auctioned.
    pub(crate) lots: Deeds,
    pub(crate) levy: Option<Levy>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Debt {
    pub(crate) bill: Bill,
    pub(crate) offers_made: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Auction {
    pub(crate) lot: Lot,
    /// How high the leader will go without being asked again. Secret.
    pub(crate) leaders_limit: Money,
    /// Who may still be asked: not those who dropped out or named a top price.
    pub(crate) bidders: Players,
    /// The search for the next bidder starts here.
    pub(crate) next: PlayerId,
    pub(crate) open_bids: u16,
}

impl Auction {
    /// After this many open bids a computer must name a top price or drop out.
    pub(crate) const MAX_OPEN_BIDS: u16 = 10_000;
}

/// A card's payments between the player on turn and each of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Levy {
    pub(crate) effect: Effect,
    /// Those yet to pay or be paid.
    pub(crate) waiting: Players,
}
