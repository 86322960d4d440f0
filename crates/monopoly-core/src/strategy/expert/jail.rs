//! Whether to buy a way out of jail.

use super::situation::{Situation, estimate};
use crate::Deeds;

/// The share of the fine that leaving now adds. A prisoner who misses every try pays it anyway.
const EXTRA_FINE: f32 = 0.3;
/// With fewer rounds than this left, the expert thinks only of its net worth.
const LAST_ROUNDS: f32 = 2.0;

impl Situation<'_> {
    /// Whether a turn at liberty would bring the expert more than the rents that it would meet.
    pub(super) fn leaves_jail(&self) -> bool {
        let Self { view, values, me } = *self;
        if !view.may_trade(me) {
            // A prisoner who can neither collect rent nor build gains nothing by staying.
            return true;
        }
        let rents_of = |deeds: Deeds| -> f32 {
            deeds.iter().map(|deed| values.rent(deed, view.rent_tier(deed))).sum()
        };
        // With the end this near, a new deed adds nothing to net worth, and a prisoner who stays
        // is unlikely ever to pay the fine.
        let is_ending = self.rounds_left() < LAST_ROUNDS;
        let for_sale = if is_ending { 0 } else { view.unowned().len() };
        let bargains = for_sale as f32 * values.typical_price / view.board().size() as f32;
        let mut gain = (values.salary_per_turn + bargains) * self.tuning().liberty;
        if !view.collects_rent(me) {
            gain += rents_of(view.deeds(me)) * view.opponents(me).len() as f32;
        }
        let fine = if view.jail_cards(me) > 0 { 0.0 } else { estimate(view.settings().jail_fine) };
        let share_of_fine = if is_ending { 1.0 } else { EXTRA_FINE };
        gain > rents_of(self.rivals_buildings()) + fine * share_of_fine
    }
}
