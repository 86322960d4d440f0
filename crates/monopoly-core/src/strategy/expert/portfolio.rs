//! What a collection of deeds offers its owner.

use super::board_values::{BoardValues, Investment, PartValue};
use crate::{Deeds, PerSet, Set, Sets};

/// The uses that a player has for capital, in the order that he would fund them.
#[derive(Clone, Copy)]
pub(super) enum Use {
    Stations,
    /// Three houses on his best set.
    BestSet,
    /// Three houses on his other sets.
    OtherSets,
    Hotels,
    /// Keeping everything else unmortgaged.
    LooseDeeds,
}

impl Use {
    pub(super) const ALL: [Self; 5] =
        [Self::Stations, Self::BestSet, Self::OtherSets, Self::Hotels, Self::LooseDeeds];
}

#[derive(Clone, Copy, Default)]
pub(super) struct Portfolio {
    /// How many deeds of each set.
    pub(super) held: PerSet<u8>,
    /// The sum of his parts in every set.
    pub(super) total: PartValue,
    complete_colours: Sets,
}

impl Portfolio {
    /// The portfolio of whoever has `deeds`. It is summed afresh, and not from an earlier one, so
    /// that rounding cannot depend on the order of past deals.
    pub(super) fn of(values: &BoardValues, deeds: Deeds) -> Self {
        let mut portfolio = Self::default();
        for set in deeds.iter().filter_map(|deed| values.rules.board().set_of(deed)) {
            portfolio.held[set] += 1;
        }
        for set in Set::ALL {
            portfolio.add_part(values, set);
        }
        portfolio
    }

    /// Imagines that he has `change` more deeds of `set`.
    #[inline(always)]
    pub(super) fn change(&mut self, values: &BoardValues, set: Set, change: i8) {
        self.total.add(values.sets[set].part(self.held[set]), -1.0);
        self.complete_colours.remove(set);
        self.held[set] = self.held[set].wrapping_add_signed(change);
        self.add_part(values, set);
    }

    #[inline(always)]
    fn add_part(&mut self, values: &BoardValues, set: Set) {
        let facts = &values.sets[set];
        self.total.add(facts.part(self.held[set]), 1.0);
        if self.held[set] == facts.size && set.is_colour() {
            self.complete_colours.insert(set);
        }
    }

    /// What each [`Use`] costs and earns.
    #[inline(always)]
    pub(super) fn uses(&self, values: &BoardValues) -> [Investment; Use::ALL.len()] {
        let (mut best, mut others, mut hotels) = <(Investment, Investment, Investment)>::default();
        for set in self.complete_colours {
            let mut three_houses = values.sets[set].to_three_houses;
            if three_houses.pays_better_than(best) {
                std::mem::swap(&mut best, &mut three_houses);
            }
            others.add(three_houses);
            hotels.add(values.sets[set].to_hotels);
        }
        let (stations, held) = (&values.sets[Set::Stations], self.held[Set::Stations]);
        let stations =
            Investment { cost: stations.part(held).loans, rent: stations.rents[usize::from(held)] };
        [stations, best, others, hotels, self.total.loose]
    }
}
