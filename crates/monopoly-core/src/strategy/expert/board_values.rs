//! All that the expert works out from the rules before it plays. A rent here is the mean from one
//! turn of one opponent.

use std::sync::Arc;

use super::counts::Counts;
use super::lesser_deeds::{LesserDeedTable, Market};
use super::portfolio::PortfolioTable;
use super::set_values::SetValues;
use super::tuning::Tuning;
use crate::{
    Deeds, JailPolicy, PerSet, PerSquare, PlayerId, RentTier, RulesCache, Ruleset, Square,
};

/// The chance of reaching any one square in a turn by a card or after a double.
const STRAY_LANDING: f32 = 0.006;

pub(super) struct BoardValues {
    pub(super) tuning: Tuning,
    pub(super) sets: PerSet<SetValues>,
    pub(super) portfolios: PortfolioTable,
    /// The mean price of a deed. Amounts are tuned in this unit, so they fit any currency.
    pub(super) typical_price: f32,
    pub(super) salary_per_turn: f32,
    /// By the square where an opponent stands: how likely their next turn is to land on the set, as
    /// a multiple of an average turn.
    pub(super) nearness: PerSet<PerSquare<f32>>,
    /// By the number of players: for an ordinary partner and for a shrewd one.
    lesser_deeds: Vec<[LesserDeedTable; 2]>,
    rents: PerSquare<[f32; RentTier::COUNT]>,
    /// The rents for each unit of the deed's mortgage value.
    loan_rates: PerSquare<[f32; RentTier::COUNT]>,
    /// Each deed as a count of one in its set.
    counts: PerSquare<Counts>,
    /// By distance ahead: the chance of landing there in one turn.
    reach: [f32; Square::LIMIT],
}

impl BoardValues {
    #[inline(never)]
    pub(super) fn of(rules: &Ruleset, tuning: &Tuning) -> Arc<Self> {
        static KEPT: RulesCache<BoardValues, Tuning> = RulesCache::new();
        KEPT.get(rules, *tuning, || Self::new(rules, tuning))
    }

    #[cold]
    fn new(rules: &Ruleset, tuning: &Tuning) -> Self {
        let (board, odds) = (rules.board(), rules.odds(JailPolicy::Long));
        let prices: f64 = board.deeds().iter().map(|deed| board.price(deed).to_f64()).sum();
        let typical_price = (prices as f32 / board.deeds().len().max(1) as f32).max(1.0);
        let sets = PerSet::from_fn(|set| SetValues::new(rules, tuning, set));
        let lesser_deeds = |players: usize| {
            let rounds = tuning.horizon + tuning.tail_rounds(players);
            let market = |is_shrewd| Market { players, rounds, typical_price, is_shrewd };
            [false, true].map(|is_shrewd| LesserDeedTable::new(&sets, market(is_shrewd)))
        };
        let mut rents = PerSquare::<[f32; RentTier::COUNT]>::default();
        for deed in board.deeds() {
            for tier in RentTier::charging() {
                rents[deed][tier.index()] = odds.rent_per_turn(deed, tier) as f32;
            }
        }
        let reach = reach_by_distance(rules);
        let nearness = |streets: Deeds, from: Square| {
            let chance = |street| reach[board.distance(from, street) % Square::LIMIT];
            let usual: f64 = streets.iter().map(|street| odds.landing(street)).sum();
            streets.iter().map(chance).sum::<f32>() / (usual * odds.throws_per_turn()) as f32
        };
        Self {
            tuning: *tuning,
            portfolios: PortfolioTable::new(&sets),
            typical_price,
            salary_per_turn: (odds.salaries_per_turn() * rules.settings().go_salary.to_f64())
                as f32,
            nearness: PerSet::from_fn(|set| {
                PerSquare::from_fn(|from| nearness(sets[set].deeds, from))
            }),
            lesser_deeds: (PlayerId::FEWEST..=PlayerId::LIMIT).map(lesser_deeds).collect(),
            loan_rates: PerSquare::from_fn(|deed| {
                let loan = (board.mortgage_value(deed).to_f64() as f32).max(1.0);
                rents[deed].map(|rent| rent / loan)
            }),
            counts: PerSquare::from_fn(|deed| {
                board.set_of(deed).map(Counts::one).unwrap_or_default()
            }),
            sets,
            rents,
            reach,
        }
    }

    /// How many of `deeds` are in each set.
    #[inline]
    pub(super) fn count(&self, deeds: Deeds) -> Counts {
        deeds.iter().fold(Counts::default(), |counts, deed| counts + self.counts[deed])
    }

    /// The table for a game with that many `players` still in.
    #[inline]
    pub(super) fn lesser_deeds(&self, players: usize, is_shrewd: bool) -> &LesserDeedTable {
        &self.lesser_deeds[players.saturating_sub(PlayerId::FEWEST)][usize::from(is_shrewd)]
    }

    /// The chance that a turn lands on the square that is `distance` ahead.
    #[inline]
    pub(super) fn reach(&self, distance: usize) -> f32 {
        self.reach[distance % Square::LIMIT]
    }

    #[inline]
    pub(super) fn rent(&self, deed: Square, tier: RentTier) -> f32 {
        self.rents[deed][tier.index()]
    }

    /// The rent of `deed` at `tier`, for each unit of its mortgage value.
    #[inline]
    pub(super) fn loan_rate(&self, deed: Square, tier: RentTier) -> f32 {
        self.loan_rates[deed][tier.index()]
    }
}

fn reach_by_distance(rules: &Ruleset) -> [f32; Square::LIMIT] {
    let mut reach = [STRAY_LANDING; Square::LIMIT];
    for (points, chance) in rules.throw_chances() {
        reach[rules.board().ahead(Square::GO, points).index()] += chance as f32;
    }
    reach
}
