//! How the expert answers an offer.

use super::forecast::ByPlayer;
use super::forecaster::Forecaster;
use super::history::DealHistory;
use super::pricing::{Appraisal, Gains};
use super::situation::{Situation, money};
use crate::strategy::haggling::{
    counter_offer, furthest, is_a_gift, is_an_exchange, may_name_a_price, objection_at_any_price,
};
use crate::{Action, Money, Negotiation, Objection, Offer};

/// A bad offer that spans more sets than this marks its maker as shrewd.
const SETS_IN_A_PLAIN_DEAL: usize = 2;
/// A gain of fewer points of win chance than this is within the error of the forecast.
const LEAST_GAIN: f32 = 0.6;
/// The expert finds its limit to within this share of a typical deed's price.
const PRECISION: f32 = 0.05;

impl Situation<'_> {
    /// Accepts an offer that gives the expert its share of the gain, and otherwise names its price.
    pub(super) fn answer(
        &self,
        forecaster: &mut Forecaster,
        history: &mut DealHistory,
        talks: &Negotiation,
    ) -> Action {
        let (Self { view, me, .. }, terms) = (*self, talks.offer.reversed());
        if is_a_gift(&terms) {
            return Action::Accept;
        }
        let before = self.chances_now(forecaster);
        let appraisal = self.appraise(forecaster, &before, &terms);
        let opening =
            history.asked.filter(|_| talks.opener == me).and_then(|it| it.offer_of(&terms));
        let counter = |wish| counter_offer(view, &terms, wish, opening).map(Action::Counter);

        let (gains, is_a_person) = (appraisal.gains(terms.payment()), view.is_human(terms.to));
        let may_counter = may_name_a_price(view, talks);
        history.has_seen_a_blunder |= gains.theirs < 0.0 && !is_a_person;
        let partner = &mut history.partners[terms.to];
        partner.haggles |= !talks.is_first_offer();
        if self.is_enough(talks, gains) {
            // Asking for a little more is safe with a computer that counters instead of walking
            // away. A person would find it rude.
            let tries_for_more =
                may_counter && partner.haggles && !partner.is_shrewd() && !is_a_person;
            let more = (terms.payment() - self.haggling_step()).max(-self.cash_for(&talks.offer));
            return tries_for_more.then(|| counter(more)).flatten().unwrap_or(Action::Accept);
        }
        let sets = view.board().sets_of(terms.give.deeds | terms.take.deeds);
        if talks.opener == me || sets.len() > SETS_IN_A_PLAIN_DEAL {
            partner.note_hard_bargain();
        }
        if !may_counter {
            return Action::Decline;
        }
        self.price(&appraisal, talks).and_then(counter).unwrap_or(Action::Decline)
    }

    pub(super) fn objection(&self, forecaster: &mut Forecaster, talks: &Negotiation) -> Objection {
        let (before, terms) = (self.chances_now(forecaster), talks.offer.reversed());
        match self.price(&self.appraise(forecaster, &before, &terms), talks) {
            Some(_) => Objection::NoMoreHaggling,
            None => objection_at_any_price(self.view, &terms),
        }
    }

    /// Whether an expert in the partner's place would refuse the deeds of `offer` at any price.
    pub(super) fn is_hopeless(
        &self,
        forecaster: &mut Forecaster,
        before: &ByPlayer,
        offer: &Offer,
    ) -> bool {
        let partner = Self { me: offer.to, ..*self };
        let appraisal = partner.appraise(forecaster, before, &offer.reversed());
        partner.price(&appraisal, &Negotiation::new(*offer)).is_none()
    }

    fn is_enough(&self, talks: &Negotiation, gains: Gains) -> bool {
        // A deal that another player picked is more likely to exploit an error in the forecast.
        let least = if talks.opener == self.me { LEAST_GAIN } else { self.tuning().margin };
        gains.mine > self.margin(least).max(self.tuning().greed * gains.joint())
    }

    /// The payment that the expert names for the deeds on the table: a little short of its limit.
    /// It does not depend on the cash that was offered.
    fn price(&self, appraisal: &Appraisal<'_>, talks: &Negotiation) -> Option<Money> {
        let terms = talks.offer.reversed();
        let (least, most) = (-self.cash_for(&talks.offer), self.cash_for(&terms));
        let is_enough = |payment| self.is_enough(talks, appraisal.gains(payment));
        let step = money(self.values.typical_price * PRECISION);
        let limit = (least <= most && is_enough(least))
            .then(|| furthest((least, most), step, is_enough))?;
        let short = (limit - self.haggling_step().half().half()).max(least);
        [short, limit].into_iter().find(|&price| is_an_exchange(&terms.paying(price)))
    }
}
