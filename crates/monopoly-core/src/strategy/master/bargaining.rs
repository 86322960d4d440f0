//! What `master` will agree to, and how it answers an offer. `planning` finds its own offers.
//!
//! Both sides of a good deal gain, at the cost of the other players, so the question is how they
//! share the gain. Master takes no deal that gives its partner much more than itself. Stubbornness
//! then earns the partner nothing, and an error in the network is harder to exploit.

use super::super::haggling::{
    counter_offer, is_a_gift, is_an_exchange, may_name_a_price, objection_at_any_price,
};
use super::drafting::PricedDeal;
use super::gains::{Demand, Gains, LEAST_GAIN};
use super::judge::Judge;
use super::memory::Memory;
use super::pricing::Scales;
use super::probing::{Double, cheapest_taken};
use crate::{Action, Money, Negotiation, Objection, Offer, PlayerId, Players, Strategy, View};

/// An exploiter demands less than master, since it profits from any gain.
const EXPLOITERS_DEMAND: Demand = Demand { margin: LEAST_GAIN, share: 0.4, doubt: 0.0 };
/// A partner whose price is this near to what master would demand in their place values deeds as
/// master does.
const SAME_DEMAND: f32 = 0.0015;
/// One who names a price this far below that demand does not.
const OTHER_DEMAND: f32 = 0.004;
/// How much more master asks when a price already suits it, in mean deed prices. Few players open
/// at their limit.
const HAGGLE: f32 = 1.5;
/// Two gains are even if they differ by less than this share.
const EVEN: f32 = 0.1;

pub(super) struct Bargainer<'a> {
    pub(super) view: View<'a>,
    pub(super) me: PlayerId,
    pub(super) judge: Judge<'a>,
    pub(super) memory: &'a mut Memory,
    /// Predicts the answers of a partner who has so far answered as an expert would.
    pub(super) expert: &'a mut dyn Strategy,
    /// Predicts every partner's answers, for an exploiter.
    pub(super) double: Option<&'a mut Double>,
}

impl<'a> Bargainer<'a> {
    /// The scales for choosing deals. They allow for the opponents who seem to play badly, since
    /// against those it pays to wait for a better deal.
    pub(super) fn scales(&self) -> Scales<'a> {
        Scales::new(
            Judge { strangers: self.judge.strangers | self.blunderers(), ..self.judge },
            self.view,
        )
    }

    /// Anyone can pretend to play badly. So a deal must also pass on scales that take every
    /// opponent for master's equal, unless those are the same scales.
    fn wary_scales(&self) -> Option<Scales<'a>> {
        (!self.judge.strangers.contains_all(self.blunderers()))
            .then(|| Scales::new(self.judge, self.view))
    }

    /// People are left out, so that a price named to a person still stands after their next offer.
    fn blunderers(&self) -> Players {
        let has_blundered =
            |&it: &PlayerId| self.memory.partners[it].has_blundered && !self.view.is_human(it);
        self.view.opponents(self.me).iter().filter(has_blundered).collect()
    }

    fn demand(&self, terms: &Offer) -> Demand {
        if self.double.is_some() { EXPLOITERS_DEMAND } else { Demand::of(self.view, terms) }
    }

    pub(super) fn suits_me(&self, deal: &PricedDeal) -> bool {
        let demand = self.demand(&deal.offer);
        let passes = |mut wary: Scales<'_>| {
            wary.draft(&deal.offer).is_some_and(|it| demand.is_met(it.gains))
        };
        demand.is_met(deal.gains) && self.wary_scales().is_none_or(passes)
    }

    /// A strategy that should answer as `partner` will, if one is known.
    pub(super) fn stand_in(&mut self, partner: PlayerId) -> Option<&mut dyn Strategy> {
        match &mut self.double {
            Some(double) => Some(double.afresh()),
            None if self.view.is_human(partner)
                || !self.memory.partners[partner].may_be_an_expert() =>
            {
                None
            }
            None => Some(self.expert),
        }
    }

    pub(super) fn answer(&mut self, talks: &Negotiation) -> Action {
        let (view, terms, mut scales) = (self.view, talks.offer.reversed(), self.scales());
        self.memory.at_risk = None;
        let mut opening = None;
        if let Some(asked) = &mut self.memory.asked {
            // The partner has countered, which is neither taking nor refusing master's offer.
            asked.gains = None;
            opening = Some(asked.offer).filter(|_| talks.opener == self.me);
        }
        let Some(deal) = scales.draft(&terms) else { return Action::Decline };
        self.learn_from(talks, deal.gains);
        if is_a_gift(&terms) || (terms.give.is_empty() && deal.gains.mine > 0.0) {
            return Action::Accept;
        }
        let suits_me = self.suits_me(&deal);
        let plainly = if suits_me { Action::Accept } else { Action::Decline };
        if !may_name_a_price(view, talks) {
            return plainly;
        }
        let counter =
            |wish: Option<Money>| counter_offer(view, &terms, wish?, opening).map(Action::Counter);
        if suits_me && let Some(counter) = counter(self.haggle(&terms)) {
            self.memory.at_risk = Some(terms);
            return counter;
        }
        let is_haggling = talks.opener != self.me || self.double.is_some();
        let stand_in = self.stand_in(terms.to).filter(|_| is_haggling);
        let cheapest = stand_in.and_then(|partner| cheapest_taken(partner, &mut scales, &terms));
        let cheapest = cheapest.filter(|it| self.suits_me(it)).map(|it| it.offer.payment());
        counter(cheapest.or_else(|| (!suits_me).then(|| self.limit(&mut scales, &terms))?))
            .unwrap_or(plainly)
    }

    pub(super) fn objection(&self, talks: &Negotiation) -> Objection {
        let terms = talks.offer.reversed();
        match self.limit(&mut self.scales(), &terms).filter(|&it| is_an_exchange(&terms.paying(it)))
        {
            Some(_) => Objection::NoMoreHaggling,
            None => objection_at_any_price(self.view, &terms),
        }
    }

    /// The most that master would pay for the deeds and cards of `terms`, if any payment will do.
    fn limit(&self, scales: &mut Scales<'_>, terms: &Offer) -> Option<Money> {
        let limit_on = |scales: &mut Scales<'_>| scales.trial(terms)?.limit(self.demand(terms));
        let limit = limit_on(scales)?;
        self.wary_scales().map_or(Some(limit), |mut wary| Some(limit_on(&mut wary)?.min(limit)))
    }

    /// A payment that asks for more than `terms` do. It is named only to a computer that master
    /// cannot predict, and that has not refused to haggle before.
    fn haggle(&mut self, terms: &Offer) -> Option<Money> {
        let (view, partner) = (self.view, &self.memory.partners[terms.to]);
        let is_a_master = partner.is_shrewd() && !partner.is_unlike_master;
        let is_firm = is_a_master || partner.walks_away || view.is_human(terms.to);
        if is_firm || view.debt().is_some() || self.stand_in(terms.to).is_some() {
            return None;
        }
        Some(terms.payment() - self.judge.yields.money(HAGGLE))
    }

    /// Updates the notes on the partner from their offer, which has those `gains`.
    fn learn_from(&mut self, talks: &Negotiation, gains: Gains) {
        let (view, terms) = (self.view, talks.offer.reversed());
        let partner = &mut self.memory.partners[terms.to];
        if view.debt().is_none() {
            let guess = partner.prices.guess(view, self.judge.yields, &terms);
            let payment = self.judge.yields.in_units(terms.payment());
            match talks.is_first_offer() {
                true => partner.prices.note_answer(&guess, payment, true),
                false => partner.prices.note_price(&guess, payment),
            }
            partner.note_consent(gains);
        }
        partner.refusals = 0;
        let is_even = gains.mine >= LEAST_GAIN && gains.edge().abs() < gains.mine * EVEN;
        let excess = Demand::of(view, &terms).excess(gains.reversed());
        if is_even || excess.abs() < SAME_DEMAND {
            partner.note_masters_price();
        } else if talks.opener == self.me && view.debt().is_none() {
            partner.is_unlike_master |= excess < -OTHER_DEMAND;
        }
        // The partner has named a price for these deeds, so a bold offer for them is pointless.
        for planned in &mut self.memory.plan.bold {
            planned.take_if(|planned| planned.has_the_deeds_of(&terms));
        }
    }
}
