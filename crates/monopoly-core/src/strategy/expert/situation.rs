//! What every decision of the expert starts from.

use super::board_values::BoardValues;
use super::tuning::Tuning;
use crate::{Deeds, Money, PlayerId, View};

/// The game as one expert sees it at one decision. Each kind of decision adds its methods to this
/// in its own file.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub(super) view: View<'a>,
    pub(super) me: PlayerId,
    pub(super) values: &'a BoardValues,
}

/// An estimate as whole money.
#[inline]
pub(super) fn money(estimate: f32) -> Money {
    Money::from_estimate(estimate.into())
}

/// Money as a number to estimate with.
#[inline]
pub(super) fn estimate(amount: Money) -> f32 {
    amount.get() as f32
}

impl<'a> Situation<'a> {
    #[inline]
    pub(super) fn tuning(&self) -> &'a Tuning {
        &self.values.tuning
    }

    /// The streets that others have built on.
    #[inline]
    pub(super) fn rivals_buildings(&self) -> Deeds {
        self.view.built() - self.view.deeds(self.me)
    }
}
