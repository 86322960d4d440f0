//! What the game asks of its players.

use serde::{Deserialize, Serialize};

use crate::{Bill, Money, Negotiation, Outcome, PlayerId, Square};

/// Where [`Game::step`](crate::Game::step) stopped. There will never be another kind of stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// A player must choose.
    Decide(Decision),
    /// A turn is over, and the next has not begun.
    TurnEnded,
    /// The game is over.
    Over(Outcome),
}

/// A choice that one player must make. He need not be the player on turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Decision {
    pub(crate) player: PlayerId,
    #[serde(flatten)]
    pub(crate) question: Question,
}

impl Decision {
    /// Who chooses.
    #[inline]
    pub const fn player(&self) -> PlayerId {
        self.player
    }

    /// What he is asked.
    #[inline]
    pub const fn question(&self) -> Question {
        self.question
    }
}

/// What a player is asked, and the [`Action`](crate::Action)s that can answer it.
///
/// Answer a kind that you don't know with [`View::default_action`](crate::View::default_action).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "question", content = "value", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Question {
    /// `Throw`, or first `Build`, `Sell`, `Mortgage`, `Lift` or `Propose`.
    BeforeThrow,
    /// As before a throw, and also `PayFine` or `PlayJailCard`.
    InJail,
    /// The third miss, with a card in hand: `PlayJailCard` or `PayFine`.
    LeaveJail,
    /// `Buy` or `Decline` this deed, or first `Sell` or `Mortgage`.
    Buy(Square),
    /// `Bid`, `BidUpTo` or `Decline`.
    Bid(Lot),
    /// `Sell`, `Mortgage`, `Propose` or `GoBankrupt`. The bill is paid once the cash is there.
    Debt(Bill),
    /// `Accept`, `Counter` or `Decline`.
    Offer(Negotiation),
    /// `Lift` this deed, just received, without paying its interest again, or `Decline`.
    LiftReceived(Square),
    /// `PayFine` of this amount, or `TakeChance`.
    FineOrChance(Money),
    /// `PayRent` or `DodgeRent`. Asked only while the player may cheat.
    Rent(Bill),
    /// `Notice` that this rent is being dodged, or `Decline`.
    Notice(Bill),
}

/// The public state of an auction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lot {
    /// The deed for sale.
    pub deed: Square,
    /// The highest bid so far: zero before the first.
    pub price: Money,
    /// Who made it.
    pub leader: Option<PlayerId>,
}

impl Lot {
    /// The least that beats the highest bid.
    #[inline]
    pub fn least_bid(&self) -> Money {
        self.price + Money::ONE
    }
}
