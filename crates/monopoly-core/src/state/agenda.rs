//! Business that interrupts a turn.
//!
//! A birthday card can bankrupt a payer, whose mortgaged deeds bankrupt the receiver, whose deeds
//! are auctioned to a bidder who must mortgage to pay. No such chain needs a stack: each kind of
//! business can be open only once, and only a kind above it in [`Agenda`] can interrupt it.

use super::Bidding;
use crate::{Bill, Building, Deeds, Effect, Negotiation, PerPlayer, PlayerId, Players, Square};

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
    /// Never open together with any other business.
    pub(crate) rationing: Option<Rationing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Debt {
    pub(crate) bill: Bill,
    pub(crate) offers_made: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Auction {
    pub(crate) deed: Square,
    pub(crate) bidding: Bidding,
}

/// The sharing out of scarce buildings, which began when `asker` asked for one on `street`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rationing {
    pub(crate) building: Building,
    pub(crate) asker: PlayerId,
    pub(crate) street: Square,
    /// How many each player has said that he wants, less those that he has placed.
    pub(crate) wanted: PerPlayer<u8>,
    pub(crate) stage: RationingStage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RationingStage {
    /// These players are yet to say how many they want.
    Asking(Players),
    /// One is auctioned, and the leader would put it on that street.
    Auction(Bidding, Square),
    /// There are enough, so each places his own.
    Placing,
}

impl Agenda {
    /// The bidding for a deed or a building.
    pub(crate) fn bidding(&self) -> Option<&Bidding> {
        match (&self.auction, &self.rationing) {
            (Some(Auction { bidding, .. }), _)
            | (_, Some(Rationing { stage: RationingStage::Auction(bidding, _), .. })) => {
                Some(bidding)
            }
            _ => None,
        }
    }

    pub(crate) fn bidding_mut(&mut self) -> Option<&mut Bidding> {
        match (&mut self.auction, &mut self.rationing) {
            (Some(Auction { bidding, .. }), _)
            | (_, Some(Rationing { stage: RationingStage::Auction(bidding, _), .. })) => {
                Some(bidding)
            }
            _ => None,
        }
    }
}

/// A card's payments between the player on turn and each of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Levy {
    pub(crate) effect: Effect,
    /// Those yet to pay or be paid.
    pub(crate) waiting: Players,
}
