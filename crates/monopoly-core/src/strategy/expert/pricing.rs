//! Prices: the one to open with, and the answer to another player's.

use super::forecast::{Chances, Forecast, Forecaster, break_even};
use super::history::DealHistory;
use super::situation::{Situation, money};
use crate::{Action, Deeds, Money, Negotiation, Offer, PlayerId};

/// With at least this many counter-offers left, it has yet to make one in these talks.
const FIRST_WORD: u8 = 5;
/// A bad offer that spans more sets than this comes from a player who angles as the expert does.
const SETS_IN_A_PLAIN_DEAL: usize = 2;
/// A gain of fewer points of win chance than this is within the error of the forecast.
const LEAST_GAIN: f32 = 0.6;
/// A split is even enough while neither side gains more than this many times the other.
const MOST_UNEVEN: f32 = 2.0;

/// An offer to open with, and the points that it hopes to gain.
pub(super) struct Proposal {
    pub(super) offer: Offer,
    pub(super) gain: f32,
}

/// Everyone's chance of winning before any deal.
pub(super) struct Baseline {
    chances: Chances,
    /// A debtor who cannot pay has no chance, whatever the forecast says.
    doomed: Option<PlayerId>,
}

/// The position after the deeds and cards of a deal have moved, for any payment to be tried on.
pub(super) struct Appraisal {
    after: Forecast,
    me: Side,
    partner: Side,
}

#[derive(Clone, Copy)]
struct Side {
    player: PlayerId,
    chance_before: f32,
    /// What he gains apart from the deeds and the payment: jail cards, less mortgages and interest.
    extras: Money,
}

/// Points of win chance.
#[derive(Clone, Copy)]
pub(super) struct Gains {
    pub(super) mine: f32,
    pub(super) his: f32,
}

impl Gains {
    pub(super) fn joint(self) -> f32 {
        self.mine + self.his
    }
}

impl Appraisal {
    /// What each side gains if the expert pays `payment`.
    pub(super) fn gains(&self, payment: Money) -> Gains {
        let Self { me, partner, .. } = *self;
        let after = self.after.chances([
            (me.player, me.extras - payment),
            (partner.player, partner.extras + payment),
        ]);
        let gain = |side: Side| 100.0 * (after.of(side.player) - side.chance_before);
        Gains { mine: gain(me), his: gain(partner) }
    }
}

impl Situation<'_> {
    /// Brings `forecaster` up to date, and values it.
    pub(super) fn baseline(self, forecaster: &mut Forecaster) -> Baseline {
        let chances = forecaster.refresh(self).chances([(self.me, Money::ZERO); 2]);
        let hopeless =
            self.view.debt().filter(|bill| !self.view.can_raise(bill.debtor, bill.amount));
        Baseline { chances, doomed: hopeless.map(|bill| bill.debtor) }
    }

    /// Appraises the expert's own `offer`.
    pub(super) fn appraise(
        self,
        forecaster: &Forecaster,
        before: &Baseline,
        offer: &Offer,
    ) -> Appraisal {
        // Late in a game it would rather stay in jail, so a card is worth part of the fine.
        let card = self.view.settings().jail_fine.half();
        let cards = card * offer.take.jail_cards.into() - card * offer.give.jail_cards.into();
        let moved = cards + self.view.cost_of_lifting(offer.give.deeds)
            - self.view.cost_of_lifting(offer.take.deeds);
        let side = |player: PlayerId, moved: Money, received: Deeds| Side {
            player,
            chance_before: if before.doomed == Some(player) {
                0.0
            } else {
                before.chances.of(player)
            },
            extras: moved - self.view.transfer_fee(received),
        };
        Appraisal {
            after: forecaster.after_deal(self, offer),
            me: side(offer.from, moved, offer.take.deeds),
            partner: side(offer.to, -moved, offer.give.deeds),
        }
    }

    /// The cash that the maker of `offer` could put into it now.
    pub(super) fn cash_for(self, offer: &Offer) -> Money {
        self.view.cash(offer.from) - self.view.transfer_fee(offer.take.deeds)
    }

    /// For an ordinary partner: somewhat below the going price, which leaves room to haggle.
    pub(super) fn at_going_price(self, appraisal: &Appraisal, terms: &Offer) -> Proposal {
        let payment = terms.payment();
        let least = if terms.give.deeds.is_empty() {
            payment.half()
        } else {
            -self.cash_for(&terms.reversed())
        };
        let offer = terms.paying((payment - self.haggling_step()).max(least));
        Proposal { offer, gain: appraisal.gains(payment).mine }
    }

    /// After that many `raises`: the going price first, then a typical deed's price more each time,
    /// while it still gains.
    pub(super) fn raised(self, appraisal: &Appraisal, terms: &Offer, raises: u8) -> Option<Offer> {
        let payment = terms.payment() + money(self.values.typical_price) * raises.into();
        (appraisal.gains(payment).mine > self.tuning.margin).then(|| terms.paying(payment))
    }

    /// For a shrewd partner: the price at which both gain alike, if the cash is there.
    pub(super) fn even_split(self, appraisal: &Appraisal, terms: &Offer) -> Option<Proposal> {
        let edge = |gains: Gains| gains.mine - gains.his;
        let (payment, step) = (terms.payment(), self.haggling_step());
        let gains =
            Some(appraisal.gains(payment)).filter(|gains| gains.joint() > self.tuning.margin)?;
        let guess = if edge(gains) > 0.0 { payment + step } else { payment - step };
        let even =
            break_even((payment, edge(gains)), guess, |payment| edge(appraisal.gains(payment)))?;
        let even = even.min(self.cash_for(terms)).max(-self.cash_for(&terms.reversed()));
        let Gains { mine, his } = appraisal.gains(even);
        (mine < his * MOST_UNEVEN && his < mine * MOST_UNEVEN)
            .then(|| Proposal { offer: terms.paying(even), gain: mine })
    }

    fn haggling_step(self) -> Money {
        money(self.values.typical_price * self.tuning.opening) + Money::ONE
    }

    /// Takes what gives it its share of the gain. It names a price once, and then says yes or no.
    pub(super) fn answer(
        self,
        forecaster: &mut Forecaster,
        history: &mut DealHistory,
        talks: &Negotiation,
    ) -> Action {
        let Self { view, me, tuning, .. } = self;
        let (terms, step) = (talks.offer.reversed(), self.haggling_step());
        let baseline = self.baseline(forecaster);
        let appraisal = self.appraise(forecaster, &baseline, &terms);
        // Whoever picked the deal has had more chance to find an error in the forecast.
        let least_gain = if talks.opener == me { LEAST_GAIN } else { tuning.margin };
        let excess = |gains: Gains| gains.mine - least_gain.max(tuning.greed * gains.joint());
        let counter = |payment: Money| {
            let offer = terms.paying(payment.max(-self.cash_for(&talks.offer)));
            let is_better = offer.payment() < terms.payment() && view.check_offer(&offer).is_ok();
            is_better.then_some(Action::Counter(offer))
        };

        let (gains, may_counter) =
            (appraisal.gains(terms.payment()), talks.counters_left >= FIRST_WORD);
        let past = &mut history.partners[terms.to];
        past.haggles |= !talks.is_first_offer();
        if excess(gains) > 0.0 {
            // Asking for a little more costs nothing with a player who will name his price again.
            // To a person who has just come close to its own price, it would be going back on it.
            let is_rude = talks.opener == me && view.is_human(terms.to);
            let tries_for_more = may_counter && past.haggles && !past.is_shrewd() && !is_rude;
            return tries_for_more
                .then(|| counter(terms.payment() - step))
                .flatten()
                .unwrap_or(Action::Accept);
        }
        if talks.opener == me {
            past.note_hard_bargain();
            return Action::Decline;
        }
        if view.board().sets_of(terms.give.deeds | terms.take.deeds).len() > SETS_IN_A_PLAIN_DEAL {
            past.note_hard_bargain();
        }
        if !may_counter || gains.joint() < 0.0 {
            return Action::Decline;
        }
        let known = (terms.payment(), excess(gains));
        let price =
            break_even(known, terms.payment() - step, |payment| excess(appraisal.gains(payment)));
        let price =
            price.map(|price| (price - step.half().half()).max(-self.cash_for(&talks.offer)));
        price
            .filter(|&price| excess(appraisal.gains(price)) > 0.0)
            .and_then(counter)
            .unwrap_or(Action::Decline)
    }
}
