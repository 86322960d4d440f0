//! A guess at the price that one partner needs for a deal, improved by each of their answers.
//!
//! The price is a weighted sum of features, such as the printed prices and the sets completed. Each
//! weight has a mean and a variance, and an answer moves the least certain weights most.

use super::super::manners::book_value;
use super::arithmetic::exp;
use super::drafting::PricedDeal;
use super::pricing::Scales;
use super::yields::Yields;
use crate::{Deeds, Offer, PlayerId, Set, Sets, View};

pub(super) const TRAITS: usize = 7;
/// Makes the logistic curve nearly the normal one.
const STEEPNESS: f32 = 1.7;
/// A named price is taken as no further from the guess than this many deviations.
const MOST_SURPRISE: f32 = 2.0;
/// The error that no weights can remove, as a share of the size of the deal.
const NOISE: f32 = 0.12;
/// Terms are not valued if even all of master's cash has less than this chance of being accepted.
const LEAST_CHANCE: f32 = 0.05;
/// How many deviations below the guess an offer goes. A refusal costs nothing, and teaches.
const BOLDNESS: f32 = 0.7;

#[derive(Clone, Copy)]
pub(super) struct PriceModel {
    pub(super) means: [f32; TRAITS],
    pub(super) variances: [f32; TRAITS],
}

/// The price guessed for some terms, in mean deed prices.
pub(super) struct Guess {
    traits: [f32; TRAITS],
    pub(super) mean: f32,
    pub(super) deviation: f32,
}

impl Default for PriceModel {
    /// An ordinary player sells a little over the printed price and buys a little under it, pays a
    /// premium for a set, and would rather swap than sell.
    fn default() -> Self {
        Self {
            means: [1.1, -0.8, 0.6, -1.4, 0.4, 0.6, 0.2],
            variances: [0.06, 0.03, 0.2, 0.25, 0.5, 0.8, 0.2],
        }
    }
}

/// The printed price of each colour that `deeds` would complete for `receiver`.
fn completed(view: View<'_>, yields: &Yields, receiver: PlayerId, deeds: Deeds) -> f32 {
    let after = view.deeds(receiver) | deeds;
    let sets =
        (view.board().sets_of(deeds) & Sets::COLOURS).iter().map(|set| view.board().deeds_in(set));
    sets.filter(|&set| after.contains_all(set))
        .flatten()
        .fold(0.0, |sum, street| sum + yields.deeds[street].price)
}

impl PriceModel {
    /// What the partner in `terms` needs to be paid for them.
    pub(super) fn guess(&self, view: View<'_>, yields: &Yields, terms: &Offer) -> Guess {
        let (board, give, take) = (view.board(), terms.give.deeds, terms.take.deeds);
        let book = |deeds| yields.in_units(book_value(view, deeds));
        let (sold, bought) = (book(take), book(give));
        let (my_sets, their_sets) =
            (completed(view, yields, terms.from, take), completed(view, yields, terms.to, give));
        let is_a_sale = !board.sets_of(give).overlaps(view.sets_held(terms.to));
        let traits = [
            sold,
            bought,
            my_sets,
            their_sets,
            if is_a_sale { sold } else { 0.0 },
            if their_sets > 0.0 { 0.0 } else { my_sets },
            book(take & board.deeds_in(Set::Stations)),
        ];
        let noise = NOISE * (2.0 + sold + bought + 2.0 * (my_sets + their_sets));
        let (mut mean, mut variance) = (0.0, noise * noise);
        for (index, size) in traits.iter().enumerate() {
            mean += self.means[index] * size;
            variance += self.variances[index] * size * size;
        }
        Guess { traits, mean, deviation: variance.sqrt() }
    }

    /// The `terms` at a little under the guessed price. Their merit is master's gain, reduced if
    /// the partner is more likely to refuse than to accept.
    pub(super) fn bold_draft(&self, scales: &mut Scales<'_>, terms: &Offer) -> Option<PricedDeal> {
        let yields = scales.judge.yields;
        let guess = self.guess(scales.view, yields, terms);
        if guess.chance_of_taking(yields.in_units(scales.view.cash(terms.from))) < LEAST_CHANCE {
            return None;
        }
        let mut trial = scales.trial(terms)?;
        let payment = trial.nearest(yields.money(guess.mean - guess.deviation * BOLDNESS));
        let (gains, chance) =
            (trial.gains(payment), guess.chance_of_taking(yields.in_units(payment)));
        Some(PricedDeal {
            offer: terms.paying(payment),
            gains,
            merit: gains.mine * (2.0 * chance).min(1.0),
        })
    }

    /// Learns that the partner would take `payment`, or would not.
    pub(super) fn note_answer(&mut self, guess: &Guess, payment: f32, is_enough: bool) {
        let chance = guess.chance_of_taking(payment);
        let surprise = STEEPNESS * (chance - f32::from(is_enough));
        self.learn(guess, surprise, chance * (1.0 - chance));
    }

    /// Learns that the partner asked for `payment`.
    pub(super) fn note_price(&mut self, guess: &Guess, payment: f32) {
        let surprise = (payment - guess.mean) / guess.deviation;
        self.learn(guess, surprise.clamp(-MOST_SURPRISE, MOST_SURPRISE), 0.5);
    }

    fn learn(&mut self, guess: &Guess, surprise: f32, certainty: f32) {
        for (index, size) in guess.traits.iter().enumerate() {
            let pull = self.variances[index] * size / guess.deviation;
            self.means[index] += pull * surprise;
            self.variances[index] *= 1.0 - certainty * pull * size / guess.deviation;
        }
    }
}

impl Guess {
    pub(super) fn chance_of_taking(&self, payment: f32) -> f32 {
        let excess = STEEPNESS * (payment - self.mean) / self.deviation;
        let odds = exp(-excess.abs());
        (if excess > 0.0 { 1.0 } else { odds }) / (1.0 + odds)
    }
}
