//! Deals that stayed open round after round. Each throw without one may cost too little to be a
//! mistake, since the deal is still there a turn later.

use std::cmp::{Ordering, Reverse};
use std::collections::{HashMap, HashSet};

use monopoly_core::{Action, FairDeal, Game, Offer, Players, Set, Sets};

use super::ReviewError;
use super::moves::Played;
use super::odds::{Odds, Report};
use crate::advice::deals::sets_completed;
use crate::advice::playout::PlayOuts;
use crate::advice::pricing::at_a_round_price;
use crate::advice::script::{Answer, Script, parties};
use crate::advice::trials::Trials;

/// A deal that is made sooner than this after it is first possible was not missed.
const FEWEST_ROUNDS: u32 = 3;
/// The least that each side must gain: first by the network's estimate, and then by play-outs.
const LEAST_GAIN: f64 = 0.03;
const LEAST_GAIN_PLAYED_OUT: f64 = 0.01;
const MOST_LISTED: usize = 5;

/// A deal for a set that two players could both have gained by, for several rounds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MissedDeal {
    /// Its terms, when it was at its best.
    pub offer: Offer,
    /// What its maker would then have gained, from 0 to 1, over three more rounds in which the two
    /// do not deal.
    pub gain: f64,
    /// What the partner would have gained.
    pub partners_gain: f64,
    /// The first round in which one of them threw without making it.
    pub first_round: u32,
    /// The last such round.
    pub last_round: u32,
    /// How many calls of [`Replay::advance`](monopoly_core::Replay::advance) reach those terms.
    pub step: usize,
}

impl MissedDeal {
    fn smaller_gain(&self) -> f64 {
        self.gain.min(self.partners_gain)
    }
}

/// A deal that was open, with the valuation's gains.
#[derive(Clone)]
pub(super) struct OpenDeal {
    deal: MissedDeal,
    sets: Sets,
    game: Game,
}

impl OpenDeal {
    /// The `deal` that was open when a move was `played`, if it is worth noting.
    pub(super) fn of(played: &Played, deal: &FairDeal) -> Option<Self> {
        let (view, step) = (played.game.view(), played.step);
        let (&FairDeal { gain, partners_gain, .. }, round) = (deal, view.round());
        let (offer, sets) =
            (at_a_round_price(view, &deal.offer), sets_completed(view, &deal.offer));
        let deal =
            MissedDeal { offer, gain, partners_gain, first_round: round, last_round: round, step };
        let is_worth_noting = deal.smaller_gain() >= LEAST_GAIN && !sets.is_empty();
        is_worth_noting.then(|| Self { deal, sets, game: played.game.clone() })
    }

    /// The deal with the gains that play-outs give it, if it still suits both sides.
    fn played_out(self, odds: &Odds) -> Result<Option<MissedDeal>, ReviewError> {
        let (ahead, offer) = (PlayOuts::new(self.game.view(), None, odds.seed)?, self.deal.offer);
        let never = Script { actions: &[], answer: Answer::Never(offer.to) };
        let budget = odds.budget.of(odds.budget.playouts.saturating_mul(2));
        let scripts =
            [Script { actions: &[Action::Propose(offer)], answer: Answer::Accept }, never];
        let tally = Trials::new(&ahead, &scripts, &budget).finish()?;
        let [gain, partners_gain] =
            [offer.from, offer.to].map(|side| tally.gain(side, 0, 1).estimate());
        let deal = MissedDeal { gain, partners_gain, ..self.deal };
        Ok((deal.smaller_gain() >= LEAST_GAIN_PLAYED_OUT).then_some(deal))
    }
}

/// The deals missed so far, by who could have made them and for which set.
#[derive(Default)]
pub(super) struct MissedDeals(HashMap<(Players, Set), OpenDeal>);

impl MissedDeals {
    /// Notes a deal that was open. Deals must be added in the order of the game.
    pub(super) fn add(&mut self, open: &OpenDeal) {
        for set in open.sets {
            let known =
                self.0.entry((parties(&open.deal.offer), set)).or_insert_with(|| open.clone());
            let first_round = known.deal.first_round;
            if open.deal.smaller_gain() > known.deal.smaller_gain() {
                *known = open.clone();
            }
            (known.deal.first_round, known.deal.last_round) = (first_round, open.deal.last_round);
        }
    }

    /// The best missed deal of each pair of players, the best first.
    pub(super) fn played_out(
        self,
        odds: &Odds,
        report: &mut Report<'_>,
    ) -> Result<Vec<MissedDeal>, ReviewError> {
        let mut all: Vec<OpenDeal> = self.0.into_values().collect();
        all.retain(|it| it.deal.last_round - it.deal.first_round >= FEWEST_ROUNDS);
        all.sort_by(|one, other| best_first(&one.deal, &other.deal));
        let mut pairs = HashSet::new();
        all.retain(|it| pairs.insert(parties(&it.deal.offer)));
        all.truncate(MOST_LISTED);

        let (mut missed, count) = (Vec::new(), all.len());
        for (done, open) in all.into_iter().enumerate() {
            report(done as f64 / count as f64)?;
            missed.extend(open.played_out(odds)?);
        }
        missed.sort_by(best_first);
        Ok(missed)
    }
}

fn best_first(one: &MissedDeal, other: &MissedDeal) -> Ordering {
    let span = |deal: &MissedDeal| (deal.step, deal.first_round, Reverse(deal.last_round));
    other.smaller_gain().total_cmp(&one.smaller_gain()).then(span(one).cmp(&span(other)))
}
