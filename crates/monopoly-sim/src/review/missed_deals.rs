//! Deals that stayed open round after round. Each throw without one may cost too little to be a
//! mistake, since the deal is still there a turn later.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use monopoly_core::{FairDeal, Offer, Players, Set, Sets, View};

use crate::advice::deals::sets_completed;
use crate::advice::playout::parties;
use crate::advice::pricing::at_a_round_price;

/// A deal that is made sooner than this after it is first possible was not missed.
const FEWEST_ROUNDS: u32 = 3;
/// What the side that gains less must gain.
const LEAST_GAIN: f64 = 0.03;
const MOST_LISTED: usize = 5;

/// A deal for a set that two players could both have gained by, for several rounds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MissedDeal {
    /// Its terms, when it was at its best.
    pub offer: Offer,
    /// What its maker would then have gained, from 0 to 1, by the valuation.
    pub gain: f64,
    /// What his partner would have.
    pub partners_gain: f64,
    /// The first round in which one of them threw without making it.
    pub first_round: u32,
    /// The last such round.
    pub last_round: u32,
    /// How many calls of [`Replay::advance`](monopoly_core::Replay::advance) reach those terms.
    pub step: usize,
    sets: Sets,
}

impl MissedDeal {
    /// The `deal` that was open in `view` at that `step`, if it is worth noting.
    pub(super) fn of(view: View<'_>, step: usize, deal: &FairDeal) -> Option<Self> {
        let (&FairDeal { gain, partners_gain, .. }, round) = (deal, view.round());
        let (offer, sets) =
            (at_a_round_price(view, &deal.offer), sets_completed(view, &deal.offer));
        let missed =
            Self { offer, gain, partners_gain, first_round: round, last_round: round, step, sets };
        (missed.smaller_gain() >= LEAST_GAIN && !sets.is_empty()).then_some(missed)
    }

    fn smaller_gain(&self) -> f64 {
        self.gain.min(self.partners_gain)
    }
}

/// The deals missed so far, by who could have made them and for which set.
#[derive(Default)]
pub(super) struct MissedDeals(HashMap<(Players, Set), MissedDeal>);

impl MissedDeals {
    /// They must be added in the order of the game.
    pub(super) fn add(&mut self, deal: &MissedDeal) {
        for set in deal.sets {
            let known = self.0.entry((parties(&deal.offer), set)).or_insert_with(|| deal.clone());
            known.last_round = deal.last_round;
            if deal.smaller_gain() > known.smaller_gain() {
                *known = MissedDeal { first_round: known.first_round, ..deal.clone() };
            }
        }
    }

    /// The best of each two players' deals, the best first.
    pub(super) fn best(self) -> Vec<MissedDeal> {
        let mut all: Vec<MissedDeal> = self.0.into_values().collect();
        all.retain(|deal| deal.last_round - deal.first_round >= FEWEST_ROUNDS);
        let span = |deal: &MissedDeal| (deal.step, deal.first_round, Reverse(deal.last_round));
        all.sort_by(|one, other| {
            other.smaller_gain().total_cmp(&one.smaller_gain()).then(span(one).cmp(&span(other)))
        });
        let mut pairs = HashSet::new();
        all.retain(|deal| pairs.insert(parties(&deal.offer)));
        all.truncate(MOST_LISTED);
        all
    }
}
