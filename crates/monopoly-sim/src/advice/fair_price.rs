//! The price at which given terms do as much for one side as for the other.

use monopoly_core::{Money, Offer};

use super::look_ahead::LookAhead;
use super::pricing::price_step;
use super::trials::Budget;
use super::verdict::judge;
use super::{AdviceError, DealVerdict};

/// Halves the range of prices that the two can pay, judging the deal at its middle each time. The
/// verdicts meet the same dice, so a higher price seldom seems better for the payer by luck.
pub(super) fn find(
    ahead: &LookAhead<'_>,
    terms: &Offer,
    budget: &Budget,
) -> Result<DealVerdict, AdviceError> {
    let (view, step) = (ahead.view(), price_step(ahead.view()));
    let at = |steps: i64| terms.paying(Money::new(steps * step));
    let [mut low, mut high] =
        [-view.cash(terms.to), view.cash(terms.from)].map(|cash| cash.get() / step);
    let halvings = (high - low).max(1).ilog2() + 1;
    let share = Budget {
        playouts: budget.playouts / u64::from(halvings),
        time: budget.time.map(|time| time / halvings),
        ..budget.clone()
    };
    let lead = |it: &DealVerdict| {
        it.gain_over_declining(terms.from).estimate() - it.gain_over_declining(terms.to).estimate()
    };
    let mut nearest: Option<DealVerdict> = None;
    while low <= high && !(nearest.is_some() && budget.is_cancelled()) {
        let middle = low.midpoint(high);
        let is_too_low = match judge(ahead, &at(middle), &share, false) {
            Ok(verdict) => {
                let is_too_low = lead(&verdict) > 0.0;
                let nearer = nearest.filter(|known| lead(known).abs() < lead(&verdict).abs());
                nearest = nearer.or(Some(verdict));
                is_too_low
            }
            // Interest on mortgaged deeds can leave the payer short.
            Err(AdviceError::Illegal { .. }) => middle < 0,
            Err(error) => return Err(error),
        };
        (low, high) = if is_too_low { (middle + 1, high) } else { (low, middle - 1) };
    }
    nearest.map_or_else(|| judge(ahead, terms, &share, false), Ok)
}
