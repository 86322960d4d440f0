//! What players are told when houses or hotels run short.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Money, PlayerId, Square};

/// A house or a hotel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Building {
    /// A house.
    House,
    /// A hotel.
    Hotel,
}

impl fmt::Display for Building {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::House => "house",
            Self::Hotel => "hotel",
        })
    }
}

/// A player has asked for a building, and the bank has fewer than everyone could place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shortage {
    /// What is scarce.
    pub building: Building,
    /// How many the bank has.
    pub in_bank: u32,
    /// Who asked for one.
    pub asker: PlayerId,
    /// Where he asked to put it.
    pub street: Square,
    /// How many the deciding player could place and pay for.
    pub most: u32,
}

/// The public state of the auction of one building.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BuildingLot {
    /// What is for sale.
    pub building: Building,
    /// Who asked for it. With no bid he buys it at the printed cost.
    pub asker: PlayerId,
    /// Where he asked to put it.
    pub street: Square,
    /// The highest bid so far: zero before the first.
    pub price: Money,
    /// Who made it.
    pub leader: Option<PlayerId>,
}
