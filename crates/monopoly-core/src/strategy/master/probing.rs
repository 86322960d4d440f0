//! Finding the least that a partner takes, by trying offers on a strategy that predicts their
//! answers.

use super::super::haggling::furthest;
use super::drafting::PricedDeal;
use super::gains::LEAST_GAIN;
use super::pricing::{Scales, book_payment};
use crate::{Action, Money, Negotiation, Offer, Strategy, View};

/// A price is found to within this share of a mean deed's.
const PRECISION: f32 = 0.15;

/// A copy of the strategy that an exploiter plays against.
pub(super) struct Double {
    strategy: Box<dyn Strategy>,
    blank_memory: Vec<u64>,
}

impl Double {
    pub(super) fn new(strategy: Box<dyn Strategy>) -> Self {
        Self { blank_memory: strategy.memory(), strategy }
    }

    /// The strategy with its memory reset, so that earlier trial offers do not affect it. A
    /// strategy that refuses the reset is used as it is.
    pub(super) fn afresh(&mut self) -> &mut dyn Strategy {
        let _ = self.strategy.restore(&self.blank_memory);
        &mut *self.strategy
    }
}

pub(super) fn would_take(partner: &mut dyn Strategy, view: View<'_>, offer: &Offer) -> bool {
    let mut talks = Negotiation::new(*offer);
    // With no counter-offer left, the partner spends no time on working one out.
    talks.counters_left = 0;
    view.check_offer(offer).is_ok() && partner.consider(view, offer.to, &talks) == Action::Accept
}

/// The `terms` at the least price that `partner` takes, if the proposer gains by that.
pub(super) fn cheapest_taken(
    partner: &mut dyn Strategy,
    scales: &mut Scales<'_>,
    terms: &Offer,
) -> Option<PricedDeal> {
    let (view, step) = (scales.view, scales.judge.yields.money(PRECISION));
    let mut trial = scales.trial(terms)?;
    let mut is_taken = |payment| would_take(partner, view, &terms.paying(payment));
    // Look for any price that suits both. One that suits neither shows that there is none.
    let (mut low, mut high) = trial.payments.clone().into_inner();
    let mut payment = trial.nearest(book_payment(view, terms));
    loop {
        match (trial.gains(payment).mine >= LEAST_GAIN, is_taken(payment)) {
            (true, true) => break,
            (true, false) => low = payment,
            (false, true) => high = payment,
            (false, false) => return None,
        }
        if high - low <= step.max(Money::ONE) {
            return None;
        }
        payment = (low + high).half();
    }
    let payment = furthest((payment, low), step, is_taken);
    let gains = trial.gains(payment);
    Some(PricedDeal { offer: terms.paying(payment), gains, merit: gains.mine })
}
