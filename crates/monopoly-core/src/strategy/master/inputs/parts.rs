//! The inputs that tell the colours apart: for each way of holding a colour, the traits of the
//! colours that the player holds in that way.

use super::super::arithmetic::add_times;
use super::super::yields::{TRAITS, Traits};

/// How a player stands in a colour that they own some of.
#[derive(Clone, Copy)]
pub(super) enum Part {
    LastIsForSale,
    RestAreForSale,
    RivalHasTheLast,
    BlocksOneRival,
    SharedAndForSale,
    Scattered,
    /// One rival has the rest, and also the rest of another of the player's colours. Such a colour
    /// counts under one of the parts above as well.
    Swappable,
    Complete,
}

const PARTS: usize = Part::Complete as usize + 1;

#[derive(Clone, Copy, Default)]
pub(in super::super) struct PartInputs {
    traits: [Traits; PARTS],
    /// A bit for each [`Part`] that has a colour. Most have none, and the network skips them.
    held: u8,
}

impl PartInputs {
    pub(super) const COUNT: usize = PARTS * TRAITS;

    #[inline(always)]
    pub(super) fn add(&mut self, part: Part, traits: &Traits) {
        add_times(&mut self.traits[part as usize], 1.0, traits);
        self.held |= 1 << part as usize;
    }

    /// The inputs of every part that has a colour, and where among this group's inputs they begin.
    #[inline(always)]
    pub(in super::super) fn iter(&self) -> impl Iterator<Item = (usize, &Traits)> {
        let mut held = self.held;
        std::iter::from_fn(move || {
            let part = held.trailing_zeros() as usize;
            held &= held.wrapping_sub(1);
            Some((part * TRAITS, self.traits.get(part)?))
        })
    }
}
