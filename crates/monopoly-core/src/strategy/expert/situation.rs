//! What every decision of the expert starts from.

use super::board_values::BoardValues;
use super::tuning::Tuning;
use crate::{Deeds, Money, PlayerId, View};

/// All that a judgement needs. It remembers nothing.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub(super) view: View<'a>,
    pub(super) me: PlayerId,
    pub(super) values: &'a BoardValues,
    pub(super) tuning: &'a Tuning,
}

/// An estimate as whole money.
#[inline]
pub(super) fn money(estimate: f32) -> Money {
    Money::from_estimate(estimate.into())
}

impl Situation<'_> {
    /// The rounds of rent that count beyond the horizon: fewer at a full table, where more happens in one.
    pub(super) fn tail(self) -> f32 {
        self.tuning.tail / self.view.opponents(self.me).len().max(1) as f32
    }

    /// The streets that others have built on.
    pub(super) fn rivals_buildings(self) -> Deeds {
        self.view.built() - self.view.deeds(self.me)
    }

    pub(super) fn rounds_left(self) -> f32 {
        match self.view.settings().max_rounds {
            0 => f32::INFINITY,
            limit => (limit - self.view.round()) as f32 + 0.5,
        }
    }
}
