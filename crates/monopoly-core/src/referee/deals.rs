//! Deals between two players.

use super::Referee;
use crate::view_example;
use crate::{
    Bundle, Conveyance, Event, IllegalAction, Money, Negotiation, Observer, Offer, PlayerId,
    Reason, View,
};

impl View<'_> {
    /// Whether `player` may open another deal in the turn or debt that he is deciding on.
    #[inline]
    pub fn may_propose(self, player: PlayerId) -> bool {
        let made = match &self.state.agenda.debt {
            Some(debt) if !debt.bill.allows_deals() => return false,
            Some(debt) => debt.offers_made,
            None => self.state.turn.activity.offers_made(),
        };
        self.may_trade(player) && (made < Negotiation::MAX_OFFERS || self.is_human(player))
    }

    /// How many deals have been opened in the debt being raised, or else by the player who is
    /// acting in this turn. A computer may open [`Negotiation::MAX_OFFERS`].
    #[inline]
    pub fn offers_made(self) -> u8 {
        let in_turn = self.state.turn.activity.offers_made();
        self.state.agenda.debt.as_ref().map_or(in_turn, |debt| debt.offers_made)
    }

    /// Whether the two players could make this deal now, whoever is deciding.
    ///
    #[doc = view_example::opening!()]
    /// let offer = Offer::new(ann, bo).taking(kings_cross).paying(Money::new(250));
    /// assert_eq!(view.check_offer(&offer), Ok(()));
    /// assert_eq!(view.check_offer(&offer.giving(park_lane)), Err(IllegalAction::SetHasBuildings));
    /// ```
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
        let Offer { from, to, give, take } = offer;
        let as_partners = |problem: IllegalAction| match problem {
            IllegalAction::ShortOfCash(_) => IllegalAction::PartnerShortOfCash,
            other => other,
        };
        self.check_can_give(*from, give)?;
        self.check_can_give(*to, take).map_err(as_partners)?;
        self.check_left_solvent(*from, give, take)?;
        self.check_left_solvent(*to, take, give).map_err(as_partners)
    }

    /// Whether `player` has what he would `give`, and is free to hand it over.
    #[inline(always)]
    fn check_can_give(self, player: PlayerId, give: &Bundle) -> Result<(), IllegalAction> {
        if !self.may_trade(player) {
            return Err(IllegalAction::InJail);
        }
        if give.cash < Money::ZERO {
            return Err(IllegalAction::NegativeCash);
        }
        // His own deeds outside complete sets cannot be built on, and need no look.
        for deed in give.deeds - (self.deeds(player) - self.deeds_in_complete_sets(player)) {
            self.require_owner(player, deed)?;
            self.require_bare_set(deed)?;
        }
        self.require_jail_cards(player, give.jail_cards)?;
        self.require_cash(player, give.cash)
    }

    /// Whether `player` can pay the interest too, and then cover any debt of his.
    #[inline(always)]
    fn check_left_solvent(
        self,
        player: PlayerId,
        give: &Bundle,
        take: &Bundle,
    ) -> Result<(), IllegalAction> {
        let outlay = give.cash - take.cash + self.transfer_fee(take.deeds);
        self.require_cash(player, outlay)?;
        let cash = self.cash(player) - outlay;
        if cash > Money::MOST_FROM_OTHERS && outlay < Money::ZERO {
            return Err(IllegalAction::TooRich);
        }
        let Some(bill) = self.debt().filter(|bill| bill.debtor == player) else {
            return Ok(());
        };
        let collateral = self.state.estate.collateral(player) - self.loan_on(give.deeds)
            + self.loan_on(take.deeds);
        let is_covered = self.raisable_from(cash, collateral) >= bill.amount;
        if is_covered { Ok(()) } else { Err(IllegalAction::DebtUncovered) }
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
        match &mut self.state.agenda.debt {
            Some(debt) => debt.offers_made = debt.offers_made.saturating_add(1),
            None => self.state.turn.activity.count_offer(),
        }
        self.state.agenda.negotiation = Some(Negotiation::new(offer));
        self.state.agenda.is_open = true;
        self.emit(Event::Offered { offer, counter: false });
    }

    pub(super) fn counter(&mut self, offer: Offer) {
        let Some(talks) = &mut self.state.agenda.negotiation else { return };
        (talks.offer, talks.counters_left) = (offer, talks.counters_left - 1);
        self.emit(Event::Offered { offer, counter: true });
    }

    pub(super) fn refuse(&mut self, offer: &Offer) {
        self.state.agenda.negotiation = None;
        self.emit(Event::Refused { offer: *offer });
    }

    pub(super) fn accept(&mut self) {
        let Some(Negotiation { offer, .. }) = self.state.agenda.negotiation.take() else { return };
        self.emit(Event::Accepted { offer });
        self.exchange(&offer);
    }

    /// Hands over all that `offer` names.
    pub(crate) fn exchange(&mut self, offer: &Offer) {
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
