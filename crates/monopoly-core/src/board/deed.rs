//! What is printed on a title deed.

use crate::{Money, Set};

/// A title deed: a property's set, price and rents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deed {
    set: Option<Set>,
    price: Money,
    rents: [Money; 6],
    house_cost: Money,
}

impl Deed {
    /// A street of a colour set, with its rents bare, with one to four houses, and with a hotel.
    pub fn street(set: Set, price: Money, rents: [Money; 6], house_cost: Money) -> Self {
        Self { house_cost, ..Self::new(Some(set), price, &rents) }
    }

    /// A station, with its rents for one to four owned.
    pub fn station(price: Money, rents: [Money; 4]) -> Self {
        Self::new(Some(Set::Stations), price, &rents)
    }

    /// A utility, with its rents for each point on the dice, for one or both owned.
    pub fn utility(price: Money, rents_per_point: [Money; 2]) -> Self {
        Self::new(Some(Set::Utilities), price, &rents_per_point)
    }

    /// A property of the simple game, which has no set and one rent.
    pub fn plain(price: Money, rent: Money) -> Self {
        Self::new(None, price, &[rent])
    }

    fn new(set: Option<Set>, price: Money, rents: &[Money]) -> Self {
        let rents = std::array::from_fn(|index| rents.get(index).copied().unwrap_or_default());
        Self { set, price, rents, house_cost: Money::ZERO }
    }

    /// Its set; the simple game has none.
    pub const fn set(&self) -> Option<Set> {
        self.set
    }

    /// What the bank asks for it.
    pub const fn price(&self) -> Money {
        self.price
    }

    /// The rents that it was made with: six for a street, four for a station, two for a utility
    /// and one in the simple game.
    pub fn rents(&self) -> &[Money] {
        let printed = match self.set {
            None => 1,
            Some(set) if set.is_colour() => self.rents.len(),
            Some(set) => set.max_deeds(),
        };
        &self.rents[..printed]
    }

    /// What a house or a hotel costs on it; zero unless it is a street.
    pub const fn house_cost(&self) -> Money {
        self.house_cost
    }
}
