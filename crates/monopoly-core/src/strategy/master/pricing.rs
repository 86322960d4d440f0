//! What a deal does for each side at each price, and the price at which both gain alike.

use std::ops::RangeInclusive;

use super::super::manners::book_value;
use super::appraisal::{Appraisal, Exchange};
use super::holdings::Holdings;
use super::judge::Judge;
use super::threats::Threat;
use super::weights::Chances;
use crate::{Money, Offer, View};

/// How far a mean deed's price usually moves the difference between the two sides' gains.
const USUAL_SLOPE: f32 = 0.05;
const MOST_PRICES_TRIED: usize = 4;
/// A split is even once the difference is less than this share of the whole.
const EVEN_ENOUGH: f32 = 0.04;

/// The chance of winning that the maker of an offer gains by it, and that his partner does.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gains {
    pub(super) mine: f32,
    pub(super) his: f32,
}

impl Gains {
    fn edge(self) -> f32 {
        self.mine - self.his
    }

    /// What each side may hope for. It lies between the mean gain and the smaller, since other
    /// terms may even out a lopsided deal.
    pub(super) fn promise(self) -> f32 {
        (self.mine + self.his) * 0.5 - self.edge().abs() * 0.25
    }
}

/// Weighs deals in one position.
pub(super) struct Scales<'a> {
    pub(super) view: View<'a>,
    judge: Judge<'a>,
    before: Chances,
    /// During a debt there is none, since a deal changes how the debt is met.
    appraisal: Option<Appraisal<'a>>,
    /// A deal that spoils this one gains its maker the loss that he is spared.
    pub(super) threat: Threat,
}

/// The deeds and cards of a deal, for any payment to be tried on.
pub(super) struct Trial<'a> {
    scales: &'a Scales<'a>,
    pub(super) terms: Offer,
    /// What the rules let its maker pay.
    pub(super) payments: RangeInclusive<Money>,
    /// Worked out at the first payment, since it is too large to be moved about with the trial.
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

/// The most that the maker of `terms` could pay, and still meet the interest and any debt of his.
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
        Gains { mine: changes[terms.from] + spared, his: changes[terms.to] }
    }

    /// The payment that comes nearest to an even split, by the secant method from `start`. It gives
    /// up on a deal that does not promise each side `least`.
    pub(super) fn even_split(&mut self, start: (Money, Gains), least: f32) -> (Money, Gains) {
        let yields = self.scales.view.ruleset().yields();
        let ((mut payment, mut gains), mut slope) = (start, USUAL_SLOPE);
        for _ in 0..MOST_PRICES_TRIED {
            let (joint, edge) = (gains.mine + gains.his, gains.edge());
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
