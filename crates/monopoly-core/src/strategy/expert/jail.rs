//! Whether to buy a way out of jail.

use super::situation::{Situation, estimate};

/// The share of the fine that leaving now adds. A prisoner who misses every try pays it anyway.
const EXTRA_FINE: f32 = 0.3;

impl Situation<'_> {
    /// Whether a turn at liberty would bring the expert more than the rents that it would meet.
    pub(super) fn leaves_jail(&self) -> bool {
        let Self { view, values, me } = *self;
        if !view.may_trade(me) {
            // A prisoner who can neither collect rent nor build gains nothing by staying.
            return true;
        }
        let threats = self.rivals_buildings().iter();
        let rents: f32 = threats.map(|deed| values.rent(deed, view.rent_tier(deed))).sum();
        let bargains =
            view.unowned().len() as f32 * values.typical_price / view.board().size() as f32;
        let fine = if view.jail_cards(me) > 0 { 0.0 } else { estimate(view.settings().jail_fine) };
        (values.salary_per_turn + bargains) * self.tuning().liberty > rents + fine * EXTRA_FINE
    }
}
