//! Trying an offer on a strategy that stands in for the partner, to find the least that he takes.

use super::bargaining::LEAST_GAIN;
use super::drafting::Draft;
use super::pricing::{Scales, Trial};
use crate::{Action, Negotiation, Offer, Strategy, View};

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

    /// The strategy, having forgotten the offers that it was tried with. One that cannot take its
    /// own memory back still serves.
    pub(super) fn afresh(&mut self) -> &mut dyn Strategy {
        let _ = self.strategy.restore(&self.blank_memory);
        &mut *self.strategy
    }
}

pub(super) fn would_take(partner: &mut dyn Strategy, view: View<'_>, offer: &Offer) -> bool {
    let talks =
        Negotiation { offer: *offer, opener: offer.from, counters_left: Negotiation::MAX_COUNTERS };
    view.check_offer(offer).is_ok() && partner.consider(view, offer.to, &talks) == Action::Accept
}

/// The `terms` at the least price that `partner` takes, if their maker gains by that.
pub(super) fn cheapest_taken(
    partner: &mut dyn Strategy,
    scales: &Scales<'_>,
    terms: &Offer,
) -> Option<Draft> {
    let (view, mut trial) = (scales.view, scales.trial(terms)?);
    let (lowest, highest) = trial.payments.clone().into_inner();
    let step = view.ruleset().yields().money(PRECISION);
    let pays = |trial: &mut Trial<'_>, payment| trial.gains(payment).mine >= LEAST_GAIN;
    let mut is_taken =
        |_: &mut Trial<'_>, payment| would_take(partner, view, &terms.paying(payment));
    if !pays(&mut trial, lowest) {
        return None;
    }
    let most = trial.furthest((lowest, highest), step * 2, pays);
    if !is_taken(&mut trial, most) {
        return None;
    }
    let payment = trial.furthest((most, lowest), step, is_taken);
    let gains = trial.gains(payment);
    Some(Draft { offer: terms.paying(payment), gains, merit: gains.mine })
}
