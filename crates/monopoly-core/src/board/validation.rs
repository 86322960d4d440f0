//! What makes a list of squares a board.

use crate::{Deed, Set, Space, Square};

/// Why a list of squares is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// Too few squares, or too many.
    #[error("a board has 2 to 64 squares, not {0}")]
    Size(usize),
    /// A deed names an amount below 0 or above 10^9.
    #[error("the price, rents and house cost of {0} must be from 0 to 1,000,000,000")]
    Amount(Square),
    /// A set has more deeds than [`Set::max_deeds`].
    #[error("the {0} set has more than {most} deeds", most = .0.max_deeds())]
    SetTooLarge(Set),
    /// The streets of a set differ in their house cost, or stations or utilities have one.
    #[error("houses must cost the same on every street of the {0} set, and stand only on streets")]
    HouseCost(Set),
}

pub(super) fn check(spaces: &[Space]) -> Result<(), BoardError> {
    if !(2..=Square::LIMIT).contains(&spaces.len()) {
        return Err(BoardError::Size(spaces.len()));
    }
    for (index, space) in spaces.iter().enumerate() {
        if space.deed().is_some_and(|deed| !has_printable_amounts(deed)) {
            return Err(BoardError::Amount(Square::new(index)));
        }
    }
    Set::ALL.into_iter().try_for_each(|set| check_set(spaces, set))
}

fn has_printable_amounts(deed: &Deed) -> bool {
    let costs = [deed.price(), deed.house_cost()];
    costs.iter().chain(deed.rents()).all(|amount| amount.is_printable())
}

fn check_set(spaces: &[Space], set: Set) -> Result<(), BoardError> {
    let deeds = spaces.iter().filter_map(Space::deed).filter(|deed| deed.set() == Some(set));
    if deeds.clone().count() > set.max_deeds() {
        return Err(BoardError::SetTooLarge(set));
    }
    let mut costs = deeds.map(Deed::house_cost).peekable();
    let expected = costs.peek().copied().filter(|_| set.is_colour()).unwrap_or_default();
    if costs.all(|cost| cost == expected) { Ok(()) } else { Err(BoardError::HouseCost(set)) }
}
