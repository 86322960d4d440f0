//! A deck as it lies on the table.

use crate::{Deck, Rng};

/// A ring of card numbers, drawn from the top and put back underneath.
///
/// The shuffle is done one card at a time, as each is first drawn. That gives every order the
/// same chance, and makes starting a game or imagining another order cost next to nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pile {
    pub(crate) rng: Rng,
    ring: [u8; Deck::MAX_CARDS],
    top: u8,
    len: u8,
    /// How many cards from the top are in no settled order yet.
    pub(crate) unshuffled: u8,
    /// The jail cards that players hold, one bit a card.
    pub(crate) held: u64,
}

impl Pile {
    pub(crate) fn new(cards: usize, rng: Rng) -> Self {
        let ring = std::array::from_fn(|card| card as u8);
        Self { rng, ring, top: 0, len: cards as u8, unshuffled: cards as u8, held: 0 }
    }

    fn slot(&self, depth: usize) -> usize {
        (usize::from(self.top) + depth) % Deck::MAX_CARDS
    }

    /// The cards from top to bottom.
    pub(crate) fn cards(&self) -> impl Iterator<Item = u8> {
        (0..self.len.into()).map(|depth| self.ring[self.slot(depth)])
    }

    /// Takes the top card. The caller puts it under or holds it.
    #[inline]
    pub(crate) fn draw(&mut self) -> Option<u8> {
        self.len = self.len.checked_sub(1)?;
        let top = self.slot(0);
        if self.unshuffled > 0 {
            let depth = self.rng.below(self.unshuffled.into());
            let chosen = self.slot(depth);
            self.ring.swap(top, chosen);
            self.unshuffled -= 1;
        }
        self.top = self.slot(1) as u8;
        Some(self.ring[top])
    }

    #[inline]
    pub(crate) fn put_under(&mut self, card: u8) {
        self.ring[self.slot(self.len.into())] = card;
        self.len += 1;
    }

    /// Notes that a player keeps the `card` just drawn.
    pub(crate) fn hold(&mut self, card: u8) {
        self.held |= 1 << card;
    }

    /// Takes `card` from wherever it lies, before any has been drawn, for a player to keep.
    pub(crate) fn pick_out(&mut self, card: u8) {
        let Some(depth) = self.cards().position(|lying| lying == card) else { return };
        let (found, top) = (self.slot(depth), self.slot(0));
        self.ring.swap(found, top);
        self.top = self.slot(1) as u8;
        self.len -= 1;
        self.unshuffled = self.len;
        self.hold(card);
    }

    /// Puts a held jail card back underneath. They all do the same, so any will do.
    pub(crate) fn return_held(&mut self) {
        self.put_under(self.held.trailing_zeros() as u8);
        self.held &= self.held - 1;
    }

    /// Forgets the order.
    pub(crate) fn reshuffle(&mut self, rng: Rng) {
        self.ring.rotate_left(self.top.into());
        self.ring[..self.len.into()].sort_unstable();
        (self.rng, self.top, self.unshuffled) = (rng, 0, self.len);
    }
}
