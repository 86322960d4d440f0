//! The part of a position that a deal or a purchase changes, small enough to copy for each trial.

use crate::{Deeds, Money, Offer, Party, PerPlayer, PlayerId, Square, View};

#[derive(Clone, Copy)]
pub(super) struct Holdings {
    pub(super) deeds: PerPlayer<Deeds>,
    /// Negative for a player who must still mortgage to cover a payment.
    pub(super) cash: PerPlayer<Money>,
    pub(super) jail_cards: PerPlayer<u8>,
    pub(super) unowned: Deeds,
}

impl Holdings {
    #[inline]
    pub(super) fn of(view: View<'_>) -> Self {
        Self {
            deeds: PerPlayer::from_fn(|player| view.deeds(player)),
            cash: PerPlayer::from_fn(|player| view.cash(player)),
            jail_cards: PerPlayer::from_fn(|player| view.jail_cards(player)),
            unowned: view.unowned(),
        }
    }

    pub(super) fn after_purchase(mut self, buyer: PlayerId, deed: Square, price: Money) -> Self {
        self.deeds[buyer].insert(deed);
        self.unowned.remove(deed);
        self.after_payment(buyer, Party::Bank, price)
    }

    pub(super) fn after_payment(mut self, payer: PlayerId, payee: Party, amount: Money) -> Self {
        self.cash[payer] -= amount;
        if let Some(payee) = payee.player() {
            self.cash[payee] += amount;
        }
        self
    }

    /// After the deeds and cards of `terms` have moved and the interest is paid, but not the cash.
    #[inline]
    pub(super) fn after_exchange(mut self, view: View<'_>, terms: &Offer) -> Self {
        for Offer { from, to, give, .. } in [*terms, terms.reversed()] {
            self.deeds[from] -= give.deeds;
            self.deeds[to] |= give.deeds;
            self.cash[to] -= view.transfer_fee(give.deeds);
            self.jail_cards[from] = self.jail_cards[from].saturating_sub(give.jail_cards);
            self.jail_cards[to] = self.jail_cards[to].saturating_add(give.jail_cards);
        }
        self
    }
}
