//! What each set of the board in play costs and earns, from its exact odds.

use std::cell::RefCell;

use super::tuning::Tuning;
use crate::{Deeds, JailPolicy, Level, PerSet, RentTier, Ruleset, Set, Square};

/// Rents leap up to here, and grow more slowly after.
const THREE_HOUSES: Level = Level::new(3);
/// The chance of reaching any one square in a turn by a card or after a double.
const STRAY_LANDING: f32 = 0.006;

/// Capital put to improvement, and the rent that it brings from one turn of one opponent.
#[derive(Clone, Copy, Default)]
pub(super) struct Investment {
    pub(super) cost: f32,
    pub(super) rent: f32,
}

impl Investment {
    pub(super) fn add(&mut self, other: Self) {
        self.cost += other.cost;
        self.rent += other.rent;
    }

    #[inline]
    pub(super) fn pays_better_than(self, other: Self) -> bool {
        self.rent * (other.cost + 1.0) > other.rent * (self.cost + 1.0)
    }

    /// Rent for each unit of cost.
    pub(super) fn rate(self) -> f32 {
        self.rent / self.cost.max(1.0)
    }
}

/// What holding some of a set brings, apart from building on it.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub(super) struct PartValue {
    /// The deeds' mortgage value.
    pub(super) loans: f32,
    /// Their mortgage value again, and their rent, unless they are stations or a complete colour.
    pub(super) loose: Investment,
    /// The worth of the chance that he one day builds on the set.
    pub(super) prospects: f32,
}

impl PartValue {
    #[inline(always)]
    pub(super) fn add(&mut self, other: &Self, sign: f32) {
        self.loans += other.loans * sign;
        self.loose.cost += other.loose.cost * sign;
        self.loose.rent += other.loose.rent * sign;
        self.prospects += other.prospects * sign;
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct SetValues {
    pub(super) deeds: Deeds,
    pub(super) size: u8,
    /// The mean printed price of its deeds.
    pub(super) price: f32,
    /// By the number held, with room enough to need no bounds check. Its deeds are averaged.
    parts: [PartValue; 8],
    /// For a colour, the whole set's rent at each level. Otherwise, by the number held.
    pub(super) rents: [f32; Level::ALL.len()],
    /// By level: the rent that each unit spent on the next house brings. The first houses earn
    /// little, but are the way to the third, so they count at the mean up to there.
    pub(super) building_rates: [f32; Level::ALL.len()],
    /// From mortgaged to three houses on every street.
    pub(super) to_three_houses: Investment,
    /// From there to hotels.
    pub(super) to_hotels: Investment,
}

#[derive(Clone)]
pub(super) struct BoardValues {
    pub(super) rules: Ruleset,
    tuning: Tuning,
    pub(super) sets: PerSet<SetValues>,
    /// The mean price of a deed: the unit that makes the tuning fit any currency.
    pub(super) typical_price: f32,
    pub(super) salary_per_turn: f32,
    /// By distance ahead: the chance of landing there in one turn.
    reach: [f32; Square::LIMIT],
}

impl BoardValues {
    /// The values of `rules`. Drawing one takes as long as a short game, so each thread keeps the
    /// last three, which is enough to compare two tunings against a third.
    #[inline(never)]
    pub(super) fn of(rules: &Ruleset, tuning: &Tuning) -> Self {
        thread_local!(static RECENT: RefCell<[Option<BoardValues>; 3]> = const { RefCell::new([None, None, None]) });
        RECENT.with_borrow_mut(|recent| {
            let fits = |values: &&Self| values.rules.is_same(rules) && values.tuning == *tuning;
            if let Some(values) = recent.iter().flatten().find(fits) {
                return values.clone();
            }
            recent.rotate_right(1);
            recent[0].insert(Self::new(rules, tuning)).clone()
        })
    }

    fn new(rules: &Ruleset, tuning: &Tuning) -> Self {
        let (board, dice) = (rules.board(), rules.dice());
        let prices: f64 = board.deeds().iter().map(|deed| board.price(deed).to_f64()).sum();
        let salaries = rules.odds(JailPolicy::Long).salaries_per_turn();
        let mut reach = [STRAY_LANDING; Square::LIMIT];
        let each = f32::from(dice.sides()).powi(-i32::from(dice.count()));
        for throw in dice.throws() {
            reach[board.ahead(Square::GO, throw.total()).index()] += each;
        }
        Self {
            rules: rules.clone(),
            tuning: *tuning,
            sets: PerSet::from_fn(|set| SetValues::new(rules, tuning, set)),
            typical_price: (prices as f32 / board.deeds().len().max(1) as f32).max(1.0),
            salary_per_turn: (salaries * rules.settings().go_salary.to_f64()) as f32,
            reach,
        }
    }

    /// The chance that a turn begun on `from` lands on `to`.
    pub(super) fn reach(&self, from: Square, to: Square) -> f32 {
        self.reach[self.rules.board().distance(from, to) % Square::LIMIT]
    }

    /// The mean rent of `deed` at `tier` from one turn of one opponent.
    pub(super) fn rent(&self, deed: Square, tier: RentTier) -> f32 {
        self.rules.odds(JailPolicy::Long).rent_per_turn(deed, tier) as f32
    }
}

impl SetValues {
    fn new(rules: &Ruleset, tuning: &Tuning, set: Set) -> Self {
        // Rents decide games late, when prisoners stay in.
        let (board, odds) = (rules.board(), rules.odds(JailPolicy::Long));
        let deeds = board.deeds_in(set);
        let total = |of: &dyn Fn(Square) -> f64| deeds.iter().map(of).sum::<f64>() as f32;
        let rent_at = |tier: RentTier| total(&|deed| odds.rent_per_turn(deed, tier));
        let size = deeds.len().max(1) as f32;
        let rents = Level::ALL.map(|level| match level.get() {
            _ if set.is_colour() => rent_at(RentTier::in_complete_set(level)),
            held => rent_at(RentTier::owning(held as usize)) * held as f32 / size,
        });
        let loans = total(&|deed| board.mortgage_value(deed).to_f64());
        let one_level = total(&|deed| board.house_cost(deed).to_f64());
        let [three, hotel] = [THREE_HOUSES, Level::HOTEL].map(|level| level.get() as usize);
        let to_three_houses =
            Investment { cost: loans + one_level * three as f32, rent: rents[three] };
        let to_hotels = Investment {
            cost: one_level * (hotel - three) as f32,
            rent: rents[hotel] - rents[three],
        };
        let promise = to_three_houses.rent * tuning.promise;
        let prices = total(&|deed| board.price(deed).to_f64());
        let base_rent = rent_at(RentTier::BASE);
        let part = |held: usize| {
            let (share, missing) = (held as f32 / size, deeds.len().saturating_sub(held));
            let mut part = PartValue { loans: loans * share, ..PartValue::default() };
            if set == Set::Utilities {
                part.loose = Investment { cost: part.loans, rent: rents[held.min(deeds.len())] };
            } else if set.is_colour() && held > 0 {
                if missing > 0 {
                    part.loose = Investment { cost: part.loans, rent: base_rent * share };
                }
                // A whole set still needs money, which counts as half a missing deed. With no promise
                // at all, a player too poor to build would seem to lose by completing one.
                let claim = if missing == 0 {
                    tuning.claim.sqrt()
                } else {
                    (0..missing).map(|_| tuning.claim).product()
                };
                part.prospects = promise * claim;
            }
            part
        };
        Self {
            deeds,
            size: deeds.len() as u8,
            price: prices / size,
            parts: std::array::from_fn(part),
            rents,
            building_rates: std::array::from_fn(|level| {
                let goal = (level + 1).clamp(three, hotel);
                (rents[goal] - rents[level]) / (one_level * (goal - level) as f32).max(1.0)
            }),
            to_three_houses,
            to_hotels,
        }
    }

    /// The part of a player who has `held` of the deeds.
    #[inline(always)]
    pub(super) fn part(&self, held: u8) -> &PartValue {
        &self.parts[usize::from(held) % self.parts.len()]
    }
}
