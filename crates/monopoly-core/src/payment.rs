//! Who pays whom, and why.

use serde::{Deserialize, Serialize};

use crate::{Money, PlayerId, Square};

/// Someone who can pay or be paid. In JSON: `"bank"`, `"pot"` or a player's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Party {
    /// The bank, which never runs out.
    Bank,
    /// The Free Parking pot.
    Pot,
    /// A player.
    #[serde(untagged)]
    Player(PlayerId),
}

impl Party {
    /// The player, unless this is the bank or the pot.
    pub const fn player(self) -> Option<PlayerId> {
        match self {
            Self::Player(player) => Some(player),
            Self::Bank | Self::Pot => None,
        }
    }
}

impl From<PlayerId> for Party {
    #[inline]
    fn from(player: PlayerId) -> Self {
        Self::Player(player)
    }
}

/// Why money moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "reason", content = "square", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// What a player or the pot holds as the game begins.
    StartingCash,
    /// Reaching or passing Go.
    Salary,
    /// Buying that deed at its printed price.
    Purchase(Square),
    /// The winning bid for that deed.
    Auction(Square),
    /// Landing on that deed.
    Rent(Square),
    /// The first tax square.
    IncomeTax,
    /// The second tax square.
    SuperTax,
    /// A card.
    Card,
    /// Leaving jail.
    JailFine,
    /// A house or hotel bought for that street.
    Building(Square),
    /// Buildings sold from that street.
    BuildingSale(Square),
    /// The loan on that deed.
    Mortgage(Square),
    /// Lifting the mortgage on that deed.
    Lift(Square),
    /// The interest on mortgaged deeds just received.
    Interest,
    /// The cash in a deal.
    Deal,
    /// Winning the pot.
    FreeParking,
    /// The bank fills the pot, or takes it back when the rule is turned off.
    Pot,
    /// All that a bankrupt could raise.
    Bankruptcy,
    /// The bank clears the overdraft of a player who is out of the simple game.
    WriteOff,
    /// The stalemate reset.
    Stalemate,
    /// The bonus for a throw of 1+1.
    DoubleOnes,
}

/// Money that a player owes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bill {
    /// Who owes it.
    pub debtor: PlayerId,
    /// To whom.
    pub creditor: Party,
    /// How much.
    pub amount: Money,
    /// Why.
    #[serde(flatten)]
    pub reason: Reason,
}

impl Bill {
    /// Whether the debtor may deal to pay it. The winner of an auction may not.
    pub const fn allows_deals(&self) -> bool {
        !matches!(self.reason, Reason::Auction(_))
    }
}
