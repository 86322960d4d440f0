//! The integers behind the built-in statistics. Shards store them under these names, for ever.

use std::collections::BTreeMap;

use monopoly_core::{Set, Square};
use serde::{Deserialize, Serialize};

use super::BankruptcyCause;
use crate::moments::Moments;
use crate::shard::wide;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Totals {
    pub(crate) games: u64,
    pub(super) in_jail: u64,
    pub(super) squares: Vec<OfSquare>,
    pub(super) sets: BTreeMap<Set, OfSet>,
    pub(super) bankruptcies: BTreeMap<BankruptcyCause, u64>,
    pub(super) net_worth: BTreeMap<u32, OfRound>,
    /// Each player's first sets. Version 1 has only their sums over the players, in `sets`.
    #[serde(default)]
    pub(super) first_sets: Vec<BTreeMap<Set, OfFirstSet>>,
    /// The rounds of each game in which rent and spending count. Earlier releases counted all.
    #[serde(default)]
    pub(super) rounds_counted: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct OfSquare {
    pub(super) landings: u64,
    pub(super) rent: Moments,
    #[serde(with = "wide")]
    pub(super) spent: u128,
    pub(super) bankruptcies: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct OfSet {
    pub(super) rent: Moments,
    pub(super) completed_first: u64,
    pub(super) won_after: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct OfFirstSet {
    pub(super) completed: u64,
    pub(super) won: u64,
}

impl OfFirstSet {
    pub(super) fn merge(&mut self, other: Self) {
        add(&mut self.completed, other.completed);
        add(&mut self.won, other.won);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct OfRound {
    pub(super) games: u64,
    pub(super) players: Vec<Moments>,
}

impl Totals {
    pub(super) fn square(&self, square: Square) -> OfSquare {
        self.squares.get(square.index()).copied().unwrap_or_default()
    }

    pub(super) fn set(&self, set: Set) -> OfSet {
        self.sets.get(&set).copied().unwrap_or_default()
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        add(&mut self.games, other.games);
        self.rounds_counted = self.rounds_counted.or(other.rounds_counted);
        add(&mut self.in_jail, other.in_jail);
        for (mine, theirs) in paired(&mut self.squares, &other.squares) {
            add(&mut mine.landings, theirs.landings);
            add(&mut mine.bankruptcies, theirs.bankruptcies);
            mine.rent.merge(theirs.rent);
            mine.spent = mine.spent.saturating_add(theirs.spent);
        }
        for (&set, theirs) in &other.sets {
            let mine = self.sets.entry(set).or_default();
            add(&mut mine.completed_first, theirs.completed_first);
            add(&mut mine.won_after, theirs.won_after);
            mine.rent.merge(theirs.rent);
        }
        for (mine, theirs) in paired(&mut self.first_sets, &other.first_sets) {
            theirs.iter().for_each(|(&set, &more)| mine.entry(set).or_default().merge(more));
        }
        for (&cause, &players) in &other.bankruptcies {
            add(self.bankruptcies.entry(cause).or_default(), players);
        }
        for (&round, theirs) in &other.net_worth {
            let mine = self.net_worth.entry(round).or_default();
            add(&mut mine.games, theirs.games);
            paired(&mut mine.players, &theirs.players).for_each(|(mine, &more)| mine.merge(more));
        }
    }
}

/// Totals may come from a file, which must not be able to overflow them.
fn add(total: &mut u64, more: u64) {
    *total = total.saturating_add(more);
}

/// Each of `theirs` beside its place in `mine`, which grows to have one.
fn paired<'a, T: Default>(
    mine: &'a mut Vec<T>,
    theirs: &'a [T],
) -> impl Iterator<Item = (&'a mut T, &'a T)> {
    mine.resize_with(mine.len().max(theirs.len()), T::default);
    mine.iter_mut().zip(theirs)
}
