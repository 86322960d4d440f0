//! What `master` will agree to, and how it answers an offer. `proposing` makes its own offers.
//!
//! Both sides of a good deal gain, at the cost of the other players, so the question is how they
//! share the gain. Master takes no deal that gives its partner much more than itself. Stubbornness
//! then earns the partner nothing, and an error in the network is harder to exploit.

use super::drafting::{PricedDeal, have_same_deeds};
use super::gains::{Gains, LEAST_GAIN, LEAST_SHARE, MARGIN, suits_both};
use super::judge::Judge;
use super::memory::Memory;
use super::pricing::{Scales, Threat};
use super::probing::{Double, cheapest_taken};
use crate::{Action, Deeds, Negotiation, Offer, PlayerId, Strategy, View};

/// An exploiter accepts this smaller share, since it profits from any gain.
const EXPLOITERS_SHARE: f32 = 0.4;
/// How much more master asks when a price already suits it, in mean deed prices. Few players open
/// at their limit.
const HAGGLE: f32 = 0.5;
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
    /// Scales for deals that bring master some of the `wanted` deeds. They add the worth of
    /// stopping a swap between two rivals.
    pub(super) fn scales(&self, wanted: Deeds) -> Scales<'a> {
        let mut scales = Scales::new(self.judge, self.view);
        scales.threat = Threat::worst(&scales, self.me, wanted);
        scales
    }

    pub(super) fn suits_me(&self, Gains { mine, theirs }: Gains) -> bool {
        match self.double {
            Some(_) => mine >= LEAST_GAIN.max(theirs * EXPLOITERS_SHARE),
            None => mine >= MARGIN.max(theirs * LEAST_SHARE),
        }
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
        let (view, terms) = (self.view, talks.offer.reversed());
        let scales = self.scales(terms.take.deeds);
        self.memory.at_risk = None;
        if let Some(asked) = &mut self.memory.asked {
            // The partner has countered, which is neither taking nor refusing master's offer.
            asked.gains = None;
        }
        let Some(mut trial) = scales.trial(&terms) else { return Action::Decline };
        let gains = trial.gains(terms.payment());
        // The partner's price took no account of the swap that master fears, so that is left out.
        let without_threat = Gains { mine: gains.mine - scales.threat.spared_by(&terms), ..gains };
        self.learn_from(talks, without_threat);

        let plainly = if self.suits_me(gains) { Action::Accept } else { Action::Decline };
        // Master names a price once. After that it only says yes or no.
        if talks.counters_left < Negotiation::MAX_COUNTERS - 1 {
            return plainly;
        }
        if plainly == Action::Accept
            && let Some(counter) = self.haggle(&terms)
        {
            self.memory.at_risk = Some(terms);
            return Action::Counter(counter);
        }
        let is_haggling = talks.opener != self.me || self.double.is_some();
        let stand_in = self.stand_in(terms.to).filter(|_| is_haggling);
        let cheapest = stand_in.and_then(|partner| cheapest_taken(partner, &scales, &terms));
        let counter = cheapest.filter(|it| self.suits_me(it.gains)).or_else(|| {
            (plainly == Action::Decline).then_some(())?;
            let (payment, gains) = trial.even_split((terms.payment(), gains), MARGIN);
            suits_both(gains).then_some(PricedDeal {
                offer: terms.paying(payment),
                gains,
                merit: gains.mine,
            })
        });
        let is_better =
            |offer: &Offer| offer.payment() < terms.payment() && view.check_offer(offer).is_ok();
        counter.map(|draft| draft.offer).filter(is_better).map_or(plainly, Action::Counter)
    }

    /// A counter-offer that asks for more than `terms`. It goes only to a computer that master
    /// cannot predict, and that has not refused to haggle before.
    fn haggle(&mut self, terms: &Offer) -> Option<Offer> {
        let (view, partner) = (self.view, &self.memory.partners[terms.to]);
        let is_firm = partner.is_shrewd() || partner.walks_away || view.is_human(terms.to);
        if is_firm || view.debt().is_some() || self.stand_in(terms.to).is_some() {
            return None;
        }
        let counter = terms.paying(terms.payment() - self.judge.yields.money(HAGGLE));
        (counter != *terms && view.check_offer(&counter).is_ok()).then_some(counter)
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
        if gains.mine >= LEAST_GAIN && (gains.mine - gains.theirs).abs() < gains.mine * EVEN {
            partner.note_even_price();
        }
        // The partner has named a price for these deeds, so a low offer for them is pointless.
        for planned in &mut self.memory.plan.bold {
            planned.take_if(|planned| have_same_deeds(planned, &terms));
        }
    }
}
