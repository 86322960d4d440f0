//! What a deal does for each side at each price, and the price at which both gain alike.

use std::ops::RangeInclusive;

use super::super::manners::book_value;
use super::appraisal::{Appraisal, Exchange};
use super::gains::Gains;
use super::holdings::Holdings;
use super::judge::Judge;
use super::weights::Chances;
use crate::{Deeds, Money, Offer, View};

/// How far a mean deed's price usually moves the difference between the two sides' gains.
const USUAL_SLOPE: f32 = 0.05;
const MOST_PRICES_TRIED: usize = 4;
/// A split is even once the difference is less than this share of the whole.
const EVEN_ENOUGH: f32 = 0.04;

/// A swap of sets that two rivals could make. `threats` finds it.
#[derive(Clone, Copy)]
pub(super) struct Threat {
    /// The sets that it would complete. Taking any of their deeds stops it.
    pub(super) deeds: Deeds,
    /// The chance of winning that it can be expected to cost master.
    pub(super) loss: f32,
}

impl Threat {
    pub(super) const NONE: Self = Self { deeds: Deeds::NONE, loss: 0.0 };

    /// How much win chance the proposer saves, because `terms` stop this swap.
    #[inline(always)]
    pub(super) fn spared_by(self, terms: &Offer) -> f32 {
        if terms.take.deeds.overlaps(self.deeds) { self.loss } else { 0.0 }
    }
}

/// Weighs deals in one position.
pub(super) struct Scales<'a> {
    pub(super) view: View<'a>,
    pub(super) judge: Judge<'a>,
    before: Chances,
    /// `None` during a debt. A deal then changes how the debt is met, so the game must be copied.
    appraisal: Option<Appraisal<'a>>,
    /// The swap between two rivals that the proposer would gain by stopping.
    pub(super) threat: Threat,
}

/// The deeds and cards of a deal, for any payment to be tried on.
pub(super) struct Trial<'a> {
    scales: &'a Scales<'a>,
    pub(super) terms: Offer,
    /// The payments that the rules let the proposer make.
    pub(super) payments: RangeInclusive<Money>,
    /// Filled in at the first payment tried, since it is too large to move about with the trial.
    exchange: Option<Exchange<'a>>,
}

impl<'a> Scales<'a> {
    #[inline(always)]
    pub(super) fn new(judge: Judge<'a>, view: View<'a>) -> Self {
        match view.debt() {
            Some(_) => Self::exact(judge, view),
            None => {
                let appraisal = judge.appraise(view, Holdings::of(view));
                let before = appraisal.chances();
                Self { view, judge, before, appraisal: Some(appraisal), threat: Threat::NONE }
            }
        }
    }

    /// Scales that make each deal in a copy of the game, which is slower.
    pub(super) fn exact(judge: Judge<'a>, view: View<'a>) -> Self {
        Self { view, judge, before: judge.chances(view), appraisal: None, threat: Threat::NONE }
    }

    /// `None` if no payment makes the `terms` legal.
    #[inline(always)]
    pub(super) fn trial(&self, terms: &Offer) -> Option<Trial<'_>> {
        let payments = -most_payable(self.view, &terms.reversed())..=most_payable(self.view, terms);
        if payments.is_empty() {
            return None;
        }
        Some(Trial { scales: self, terms: *terms, payments, exchange: None })
    }
}

/// The payment that evens out the printed prices of the deeds in `terms`.
pub(super) fn book_payment(view: View<'_>, terms: &Offer) -> Money {
    book_value(view, terms.take.deeds) - book_value(view, terms.give.deeds)
}

/// The most that the proposer of `terms` could pay, and still meet the interest and any debt.
fn most_payable(view: View<'_>, terms: &Offer) -> Money {
    let (give, take) = (terms.give.deeds, terms.take.deeds);
    let cash = view.cash(terms.from).min(Money::BANK_LIMIT) - view.transfer_fee(take);
    match view.debt() {
        Some(bill) if bill.debtor == terms.from => {
            let collateral = view.raisable(terms.from) - view.cash(terms.from);
            let cover = collateral + view.loan_on(take) - view.loan_on(give);
            cash.min(cash + cover - bill.amount)
        }
        _ => cash,
    }
}

impl Trial<'_> {
    /// The legal payment that is nearest to `payment`.
    pub(super) fn nearest(&self, payment: Money) -> Money {
        payment.clamp(*self.payments.start(), *self.payments.end())
    }

    /// What the deal adds to everyone's chance.
    #[inline(always)]
    pub(super) fn changes(&mut self, payment: Money) -> Chances {
        let Scales { view, judge, before, appraisal, .. } = self.scales;
        let after = match appraisal {
            Some(appraisal) => self
                .exchange
                .get_or_insert_with(|| appraisal.exchange(&self.terms))
                .chances(payment),
            None => match view.after_deal(&self.terms.paying(payment)) {
                Ok(game) => judge.chances(game.view()),
                Err(_) => *before,
            },
        };
        Chances::from_fn(|player| after[player] - before[player])
    }

    #[inline(never)]
    pub(super) fn gains(&mut self, payment: Money) -> Gains {
        let (changes, terms) = (self.changes(payment), &self.terms);
        let spared = self.scales.threat.spared_by(terms);
        Gains { mine: changes[terms.from] + spared, theirs: changes[terms.to] }
    }

    /// The payment that comes nearest to an even split, by the secant method from `start`. The
    /// search stops early if each side cannot gain `least`.
    pub(super) fn even_split(&mut self, start: (Money, Gains), least: f32) -> (Money, Gains) {
        let yields = self.scales.judge.yields;
        let ((mut payment, mut gains), mut slope) = (start, USUAL_SLOPE);
        for _ in 0..MOST_PRICES_TRIED {
            let (joint, edge) = (gains.mine + gains.theirs, gains.edge());
            let next = self.nearest(payment + yields.money(edge / slope));
            let is_hopeless = joint + edge.abs() * 0.25 < 2.0 * least;
            if is_hopeless || edge.abs() < joint * EVEN_ENOUGH || next == payment {
                break;
            }
            let after = self.gains(next);
            slope = ((edge - after.edge()) / yields.in_units(next - payment)).max(slope * 0.25);
            (payment, gains) = (next, after);
        }
        (payment, gains)
    }

    /// The payment furthest from `good` towards `limit` at which `holds` is still true, found to
    /// within `step`. It must be true at `good`.
    pub(super) fn furthest(
        &mut self,
        (mut good, mut limit): (Money, Money),
        step: Money,
        mut holds: impl FnMut(&mut Self, Money) -> bool,
    ) -> Money {
        if holds(self, limit) {
            return limit;
        }
        while (limit - good).max(good - limit) > step.max(Money::ONE) {
            let middle = (good + limit).half();
            *(if holds(self, middle) { &mut good } else { &mut limit }) = middle;
        }
        good
    }
}
