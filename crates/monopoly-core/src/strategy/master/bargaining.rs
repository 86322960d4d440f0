//! What `master` will agree to, and how it answers an offer. `proposing` makes its own offers.
//!
//! A deal takes its gain from the other players, so its two sides both gain, and the question is
//! only how they share. `master` takes no deal that gives its partner much more than itself. Nobody
//! can then profit by being stubborn, and a partner's large gain warns of an error in the network.

use super::drafting::{Draft, have_same_deeds};
use super::judge::Judge;
use super::memory::Memory;
use super::pricing::{Gains, Scales};
use super::probing::{Double, cheapest_taken};
use super::threats::Threat;
use crate::{Action, Deeds, Negotiation, Offer, PlayerId, Strategy, View};

/// A gain in the chance of winning that is less than this is within the network's error.
pub(super) const LEAST_GAIN: f32 = 0.01;
/// The gain that it holds out for. A small deal often spoils a larger one later.
pub(super) const MARGIN: f32 = 0.025;
/// The share of its partner's gain that it must gain itself.
const LEAST_SHARE: f32 = 0.8;
/// An exploiter settles for less, since any gain counts.
const EXPLOITERS_SHARE: f32 = 0.4;
/// A partner who offers or takes a deal that loses him this much does not play by the network.
pub(super) const BLUNDER: f32 = 0.02;
/// What it asks on top of a price that suits it, in mean deed prices. Few name their limit at once.
const HAGGLE: f32 = 0.5;
/// Two gains are even if they differ by less than this share.
const EVEN: f32 = 0.1;

pub(super) struct Bargainer<'a> {
    pub(super) view: View<'a>,
    pub(super) me: PlayerId,
    pub(super) judge: Judge<'a>,
    pub(super) memory: &'a mut Memory,
    /// Stands in for a partner who has so far answered as an expert would.
    pub(super) expert: &'a mut dyn Strategy,
    /// An exploiter's stand-in for every partner.
    pub(super) double: Option<&'a mut Double>,
}

/// Whether two masters would agree on a deal with these `gains`.
pub(super) fn suits_both(Gains { mine, his }: Gains) -> bool {
    mine.min(his) >= MARGIN.max(mine.max(his) * LEAST_SHARE)
}

impl<'a> Bargainer<'a> {
    /// Scales for deals that bring it some of the `wanted` deeds. They allow for a deal between
    /// rivals that would be spoilt by that.
    pub(super) fn scales(&self, wanted: Deeds) -> Scales<'a> {
        let mut scales = Scales::new(self.judge, self.view);
        scales.threat = Threat::worst(&scales, self.me, wanted);
        scales
    }

    pub(super) fn suits_me(&self, Gains { mine, his }: Gains) -> bool {
        match self.double {
            Some(_) => mine >= LEAST_GAIN.max(his * EXPLOITERS_SHARE),
            None => mine >= MARGIN.max(his * LEAST_SHARE),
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
            // He has countered, so he has neither taken nor refused the offer as it stood.
            asked.gains = None;
        }
        let Some(mut trial) = scales.trial(&terms) else { return Action::Decline };
        let gains = trial.gains(terms.payment());
        // Its own fear of another deal is no part of what he meant by his price.
        let as_he_sees_it = Gains { mine: gains.mine - scales.threat.spared_by(&terms), ..gains };
        self.learn_from(talks, as_he_sees_it);

        let plainly = if self.suits_me(gains) { Action::Accept } else { Action::Decline };
        // It names a price once. After that it only says yes or no.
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
            suits_both(gains).then_some(Draft {
                offer: terms.paying(payment),
                gains,
                merit: gains.mine,
            })
        });
        let is_better =
            |offer: &Offer| offer.payment() < terms.payment() && view.check_offer(offer).is_ok();
        counter.map(|draft| draft.offer).filter(is_better).map_or(plainly, Action::Counter)
    }

    /// A better price than that of `terms`, for a computer whose limit is unknown and who is not
    /// known to stand firm.
    fn haggle(&mut self, terms: &Offer) -> Option<Offer> {
        let (view, partner) = (self.view, &self.memory.partners[terms.to]);
        let is_firm = partner.is_shrewd() || partner.walks_away || view.is_human(terms.to);
        if is_firm || view.debt().is_some() || self.stand_in(terms.to).is_some() {
            return None;
        }
        let counter = terms.paying(terms.payment() - view.ruleset().yields().money(HAGGLE));
        (counter != *terms && view.check_offer(&counter).is_ok()).then_some(counter)
    }

    /// Notes what the offer on the table, with those `gains`, says of its maker.
    fn learn_from(&mut self, talks: &Negotiation, gains: Gains) {
        let (view, terms) = (self.view, talks.offer.reversed());
        let partner = &mut self.memory.partners[terms.to];
        if view.debt().is_none() {
            let guess = partner.prices.guess(view, &terms);
            let payment = view.ruleset().yields().in_units(terms.payment());
            match talks.is_first_offer() {
                true => partner.prices.note_answer(&guess, payment, true),
                false => partner.prices.note_price(&guess, payment),
            }
            partner.note_consent(gains);
        }
        if gains.mine >= LEAST_GAIN && (gains.mine - gains.his).abs() < gains.mine * EVEN {
            partner.note_even_price();
        }
        // His price for these deeds is now known.
        for planned in &mut self.memory.plan.bold {
            planned.take_if(|planned| have_same_deeds(planned, &terms));
        }
    }
}
