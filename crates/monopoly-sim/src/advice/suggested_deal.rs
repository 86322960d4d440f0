//! A deal that play-outs have confirmed, and what it does for each side.

use std::ops::RangeInclusive;

use monopoly_core::{Money, Offer};

use super::deals::sets_completed;
use super::field::Field;
use super::look_ahead::LookAhead;
use super::price_range::suiting_both;
use super::pricing::Split;
use super::tally::Tally;
use crate::Interval;

/// A deal that the adviser found, with what it does for each side.
#[derive(Clone, Debug, PartialEq)]
pub struct SuggestedDeal {
    offer: Offer,
    payments: Option<RangeInclusive<Money>>,
    gains: [Interval; 2],
    gains_over_declining: [Interval; 2],
}

impl SuggestedDeal {
    /// The deal of the candidate with that `script`, if the play-outs confirm what the network
    /// expected. A real computer need only accept it. Unless the real partners are known,
    /// the strategy's own deal needs no confirming.
    ///
    /// A deal that completes a set need only harm neither side: the strategies may make it a turn
    /// later in the play-outs without it, and then it shows no gain.
    pub(super) fn checked(
        ahead: &LookAhead<'_>,
        field: &Field<'_>,
        script: usize,
        tally: &Tally,
    ) -> Option<Self> {
        let (view, candidate) = (ahead.view(), &field.candidates[script]);
        let offer = candidate.proposal.as_ref()?.offer;
        let declining = field.declining[offer.to];
        let gains = |script, other| [offer.from, offer.to].map(|it| tally.gain(it, script, other));
        let gains_over_declining @ [gain, partners_gain] = gains(script, declining);
        let suits_me = match sets_completed(view, &offer).is_empty() {
            true => tally.is_clearly_better(offer.from, script, declining),
            false => gain.high() > 0.0,
        };
        let suits_partner = partners_gain.high() > 0.0;
        let holds = match ahead.partners.map(|it| it.computer_for(offer.to).is_some()) {
            Some(is_a_computer) => suits_me && (is_a_computer || suits_partner),
            None => candidate.is_own || (suits_me && suits_partner),
        };
        let played = field.probes_of(script).chain([(offer.payment(), script)]);
        let played = played.map(|(price, script)| {
            let [maker, partner] = gains(script, declining).map(Interval::estimate);
            (price, Split { maker, partner })
        });
        holds.then(|| Self {
            offer,
            payments: suiting_both(view, &offer, played.collect()),
            gains: gains(script, field.no_deal),
            gains_over_declining,
        })
    }

    /// The terms, as the advised player would put them. The price gives that player a little over
    /// half of the gain, or less if only then does the partner accept.
    pub fn offer(&self) -> &Offer {
        &self.offer
    }

    /// The least and the most that the advised player could pay, with both sides better off than if
    /// they [declined](crate::DealVerdict::declined). As in [`Offer::payment`], a negative amount is
    /// received. There may be no such price, if a computer takes a deal that is not good for it.
    pub fn payments(&self) -> Option<RangeInclusive<Money>> {
        self.payments.clone()
    }

    /// What the deal adds to the advised player's win chance, as
    /// [`Adviser::judge`](crate::Adviser::judge) measures it.
    pub fn gain(&self) -> Interval {
        self.gains[0]
    }

    /// What the deal adds to the partner's win chance.
    pub fn partners_gain(&self) -> Interval {
        self.gains[1]
    }

    /// The advised player's [gain over declining](crate::DealVerdict::gain_over_declining), and the
    /// partner's.
    pub fn gains_over_declining(&self) -> [Interval; 2] {
        self.gains_over_declining
    }

    pub(super) fn helps_both(&self) -> bool {
        self.gains_over_declining.iter().all(|gain| gain.estimate() > 0.0)
    }
}
