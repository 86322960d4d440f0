//! What the next building on a street would earn, for the screens that suggest where to build.

use monopoly_core::{JailPolicy, Money, RentTier, Square, View};

/// The rent that `street` would charge with one more building, if it is in a complete set.
pub(crate) fn tier_after_building(view: View<'_>, street: Square) -> Option<RentTier> {
    let is_in_a_set = view.complete_streets(view.owner(street)?).contains(street);
    view.ruleset()
        .level_above(view.level(street))
        .filter(|_| is_in_a_set)
        .map(RentTier::in_complete_set)
}

/// The street where the next building adds the most expected rent for its cost.
pub(crate) fn best_to_build_on(
    view: View<'_>,
    streets: impl Iterator<Item = Square>,
) -> Option<Square> {
    // By the time that houses are built, players stay in jail as long as they may.
    let odds = view.ruleset().odds(JailPolicy::Long);
    let gain = |street: Square| {
        let now = view.rent_tier(street);
        let next = tier_after_building(view, street).unwrap_or(now);
        let added = odds.rent_per_turn(street, next) - odds.rent_per_turn(street, now);
        added / view.board().house_cost(street).max(Money::ONE).to_f64()
    };
    streets.max_by(|&one, &other| gain(one).total_cmp(&gain(other)))
}
