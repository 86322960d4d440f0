//! A private copy of the opponents' strategy, which shows what each of them would accept.

use monopoly_core::{Action, Money, Negotiation, Offer, PerPlayer, Strategy, View};

/// A price is found to within the board's highest price divided by this.
const PRECISION: i64 = 80;

pub(super) struct Mirror {
    copy: Box<dyn Strategy>,
    /// For each opponent: the copy's memory after the offers that the attacker really made to them.
    memories: PerPlayer<Vec<u64>>,
}

impl Mirror {
    pub(super) fn new(copy: Box<dyn Strategy>) -> Self {
        Self { memories: PerPlayer::from_fn(|_| copy.memory()), copy }
    }

    fn answer(&mut self, view: View<'_>, talks: &Negotiation) -> Action {
        // A strategy that refuses its own memory is asked as it stands.
        let _ = self.copy.restore(&self.memories[talks.offer.to]);
        self.copy.consider(view, talks.offer.to, talks)
    }

    /// Shows the copy an offer that is really being made.
    pub(super) fn note(&mut self, view: View<'_>, offer: &Offer) {
        self.answer(view, &Negotiation::new(*offer));
        self.memories[offer.to] = self.copy.memory();
    }

    /// Whether `offer` is legal, and would be taken as the last word of the talks.
    pub(super) fn takes(&mut self, view: View<'_>, offer: &Offer) -> bool {
        let mut talks = Negotiation::new(*offer);
        talks.counters_left = 0;
        view.check_offer(offer).is_ok() && self.answer(view, &talks) == Action::Accept
    }

    /// The `terms` at the least payment that would be taken.
    pub(super) fn cheapest(&mut self, view: View<'_>, terms: &Offer) -> Option<Offer> {
        let (mut low, mut high) = payments(view, terms);
        if !self.takes(view, &terms.paying(high)) {
            return None;
        }
        let step = Money::new(view.ruleset().highest_price().get() / PRECISION).max(Money::ONE);
        while high - low > step {
            let middle = (low + high).half();
            *(if self.takes(view, &terms.paying(middle)) { &mut high } else { &mut low }) = middle;
        }
        Some(terms.paying(high))
    }
}

/// The least and the most that the proposer of `terms` could pay, given the cash of each side.
pub(super) fn payments(view: View<'_>, terms: &Offer) -> (Money, Money) {
    let means = |side: &Offer| view.cash(side.from) - view.transfer_fee(side.take.deeds);
    (-means(&terms.reversed()), means(terms))
}
