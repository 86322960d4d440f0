//! Whether to buy a way out of jail.

use super::situation::Situation;

/// The fine falls due after three misses anyway, so leaving now adds only part of it.
const EXTRA_FINE: f32 = 0.3;

impl Situation<'_> {
    /// It leaves when a turn at liberty brings more than the rents that it would meet.
    pub(super) fn leaves_jail(self) -> bool {
        let Self { view, values, me, tuning } = self;
        let rivals_buildings = self.rivals_buildings();
        let rents: f32 =
            rivals_buildings.iter().map(|deed| values.rent(deed, view.rent_tier(deed))).sum();
        let bargains =
            view.unowned().len() as f32 * values.typical_price / view.board().size() as f32;
        let fine =
            if view.jail_cards(me) > 0 { 0.0 } else { view.settings().jail_fine.to_f64() as f32 };
        // Where a prisoner collects no rent and cannot build, jail is no refuge.
        !view.may_trade(me)
            || (values.salary_per_turn + bargains) * tuning.liberty > rents + fine * EXTRA_FINE
    }
}
