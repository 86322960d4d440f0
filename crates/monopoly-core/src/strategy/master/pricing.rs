//! What a deal does for each side at each price, and the price at which both gain alike.

use std::ops::RangeInclusive;

use super::super::haggling::furthest;
use super::super::manners::book_value;
use super::appraisal::Appraisal;
use super::gains::{Demand, Gains};
use super::holdings::Holdings;
use super::judge::Judge;
use super::weights::Chances;
use crate::{Money, Offer, PlayerId, View};

/// How far a mean deed's price usually moves the difference between the two sides' gains.
const USUAL_SLOPE: f32 = 0.05;
const MOST_PRICES_TRIED: usize = 4;
/// A split is even once the difference is less than this share of the whole.
const EVEN_ENOUGH: f32 = 0.04;
/// A limit is found to within this share of a mean deed's price.
const PRECISION: f32 = 0.02;
/// Below either of these chances, fewer than one search in a hundred finds a deal that suits two
/// masters.
const LEAST_TO_WIN_FROM_OTHERS: f32 = 0.12;
const LEAST_CHANCE_TO_DEAL: f32 = 0.015;

/// Weighs deals in one position.
pub(super) struct Scales<'a> {
    pub(super) view: View<'a>,
    pub(super) judge: Judge<'a>,
    before: Chances,
    appraisal: Appraisal<'a>,
    /// Whether each deal is made in a copy of the game. During a debt it must be, since a deal
    /// changes how the debt is met.
    is_exact: bool,
}

/// The deeds and cards of a deal, for any payment to be tried on.
pub(super) struct Trial<'s, 'a> {
    scales: &'s mut Scales<'a>,
    pub(super) terms: Offer,
    /// The payments that the rules let the proposer make.
    pub(super) payments: RangeInclusive<Money>,
}

impl<'a> Scales<'a> {
    #[inline(always)]
    pub(super) fn new(judge: Judge<'a>, view: View<'a>) -> Self {
        Self::of(judge, view, view.debt().is_some())
    }

    /// Scales that make each deal in a copy of the game, which is slower.
    pub(super) fn exact(judge: Judge<'a>, view: View<'a>) -> Self {
        Self::of(judge, view, true)
    }

    #[inline(always)]
    fn of(judge: Judge<'a>, view: View<'a>, is_exact: bool) -> Self {
        let appraisal = Appraisal::new(judge, view, Holdings::of(view));
        let mut scales = Self { view, judge, before: Chances::filled(0.0), appraisal, is_exact };
        scales.before = if is_exact { judge.chances(view) } else { scales.appraisal.appraise() };
        scales
    }

    /// Whether two players might both gain enough by a deal. Their gain is what the others lose,
    /// and a player whose game is lost has nothing to sell.
    pub(super) fn has_room_for_a_deal(&self, one: PlayerId, other: PlayerId) -> bool {
        let (one, other) = (self.before[one], self.before[other]);
        1.0 - one - other >= LEAST_TO_WIN_FROM_OTHERS && one.min(other) >= LEAST_CHANCE_TO_DEAL
    }

    /// `None` if no payment makes the `terms` legal.
    #[inline(always)]
    pub(super) fn trial(&mut self, terms: &Offer) -> Option<Trial<'_, 'a>> {
        let payments = -most_payable(self.view, &terms.reversed())..=most_payable(self.view, terms);
        if payments.is_empty() {
            return None;
        }
        if !self.is_exact {
            let after = self.appraisal.holdings.after_exchange(self.view, terms);
            self.appraisal.suppose(&after, [terms.from, terms.to]);
        }
        Some(Trial { scales: self, terms: *terms, payments })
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

impl Trial<'_, '_> {
    /// The legal payment that is nearest to `payment`.
    pub(super) fn nearest(&self, payment: Money) -> Money {
        payment.clamp(*self.payments.start(), *self.payments.end())
    }

    /// Everyone's chance after the deal.
    #[inline(always)]
    pub(super) fn chances(&mut self, payment: Money) -> Chances {
        let Scales { view, judge, before, appraisal, is_exact } = self.scales;
        if !*is_exact {
            return appraisal.chances_if_paying([payment, -payment]);
        }
        view.after_deal(&self.terms.paying(payment)).map_or(*before, |it| judge.chances(it.view()))
    }

    #[inline(never)]
    pub(super) fn gains(&mut self, payment: Money) -> Gains {
        let (after, before) = (self.chances(payment), &self.scales.before);
        let [mine, theirs] =
            [self.terms.from, self.terms.to].map(|side| after[side] - before[side]);
        Gains { mine, theirs }
    }

    /// The payment that comes nearest to an even split, by the secant method from `start`. The
    /// search stops early if each side cannot gain `least`.
    pub(super) fn even_split(&mut self, start: (Money, Gains), least: f32) -> (Money, Gains) {
        let yields = self.scales.judge.yields;
        let ((mut payment, mut gains), mut slope) = (start, USUAL_SLOPE);
        for _ in 0..MOST_PRICES_TRIED {
            let (joint, edge) = (gains.joint(), gains.edge());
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

    /// The highest payment at which the proposer's `demand` is met, if there is any.
    pub(super) fn limit(&mut self, demand: Demand) -> Option<Money> {
        let (payments, step) =
            (self.payments.clone().into_inner(), self.scales.judge.yields.money(PRECISION));
        let mut is_met = |payment| demand.is_met(self.gains(payment));
        is_met(payments.0).then(|| furthest(payments, step, is_met))
    }
}
