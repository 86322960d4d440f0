//! Which deals he will make at all, and the most that he pays in them.

use super::Outlook;
use crate::{Money, Offer, Percent, PlayerId, Sets};

/// Whoever comes to him is taken to be eager, and gets this much less or pays this much more.
const EAGERNESS: Percent = Percent::new(25);

/// `payment` moved in the payer's favour by a `share` of its size, whichever way it goes.
pub(super) fn shaded(payment: Money, share: Percent) -> Money {
    payment - payment.max(-payment).percent(share)
}

impl Outlook<'_> {
    /// The most that the deeds and cards of his `offer` are worth paying, in talks that `opener`
    /// began. Below zero it is the least that he would take.
    pub(super) fn worth(self, offer: &Offer, opener: PlayerId) -> Money {
        let gain = self.gain(offer);
        if self.character.stupid {
            // He lets things go for half of what they cost.
            gain.max(gain.half())
        } else if opener == self.me {
            gain
        } else {
            shaded(gain, EAGERNESS)
        }
    }

    /// The most that he can spare for `offer`. Swapping set for set starts a race to build, so he
    /// then keeps half of his surplus, and wants paying if he could not afford the first houses.
    pub(super) fn purse(self, offer: &Offer) -> Money {
        let spare = (self.surplus() - self.view.transfer_fee(offer.take.deeds)).max(Money::ZERO);
        if self.character.stupid || self.sets_won(&offer.reversed()).is_empty() {
            return spare;
        }
        let streets = self.deeds_in(self.sets_won(offer));
        let means =
            self.cash() + self.view.loan_on(self.loose_deeds() - streets - offer.give.deeds);
        spare.half().min(means - self.cost_of_next_houses(streets))
    }

    /// The manual's rules on parting with deeds.
    pub(super) fn is_willing(self, offer: &Offer) -> bool {
        if offer.give.deeds.is_empty() || self.character.stupid {
            return true;
        }
        let (view, character) = (self.view, self.character);
        let sets_given = self.sets_won(&offer.reversed());
        let has_a_set = |player| self.has_a_set(player);
        if has_a_set(self.me) && !view.opponents(self.me).iter().any(has_a_set) {
            return sets_given.is_empty() && self.is_a_swap(offer);
        }
        let would_give = |set| character.would_give_away(set);
        if !sets_given.is_empty()
            && !self.is_left_with_a_set(offer)
            && !sets_given.iter().all(would_give)
        {
            return false;
        }
        self.is_a_swap(offer)
            || (character.is_in_a_mood_to_sell(view.round()) && self.surplus() < Money::ZERO)
    }

    /// Whether he gets something that he wants. Any other deed thrown in leaves a sale a sale.
    #[inline]
    pub(super) fn is_a_swap(self, offer: &Offer) -> bool {
        let (board, kept) = (self.view.board(), self.deeds() - offer.give.deeds);
        let mut sought = offer.take.deeds.iter().filter(|&deed| self.seeks(deed));
        sought.clone().any(|deed| board.whole_set(deed).overlaps(kept))
            || (sought.next().is_some() && self.gain(offer) >= Money::ZERO)
    }

    #[inline]
    fn is_left_with_a_set(self, offer: &Offer) -> bool {
        let held = self.view.complete_sets(self.me) & Sets::WINNING;
        !self.sets_won(offer).is_empty()
            || !(held - self.view.board().sets_of(offer.give.deeds)).is_empty()
    }

    /// The winning sets that `offer` completes for its maker.
    #[inline]
    fn sets_won(self, offer: &Offer) -> Sets {
        let board = self.view.board();
        let after = (self.view.deeds(offer.from) - offer.give.deeds) | offer.take.deeds;
        let last =
            offer.take.deeds.iter().filter(|&deed| after.contains_all(board.whole_set(deed)));
        last.filter_map(|deed| board.set_of(deed)).collect::<Sets>() & Sets::WINNING
    }
}
