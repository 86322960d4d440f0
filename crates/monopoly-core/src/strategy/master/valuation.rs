//! The network's judgement, for anyone to use: win chances, and the deals worth making.

use std::ops::RangeInclusive;

use super::super::haggling::furthest;
use super::Network;
use super::drafting::{PricedDeal, Search, Shortlist};
use super::gains::LEAST_GAIN;
use super::parcels::Breadth;
use super::pricing::Scales;
use super::weights::Chances;
use crate::{IllegalAction, Money, Offer, PerPlayer, PlayerId, Players, Throw, View};

const THOROUGH: Search = Search {
    breadth: Breadth::Everything,
    drafts_to_improve: Shortlist::LENGTH,
    least_merit: 0.0,
    most_deeds_a_side: usize::MAX,
};

/// A deal that suits both sides, from [`Network::deals`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FairDeal {
    /// The deal, at the price that splits its gain most evenly.
    pub offer: Offer,
    /// What it adds to the proposer's chance of winning, from 0 to 1.
    pub gain: f64,
    /// What it adds to the partner's.
    pub partners_gain: f64,
    /// The [payments](Offer::payment) that are legal, and at which both sides gain.
    pub payments: RangeInclusive<Money>,
}

impl Network {
    /// Everyone's chance of winning, if all play on as well as `master`. The chances sum to 1, a
    /// bankrupt has none, and the winner of a finished game has it all.
    ///
    /// It answers at any point of any game. A debt counts as met in the plain way, a deed on offer
    /// as bought if that pays, a deed at auction as sold to the leader, and a deal on the table as
    /// refused.
    ///
    /// ```
    /// use monopoly_core::{Entrant, Match, Network, Ruleset};
    ///
    /// let mut game = Match::new(&Ruleset::uk().into(), &Entrant::list("dos,dos,dos")?, 7)?;
    /// game.play_rounds(20, &mut ())?;
    /// let chances = Network::shipped().win_chances(game.view());
    /// for player in game.view().players() {
    ///     println!("{player}: {:.0}%", 100.0 * chances[player]);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn win_chances(&self, view: View<'_>) -> PerPlayer<f64> {
        normalised(&self.fitted_to(view.ruleset()).judge(Players::NONE).chances(view))
    }

    /// [`Network::win_chances`] once the deal in `offer` is made, whoever is on turn.
    ///
    /// # Errors
    /// What [`View::check_offer`] refuses the deal with.
    pub fn win_chances_after(
        &self,
        view: View<'_>,
        offer: &Offer,
    ) -> Result<PerPlayer<f64>, IllegalAction> {
        Ok(self.win_chances(view.after_deal(offer)?.view()))
    }

    /// [`Network::win_chances_after`] for each of `offers`, in less time than asking one by one.
    /// The two can differ by a fraction of a point if the bank takes interest on a deal.
    pub fn win_chances_after_each(
        &self,
        view: View<'_>,
        offers: &[Offer],
    ) -> Vec<Result<PerPlayer<f64>, IllegalAction>> {
        // The quick way settles no purchase or bill that is under way.
        if view.is_landing_unsettled() || view.auction().is_some() || view.outcome().is_some() {
            return offers.iter().map(|offer| self.win_chances_after(view, offer)).collect();
        }
        let fitted = self.fitted_to(view.ruleset());
        let mut scales = Scales::new(fitted.judge(Players::NONE), view);
        let after = |offer: &Offer| {
            view.check_offer(offer)?;
            match scales.trial(offer) {
                Some(mut trial) => Ok(normalised(&trial.chances(offer.payment()))),
                None => self.win_chances_after(view, offer),
            }
        };
        offers.iter().map(after).collect()
    }

    /// How much better `throw` is for each player than the mean throw, in chance of winning, when
    /// `view` waits for that throw. Over all the throws it averages zero, so taking it from a
    /// game's result removes much of the noise and adds no bias.
    ///
    /// Only landing on a deed for sale or on a rival's buildings counts as luck. With the Speed Die
    /// or any but two dice, and when no throw is awaited, it is zero.
    pub fn luck_of(&self, view: View<'_>, throw: Throw) -> PerPlayer<f64> {
        let luck = self.fitted_to(view.ruleset()).judge(Players::NONE).luck_of(view, throw);
        PerPlayer::from_fn(|player| luck[player].into())
    }

    /// The deals that `player` could make with each partner, whoever is on turn, by which both
    /// gain at least a point. Those in which the smaller gain is largest come first.
    pub fn deals(&self, view: View<'_>, player: PlayerId) -> Vec<FairDeal> {
        if view.outcome().is_some() || !view.is_in(player) {
            return Vec::new();
        }
        let fitted = self.fitted_to(view.ruleset());
        let (mut scales, mut deals) = (Scales::new(fitted.judge(Players::NONE), view), Vec::new());
        for partner in view.opponents(player) {
            let sides = (player, partner);
            let best = THOROUGH
                .run(&mut scales, sides, &mut |scales, terms| scales.even_draft(terms, 0.0));
            // Variations of one deal may fill the list above, so plain swaps are searched
            // separately.
            let swaps = scales.even_swaps(sides, 0.0);
            let is_new =
                |it: &&PricedDeal| !best.iter().any(|old| old.offer.has_the_deeds_of(&it.offer));
            let drafts = best.iter().chain(swaps.iter().filter(is_new));
            deals.extend(drafts.filter_map(|draft| self.price_deal(view, &draft.offer)));
        }
        let smaller = |deal: &FairDeal| deal.gain.min(deal.partners_gain);
        deals.retain(|deal| smaller(deal) >= LEAST_GAIN.into());
        deals.sort_by(|one, other| smaller(other).total_cmp(&smaller(one)));
        deals
    }

    /// The deeds and cards of `terms` at an even price, or `None` if no price is found that is
    /// legal and suits both sides. The search starts from the cash in `terms`.
    pub fn price_deal(&self, view: View<'_>, terms: &Offer) -> Option<FairDeal> {
        let fitted = self.fitted_to(view.ruleset());
        let mut scales = Scales::exact(fitted.judge(Players::NONE), view);
        let mut trial = scales.trial(terms)?;
        let start = trial.nearest(terms.payment());
        let start = (start, trial.gains(start));
        let nearly = trial.even_split(start, f32::MIN);
        let (payment, gains) = trial.even_split(nearly, f32::MIN);
        if gains.mine.min(gains.theirs) <= 0.0 {
            return None;
        }
        let [least, most] = [*trial.payments.start(), *trial.payments.end()].map(|limit| {
            furthest((payment, limit), Money::ONE, |payment| {
                let gains = trial.gains(payment);
                gains.mine.min(gains.theirs) > 0.0
            })
        });
        let (gain, partners_gain) = (gains.mine.into(), gains.theirs.into());
        Some(FairDeal { offer: terms.paying(payment), gain, partners_gain, payments: least..=most })
    }
}

fn normalised(chances: &Chances) -> PerPlayer<f64> {
    let total: f64 = chances.iter().map(|(_, &chance)| f64::from(chance)).sum();
    PerPlayer::from_fn(|player| f64::from(chances[player]) / total)
}
