//! What a player's deeds let them spend their capital on.

use super::counts::Counts;
use super::set_values::{Investment, PartValue, SetValues};
use crate::{PerSet, Set, Sets};

/// The uses that a player has for capital, in the order that they would fund them.
#[derive(Clone, Copy)]
pub(super) enum Use {
    /// Keeping the stations unmortgaged.
    Stations,
    /// Three houses on the best set.
    BestSet,
    /// Three houses on the other sets.
    OtherSets,
    Hotels,
    /// Keeping everything else unmortgaged.
    LooseDeeds,
}

impl Use {
    pub(super) const ALL: [Self; 5] =
        [Self::Stations, Self::BestSet, Self::OtherSets, Self::Hotels, Self::LooseDeeds];

    /// Whether the rent grows as the cube of what is spent, and not in step with it. The first two
    /// houses earn little and the third a lot, which is close to a cube.
    #[inline(always)]
    pub(super) fn is_cubic(self) -> bool {
        matches!(self, Self::BestSet | Self::OtherSets)
    }

    #[inline(always)]
    fn curve(self, investment: Investment) -> RentCurve {
        let (cost, rate) = (investment.positive_cost(), investment.rate());
        RentCurve { cost, factor: if self.is_cubic() { rate / (cost * cost) } else { rate } }
    }
}

/// The rent of one [`Use`]: `factor` times what is spent on it, or its cube, up to `cost`.
#[derive(Clone, Copy)]
pub(super) struct RentCurve {
    pub(super) cost: f32,
    pub(super) factor: f32,
}

/// One player's deeds, as the forecast sees them.
pub(super) struct Portfolio {
    /// Their mortgage value.
    pub(super) loans: f32,
    /// What the chance of building on them one day is worth.
    pub(super) prospects: f32,
    /// By [`Use`].
    pub(super) curves: [RentCurve; Use::ALL.len()],
}

/// The sets, two by two. Looking up two at a time halves the work.
const SET_PAIRS: &[[Set; 2]] = Set::ALL.as_chunks().0;
const BYTES: usize = 1 << u8::BITS;

/// The pieces of every possible portfolio on one board, worked out ahead.
pub(super) struct PortfolioTable {
    /// For each pair of sets, by [`Counts::of_two`]: the value of the deeds held.
    parts: [[PartValue; BYTES]; SET_PAIRS.len()],
    /// The same way: a bit for each colour that is complete.
    complete: [[u8; BYTES]; SET_PAIRS.len()],
    /// By the number held.
    stations: [RentCurve; Counts::LIMIT],
    /// By the bits of the complete colours: the best set, the other sets and the hotels.
    building: [[RentCurve; 3]; BYTES],
}

impl PortfolioTable {
    pub(super) fn new(sets: &PerSet<SetValues>) -> Self {
        let part = |set: Set, held: usize| sets[set].parts.get(held).copied().unwrap_or_default();
        let mut table = Self {
            parts: [[PartValue::default(); BYTES]; SET_PAIRS.len()],
            complete: [[0; BYTES]; SET_PAIRS.len()],
            stations: std::array::from_fn(|held| {
                let rent = sets[Set::Stations].rents.get(held).copied().unwrap_or_default();
                Use::Stations.curve(Investment { cost: part(Set::Stations, held).loans, rent })
            }),
            building: std::array::from_fn(|bits| {
                let complete = Sets::COLOURS.iter().filter(|set| bits >> set.index() & 1 == 1);
                building_on(complete.map(|set| &sets[set]))
            }),
        };
        for (index, pair) in SET_PAIRS.iter().enumerate() {
            for byte in 0..BYTES {
                for (&set, held) in pair.iter().zip(Counts::split(byte as u8)) {
                    table.parts[index][byte].add(&part(set, held));
                    if set.is_colour() && held == sets[set].size {
                        table.complete[index][byte] |= 1 << set.index();
                    }
                }
            }
        }
        table
    }

    /// The portfolio of a player with these `counts` of deeds.
    #[inline(always)]
    pub(super) fn of(&self, counts: Counts) -> Portfolio {
        let byte = |pair: usize| usize::from(counts.of_two(SET_PAIRS[pair][0]));
        let (mut total, mut complete) = (self.parts[0][byte(0)], self.complete[0][byte(0)]);
        for pair in 1..SET_PAIRS.len() {
            total.add(&self.parts[pair][byte(pair)]);
            complete |= self.complete[pair][byte(pair)];
        }
        let stations = self.stations[counts.of(Set::Stations)];
        let [best, others, hotels] = self.building[usize::from(complete)];
        Portfolio {
            loans: total.loans,
            prospects: total.prospects,
            curves: [stations, best, others, hotels, Use::LooseDeeds.curve(total.loose)],
        }
    }
}

fn building_on<'a>(complete: impl Iterator<Item = &'a SetValues>) -> [RentCurve; 3] {
    let [mut best, mut others, mut hotels] = [Investment::default(); 3];
    for set in complete {
        let mut three_houses = set.to_three_houses;
        if three_houses.rate() > best.rate() {
            std::mem::swap(&mut best, &mut three_houses);
        }
        others.add(three_houses);
        hotels.add(set.to_hotels);
    }
    [Use::BestSet.curve(best), Use::OtherSets.curve(others), Use::Hotels.curve(hotels)]
}
