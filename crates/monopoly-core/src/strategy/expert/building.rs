//! Putting money to improvement: building, mortgaging to build, and lifting mortgages.

use super::situation::{Situation, money};

use crate::{Action, Deeds, JailPolicy, Level, Money, Set, Sets, Square};

/// Kept in hand before lifting a loose mortgage, in typical deed prices: enough for a tax or a deed.
const POCKET_MONEY: f32 = 0.75;

const MISSES_BEFORE_THE_LAST_TRY: u8 = 2;

/// The next thing to spend on in one set.
#[derive(Clone, Copy)]
struct Improvement {
    action: Action,
    cost: Money,
    set: Set,
    /// The rent that each unit spent brings from one opponent's turn, once the stage is done.
    rate: f32,
}

impl Situation<'_> {
    /// The next action before a throw, or the cash to rest until.
    pub(super) fn develop(self) -> Result<Action, Money> {
        let Self { view, me, .. } = self;
        let sets = view.complete_sets(me) & Sets::COLOURS;
        let improvements = sets.iter().filter_map(|set| self.next_improvement(set));
        let Some(improvement) = improvements.max_by(|a, b| a.rate.total_cmp(&b.rate)) else {
            return self.lift_loose_deeds();
        };
        let needed = improvement.cost + self.shopping_money();
        let mut to_mortgage = Deeds::NONE;
        if view.cash(me) < needed {
            to_mortgage = self.loose_deeds_earning_under(improvement.rate);
            let loans = view.loan_on(to_mortgage);
            if view.cash(me) + loans < needed {
                return Err(needed - loans);
            }
        }
        if !self.is_worth_the_risk(improvement) {
            // Where everyone stands decides that, so it must look again before each throw.
            return Err(Money::ZERO);
        }
        if view.cash(me) >= improvement.cost {
            return Ok(improvement.action);
        }
        self.cheapest_to_mortgage(to_mortgage).map(Action::Mortgage).ok_or(improvement.cost)
    }

    #[inline]
    fn next_improvement(self, set: Set) -> Option<Improvement> {
        let Self { view, values, me, .. } = self;
        let facts = &values.sets[set];
        if let Some(deed) = (facts.deeds & view.mortgaged()).first() {
            let cost = view.ruleset().lifting_cost(deed);
            return Some(Improvement {
                action: Action::Lift(deed),
                cost,
                set,
                rate: facts.to_three_houses.rate(),
            });
        }
        // Among the least built, the last on the board has the highest rent.
        let lowest = |lowest: Square, street: Square| {
            if view.level(street) <= view.level(lowest) { street } else { lowest }
        };
        let street = facts.deeds.iter().reduce(lowest)?;
        let level = view.level(street);
        let in_bank = if level.above()? == Level::HOTEL {
            view.hotels_in_bank()
        } else {
            view.houses_in_bank()
        };
        let (cost, rate) =
            (view.board().house_cost(street), facts.building_rates[level.get() as usize]);
        let is_barred = in_bank == Some(0) || !view.may_trade(me) || rate <= 0.0;
        if is_barred
            || (level == Level::FOUR_HOUSES && self.should_hold_houses(rate * cost.to_f64() as f32))
        {
            return None;
        }
        Some(Improvement { action: Action::Build(street), cost, set, rate })
    }

    /// Whether the four houses that a hotel frees would earn the others more than it earns.
    fn should_hold_houses(self, hotel_gain: f32) -> bool {
        let Self { view, values, me, .. } = self;
        let Some(in_bank) = view.houses_in_bank() else { return false };
        let (mut wanted, mut best_gain) = (0, 0.0_f32);
        for set in
            view.opponents(me).iter().flat_map(|rival| view.complete_sets(rival) & Sets::COLOURS)
        {
            let facts = &values.sets[set];
            let short =
                |street: Square| Level::FOUR_HOUSES.get().saturating_sub(view.level(street).get());
            let short: u32 = facts.deeds.iter().map(short).sum();
            if short > 0 {
                wanted += short;
                best_gain =
                    best_gain.max(facts.to_three_houses.rent / (f32::from(facts.size) * 3.0));
            }
        }
        let denied = wanted.saturating_sub(in_bank).min(Level::FOUR_HOUSES.houses());
        denied as f32 * best_gain > hotel_gain
    }

    /// Idle cash earns nothing and it can build again next turn, so this weighs one round: the
    /// rent that `improvement` brings in it, against the chance of a bill that forces a sale at half cost.
    fn is_worth_the_risk(self, improvement: Improvement) -> bool {
        let Self { view, values, tuning, me } = self;
        let rivals_buildings = self.rivals_buildings();
        if rivals_buildings.is_empty() {
            return true;
        }
        let (left, here) = (self.spendable() - improvement.cost.half(), view.square(me));
        let is_ruinous = |&deed: &Square| view.board().rent(deed, view.rent_tier(deed), 0) > left;
        let mut risk: f32 =
            rivals_buildings.iter().filter(is_ruinous).map(|deed| values.reach(here, deed)).sum();
        if risk == 0.0 {
            return true;
        }
        if view.is_in_jail(me) && view.jail_misses(me) < MISSES_BEFORE_THE_LAST_TRY {
            // Only a double takes it out.
            risk /= f32::from(view.ruleset().dice().sides());
        }
        let streets = values.sets[improvement.set].deeds;
        let visits: f32 = (view.opponents(me).iter())
            .flat_map(|rival| {
                streets.iter().map(move |street| values.reach(view.square(rival), street))
            })
            .sum();
        let odds = view.ruleset().odds(JailPolicy::Long);
        let usual_visits: f64 = streets.iter().map(|street| odds.landing(street)).sum();
        let visitors = visits / (usual_visits * odds.throws_per_turn()) as f32;
        improvement.rate * visitors >= risk * tuning.caution
    }

    fn lift_loose_deeds(self) -> Result<Action, Money> {
        let Self { view, me, .. } = self;
        let mortgaged = view.deeds(me) & view.mortgaged();
        let by_rate = mortgaged.iter().map(|deed| (deed, self.rate_of(deed)));
        let (deed, _) = by_rate.max_by(|a, b| a.1.total_cmp(&b.1)).ok_or(Money::MAX)?;
        let needed = view.ruleset().lifting_cost(deed) + self.cushion();
        if view.cash(me) >= needed { Ok(Action::Lift(deed)) } else { Err(needed) }
    }

    /// A street of a complete set is lifted in any case, so it may as well save the interest.
    pub(super) fn lifts_at_once(self, deed: Square) -> bool {
        let Self { view, me, .. } = self;
        view.complete_streets(me).contains(deed)
            || view.cash(me) - view.board().mortgage_value(deed) >= self.cushion()
    }

    /// The cash to keep rather than lift a mortgage that might have to be taken out again.
    fn cushion(self) -> Money {
        let rivals_buildings = self.rivals_buildings();
        let worst = rivals_buildings
            .iter()
            .map(|deed| self.view.rent(self.me, deed, 0))
            .max()
            .unwrap_or_default();
        worst.half() + money(self.values.typical_price * POCKET_MONEY)
    }

    fn shopping_money(self) -> Money {
        if self.view.unowned().is_empty() {
            return Money::ZERO;
        }
        money(self.values.typical_price * self.tuning.shopping)
    }

    /// Its loose deeds that earn less on their mortgage value than `rate`.
    fn loose_deeds_earning_under(self, rate: f32) -> Deeds {
        self.loose_deeds().iter().filter(|&deed| self.rate_of(deed) < rate).collect()
    }
}
