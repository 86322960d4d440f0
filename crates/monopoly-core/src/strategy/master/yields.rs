//! What each deed and set of a board costs and earns, from the exact odds.
//!
//! Money is counted in mean deed prices, so that one network serves any currency. A rent is the
//! mean from one turn of one rival.

use std::sync::Arc;

use super::colours::{COLOURS, Streets};
use crate::{
    Board, Deeds, JailPolicy, Level, Money, PerSquare, RentTier, RulesCache, Ruleset, Set, Square,
};

/// Three houses a street bring most of a set's rent for the least money.
pub(super) const WELL_BUILT: Level = Level::new(3);
/// What a player can usually find to build with.
const MODEST_BUDGET: f32 = 4.0;

/// The costs of building well that a colour's first traits stand for. A colour shares a weight of 1
/// between the two that are nearest to its own cost.
const TYPICAL_COSTS: [f32; 4] = [2.2, 4.4, 6.6, 8.8];
/// No trait is further from zero than this, whatever the board.
const LARGEST_TRAIT: f32 = 2.0;

pub(super) const TRAITS: usize = TYPICAL_COSTS.len() + 4;
/// What tells one colour from another, in numbers that mean the same on any board.
pub(super) type Traits = [f32; TRAITS];

#[derive(Debug)]
pub(super) struct Yields {
    /// The mean price of a deed.
    pub(super) unit: f32,
    per_unit: f32,
    pub(super) deeds: PerSquare<DeedYield>,
    /// The board's colour sets, those that repay their houses soonest first, and then empty ones.
    pub(super) colours: [ColourYield; COLOURS],
    /// The streets of each of those colours, and their number.
    streets: [Deeds; COLOURS],
    pub(super) whole: Streets,
    /// What the bank pays a player in a turn.
    pub(super) income: f32,
    /// By distance ahead: the chance that a throw goes there.
    pub(super) reach: [f32; Square::LIMIT],
    /// By square and by place in `colours`: how likely a token is to reach that colour with one
    /// throw, and with the two after it. 1 is usual.
    pub(super) approaches: PerSquare<[[f32; 2]; COLOURS]>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum DeedKind {
    Street,
    Station,
    Utility,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct DeedYield {
    pub(super) kind: DeedKind,
    pub(super) price: f32,
    pub(super) house_cost: f32,
    pub(super) lifting_cost: f32,
    rents: [f32; RentTier::COUNT],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct ColourYield {
    pub(super) streets: Deeds,
    /// The rent when it is [`WELL_BUILT`].
    pub(super) rent: f32,
    /// The rent that a [`MODEST_BUDGET`] buys.
    pub(super) early_rent: f32,
    pub(super) hotel_rent: f32,
    /// The rent for each unit spent on houses.
    pub(super) rate: f32,
    pub(super) traits: Traits,
}

impl DeedYield {
    #[inline(always)]
    pub(super) fn rent(&self, tier: RentTier) -> f32 {
        self.rents[tier.index()]
    }
}

impl Yields {
    pub(super) fn of(rules: &Ruleset) -> Arc<Self> {
        static KEPT: RulesCache<Yields> = RulesCache::new();
        KEPT.get(rules, (), || Self::new(rules))
    }

    #[cold]
    fn new(rules: &Ruleset) -> Self {
        let (board, settings, odds) =
            (rules.board(), rules.settings(), rules.odds(JailPolicy::Long));
        let prices: Money = board.deeds().iter().map(|deed| board.price(deed)).sum();
        let unit = (prices.to_f64() / board.deeds().len().max(1) as f64).max(1.0);
        let in_units = |amount: f64| (amount / unit) as f32;
        let deeds = PerSquare::from_fn(|deed| {
            let mut rents = [0.0; RentTier::COUNT];
            for tier in RentTier::charging() {
                rents[tier.index()] = in_units(odds.rent_per_turn(deed, tier));
            }
            DeedYield {
                kind: match board.set_of(deed) {
                    Some(Set::Stations) => DeedKind::Station,
                    Some(Set::Utilities) => DeedKind::Utility,
                    _ => DeedKind::Street,
                },
                price: in_units(board.price(deed).to_f64()),
                house_cost: in_units(board.house_cost(deed).to_f64()),
                lifting_cost: in_units(rules.lifting_cost(deed).to_f64()),
                rents,
            }
        });
        let mut colours =
            std::array::from_fn(|set| ColourYield::new(board.deeds_in(Set::ALL[set]), &deeds));
        colours.sort_unstable_by(|one, other| {
            other.rate.total_cmp(&one.rate).then(other.streets.first().cmp(&one.streets.first()))
        });

        let on_go = f64::from(settings.double_salary_on_go) * odds.landing(Square::GO);
        let salaries = odds.salaries_per_turn() + on_go * odds.throws_per_turn();
        let double_ones = odds.throws_per_turn() / f64::from(settings.dice_sides.pow(2));
        let income = salaries * settings.go_salary.to_f64()
            + double_ones * settings.double_ones_bonus.to_f64();
        let mut reach = [0.0; Square::LIMIT];
        for (points, chance) in rules.throw_chances() {
            reach[board.ahead(Square::GO, points).index()] += chance as f32;
        }
        let approaches = approaches(board, &reach, &colours);
        let (income, per_unit) = (in_units(income), in_units(1.0));
        let streets = colours.map(|colour| colour.streets);
        let (unit, whole) = (unit as f32, Streets::among(board.deeds(), &streets));
        Self { unit, per_unit, deeds, colours, streets, whole, income, reach, approaches }
    }

    #[inline(always)]
    pub(super) fn count(&self, deeds: Deeds) -> Streets {
        Streets::among(deeds, &self.streets)
    }

    #[inline(always)]
    pub(super) fn in_units(&self, amount: Money) -> f32 {
        amount.get() as f32 * self.per_unit
    }

    #[inline(always)]
    pub(super) fn money(&self, units: f32) -> Money {
        Money::from_estimate((units * self.unit).into())
    }
}

impl ColourYield {
    fn new(streets: Deeds, deeds: &PerSquare<DeedYield>) -> Self {
        let total = |of: &dyn Fn(&DeedYield) -> f32| {
            streets.iter().fold(0.0, |total, street| total + of(&deeds[street]))
        };
        let rent_at = |level| total(&|street| street.rent(RentTier::in_complete_set(level)));
        let cost = (total(&|street| street.house_cost) * WELL_BUILT.get() as f32).max(0.01);
        let (rent, hotel_rent) = (rent_at(WELL_BUILT), rent_at(Level::HOTEL));
        let early_rent = (rent * MODEST_BUDGET / cost).min(hotel_rent);
        let (rate, price) = (rent / cost, total(&|street| street.price));

        let [least, .., most] = TYPICAL_COSTS;
        let spacing = TYPICAL_COSTS[1] - least;
        let [cheap, modest, dear, dearest] =
            TYPICAL_COSTS.map(|it| (1.0 - (cost.clamp(least, most) - it).abs() / spacing).max(0.0));
        // The last three are zero for a middling colour of the printed board, and about 1 or -1 for
        // its best and worst.
        let traits = [
            cheap,
            modest,
            dear,
            dearest,
            f32::from(streets.len() < 3),
            (rate - 0.05) / 0.02,
            (price / cost - 0.55) / 0.15,
            (hotel_rent / rent.max(1e-6) - 1.65) / 0.8,
        ];
        let traits = traits.map(|it| it.clamp(-LARGEST_TRAIT, LARGEST_TRAIT));
        Self { streets, rent, early_rent, hotel_rent, rate, traits }
    }
}

/// Works out [`Yields::approaches`] from the dice alone, leaving out cards and jail.
fn approaches(
    board: &Board,
    reach: &[f32; Square::LIMIT],
    colours: &[ColourYield; COLOURS],
) -> PerSquare<[[f32; 2]; COLOURS]> {
    let size = board.size();
    let one_more = |before: &[f32; Square::LIMIT]| {
        let mut after = [0.0; Square::LIMIT];
        for (from, step) in (0..size).flat_map(|from| (0..size).map(move |step| (from, step))) {
            after[(from + step) % size] += before[from] * reach[step];
        }
        after
    };
    let second = one_more(reach);
    let third = one_more(&second);
    PerSquare::from_fn(|square| {
        colours.map(|ColourYield { streets, .. }| {
            let chance = |by_distance: &[f32; Square::LIMIT]| {
                let distance =
                    |street: Square| (street.index() + size - square.index() % size) % size;
                let total = streets.iter().fold(0.0, |sum, it| sum + by_distance[distance(it)]);
                total * size as f32 / streets.len().max(1) as f32
            };
            [chance(reach), (chance(&second) + chance(&third)) * 0.5]
        })
    })
}
