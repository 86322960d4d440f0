//! Prices: the one to open with, and the answer to another player's.

use super::appraisal::{Appraisal, Gains};
use super::forecast::break_even;
use super::notebook::Notebook;
use super::search::Lead;
use super::survey::Survey;
use super::{Mind, money};
use crate::{Action, Money, Negotiation, Offer};

/// With at least this many counter-offers left, it has yet to make one in these talks.
const FIRST_WORD: u8 = 5;
/// A bad offer that spans more sets than this comes from a player who angles as the expert does.
const SETS_IN_A_PLAIN_DEAL: usize = 2;
/// A gain of fewer points of win chance than this is within the error of the forecast.
const LEAST_GAIN: f32 = 0.6;
/// A split is even enough while neither side gains more than this many times the other.
const MOST_UNEVEN: f32 = 2.0;

impl Mind<'_> {
    /// For an ordinary partner: somewhat below the going price, which leaves room to haggle.
    pub(super) fn at_going_price(self, appraisal: &Appraisal, terms: &Offer) -> Lead {
        let payment = terms.payment();
        let least = if terms.give.deeds.is_empty() {
            payment.half()
        } else {
            -self.purse(&terms.reversed())
        };
        let offer = terms.paying((payment - self.haggling_step()).max(least));
        Lead { offer, gain: appraisal.gains(payment).mine }
    }

    /// After that many `raises`: the going price first, then a typical deed's price more each time,
    /// while it still gains.
    pub(super) fn raised(self, appraisal: &Appraisal, terms: &Offer, raises: u8) -> Option<Offer> {
        let payment = terms.payment() + money(self.atlas.typical_price) * raises.into();
        (appraisal.gains(payment).mine > self.tuning.margin).then(|| terms.paying(payment))
    }

    /// For a shrewd partner: the price at which both gain alike, if the cash is there.
    pub(super) fn even_split(self, appraisal: &Appraisal, terms: &Offer) -> Option<Lead> {
        let edge = |gains: Gains| gains.mine - gains.his;
        let (payment, step) = (terms.payment(), self.haggling_step());
        let gains =
            Some(appraisal.gains(payment)).filter(|gains| gains.joint() > self.tuning.margin)?;
        let guess = if edge(gains) > 0.0 { payment + step } else { payment - step };
        let even =
            break_even((payment, edge(gains)), guess, |payment| edge(appraisal.gains(payment)))?;
        let even = even.min(self.purse(terms)).max(-self.purse(&terms.reversed()));
        let Gains { mine, his } = appraisal.gains(even);
        (mine < his * MOST_UNEVEN && his < mine * MOST_UNEVEN)
            .then(|| Lead { offer: terms.paying(even), gain: mine })
    }

    fn haggling_step(self) -> Money {
        money(self.atlas.typical_price * self.tuning.opening) + Money::ONE
    }

    /// Takes what gives it its share of the gain. It names a price once, and then says yes or no.
    pub(super) fn answer(
        self,
        survey: &mut Survey,
        notebook: &mut Notebook,
        talks: &Negotiation,
    ) -> Action {
        let Self { view, me, tuning, .. } = self;
        let (terms, step) = (talks.offer.reversed(), self.haggling_step());
        let baseline = self.baseline(survey);
        let appraisal = self.appraise(survey, &baseline, &terms);
        // Whoever picked the deal has had more chance to find an error in the forecast.
        let least_gain = if talks.opener == me { LEAST_GAIN } else { tuning.margin };
        let excess = |gains: Gains| gains.mine - least_gain.max(tuning.greed * gains.joint());
        let counter = |payment: Money| {
            let offer = terms.paying(payment.max(-self.purse(&talks.offer)));
            let is_better = offer.payment() < terms.payment() && view.check_offer(&offer).is_ok();
            is_better.then_some(Action::Counter(offer))
        };

        let (gains, may_counter) =
            (appraisal.gains(terms.payment()), talks.counters_left >= FIRST_WORD);
        let page = &mut notebook.pages[terms.to];
        page.haggles |= !talks.is_first_offer();
        if excess(gains) > 0.0 {
            // Asking for a little more costs nothing with a player who will name his price again.
            // To a person who has just come close to its own price, it would be going back on it.
            let is_rude = talks.opener == me && view.is_human(terms.to);
            let tries_for_more = may_counter && page.haggles && !page.is_shrewd() && !is_rude;
            return tries_for_more
                .then(|| counter(terms.payment() - step))
                .flatten()
                .unwrap_or(Action::Accept);
        }
        if talks.opener == me {
            page.note_hard_bargain();
            return Action::Decline;
        }
        if view.board().sets_of(terms.give.deeds | terms.take.deeds).len() > SETS_IN_A_PLAIN_DEAL {
            page.note_hard_bargain();
        }
        if !may_counter || gains.joint() < 0.0 {
            return Action::Decline;
        }
        let known = (terms.payment(), excess(gains));
        let price =
            break_even(known, terms.payment() - step, |payment| excess(appraisal.gains(payment)));
        let price = price.map(|price| (price - step.half().half()).max(-self.purse(&talks.offer)));
        price
            .filter(|&price| excess(appraisal.gains(price)) > 0.0)
            .and_then(counter)
            .unwrap_or(Action::Decline)
    }
}
