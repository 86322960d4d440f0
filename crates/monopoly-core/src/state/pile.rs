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
        (self.len > 0).then(|| {
            let depth = self.shuffle_one();
            self.take_from(depth)
        })
    }

    /// Takes `card` as [`Pile::draw`] might have, unless it cannot come next.
    pub(crate) fn draw_named(&mut self, card: u8) -> Option<u8> {
        let can_come_next = usize::from(self.unshuffled.max(1));
        let depth = self.cards().take(can_come_next).position(|lying| lying == card)?;
        self.shuffle_one();
        Some(self.take_from(depth))
    }

    /// Chooses how deep the next card lies.
    #[inline(always)]
    fn shuffle_one(&mut self) -> usize {
        if self.unshuffled == 0 {
            return 0;
        }
        self.unshuffled -= 1;
        self.rng.below(usize::from(self.unshuffled) + 1)
    }

    #[inline(always)]
    fn take_from(&mut self, depth: usize) -> u8 {
        let (top, chosen) = (self.slot(0), self.slot(depth));
        let card = self.ring[chosen];
        self.ring.swap(top, chosen);
        (self.top, self.len) = (self.slot(1) as u8, self.len - 1);
        card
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
        self.take_from(depth);
        self.unshuffled = self.len;
        self.hold(card);
    }

    /// Finishes the shuffle, and moves `card` to the top. False if it is not in the pile.
    pub(crate) fn bring_to_top(&mut self, card: u8) -> bool {
        for _ in 0..self.len {
            if let Some(drawn) = self.draw() {
                self.put_under(drawn);
            }
        }
        let Some(depth) = self.cards().position(|lying| lying == card) else { return false };
        let (top, chosen) = (self.slot(0), self.slot(depth));
        self.ring.swap(top, chosen);
        true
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
