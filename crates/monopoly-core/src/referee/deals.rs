//! Deals between two players.

use super::Referee;
use crate::state::Turn;
use crate::{
    Conveyance, Event, IllegalAction, Money, Negotiation, Observer, Offer, PlayerId, Reason, View,
};

impl View<'_> {
    /// Whether `player` may open another deal in the turn or debt that he is deciding on.
    #[inline]
    pub fn may_propose(self, player: PlayerId) -> bool {
        let made = match &self.state.agenda.debt {
            Some(debt) if !debt.bill.allows_deals() => return false,
            Some(debt) => debt.offers_made,
            None => self.state.turn.offers_made,
        };
        self.may_trade(player) && (made < Turn::MAX_OFFERS || self.is_human(player))
    }

    /// Whether the two players could make this deal now, whoever is deciding.
    ///
    /// # Errors
    /// The rule that forbids it.
    pub fn check_offer(self, offer: &Offer) -> Result<(), IllegalAction> {
        if self.rules.is_simple() {
            return Err(IllegalAction::NotNow);
        }
        if offer.from == offer.to || !self.is_in(offer.from) || !self.is_in(offer.to) {
            return Err(IllegalAction::WrongParties);
        }
        if offer.give.is_empty() && offer.take.is_empty() {
            return Err(IllegalAction::EmptyOffer);
        }
        let reversed = offer.reversed();
        let as_partners = |problem: IllegalAction| match problem {
            IllegalAction::ShortOfCash(_) => IllegalAction::PartnerShortOfCash,
            other => other,
        };
        self.check_can_give(offer)?;
        self.check_can_give(&reversed).map_err(as_partners)?;
        self.check_left_solvent(offer)?;
        self.check_left_solvent(&reversed).map_err(as_partners)
    }

    /// Whether the maker of `offer` has what he hands over, and is free to.
    fn check_can_give(self, Offer { from, give, .. }: &Offer) -> Result<(), IllegalAction> {
        if !self.may_trade(*from) {
            return Err(IllegalAction::InJail);
        }
        if give.cash < Money::ZERO {
            return Err(IllegalAction::NegativeCash);
        }
        for deed in give.deeds {
            self.require_owner(*from, deed)?;
            self.require_bare_set(deed)?;
        }
        self.require_jail_cards(*from, give.jail_cards)?;
        self.require_cash(*from, give.cash)
    }

    /// Whether the maker of `offer` can pay the interest too, and then cover any debt of his.
    fn check_left_solvent(self, offer: &Offer) -> Result<(), IllegalAction> {
        let outlay = offer.payment() + self.transfer_fee(offer.take.deeds);
        self.require_cash(offer.from, outlay)?;
        if outlay < Money::ZERO && self.cash(offer.from) - outlay > Money::MOST_FROM_OTHERS {
            return Err(IllegalAction::TooRich);
        }
        let Some(bill) = self.debt().filter(|bill| bill.debtor == offer.from) else {
            return Ok(());
        };
        let deeds = (self.deeds(offer.from) - offer.give.deeds) | offer.take.deeds;
        let raisable = self.raisable_from(self.cash(offer.from) - outlay, deeds);
        if raisable >= bill.amount { Ok(()) } else { Err(IllegalAction::DebtUncovered) }
    }

    pub(super) fn check_proposal(
        self,
        player: PlayerId,
        offer: &Offer,
    ) -> Result<(), IllegalAction> {
        if offer.from != player {
            return Err(IllegalAction::WrongParties);
        }
        self.check_offer(offer)?;
        if self.may_propose(player) { Ok(()) } else { Err(IllegalAction::TooManyOffers) }
    }

    pub(super) fn check_counter(
        self,
        talks: &Negotiation,
        offer: &Offer,
    ) -> Result<(), IllegalAction> {
        if talks.counters_left == 0 {
            return Err(IllegalAction::TooManyOffers);
        }
        if (offer.from, offer.to) != (talks.offer.to, talks.offer.from) {
            return Err(IllegalAction::WrongParties);
        }
        self.check_offer(offer)
    }
}

impl<O: Observer + ?Sized> Referee<'_, O> {
    pub(super) fn propose(&mut self, offer: Offer) {
        let made = match &mut self.state.agenda.debt {
            Some(debt) => &mut debt.offers_made,
            None => &mut self.state.turn.offers_made,
        };
        *made = made.saturating_add(1);
        let counters_left = Negotiation::MAX_COUNTERS;
        self.state.agenda.negotiation =
            Some(Negotiation { offer, opener: offer.from, counters_left });
        self.state.agenda.is_open = true;
        self.emit(Event::Offered { offer, counter: false });
    }

    pub(super) fn counter(&mut self, talks: &Negotiation, offer: Offer) {
        let counters_left = talks.counters_left - 1;
        self.state.agenda.negotiation = Some(Negotiation { offer, counters_left, ..*talks });
        self.emit(Event::Offered { offer, counter: true });
    }

    pub(super) fn refuse(&mut self, offer: &Offer) {
        self.state.agenda.negotiation = None;
        self.emit(Event::Refused { offer: *offer });
    }

    pub(super) fn accept(&mut self, offer: &Offer) {
        self.state.agenda.negotiation = None;
        self.emit(Event::Accepted { offer: *offer });
        let sides = [*offer, offer.reversed()];
        for Offer { from, to, give, .. } in sides {
            self.transfer(from.into(), to.into(), give.cash, Reason::Deal);
            self.hand_over_jail_cards(from, Some(to), give.jail_cards);
            for deed in give.deeds {
                self.convey(deed, Some(to), Conveyance::Deal);
            }
        }
        for side in sides {
            self.charge_transfer_fee(side.to, side.give.deeds);
        }
    }
}
