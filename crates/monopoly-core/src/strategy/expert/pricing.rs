//! What a deal does to the chances of winning, and so what price to open with or to accept.

use super::forecast::{ByPlayer, Forecast, break_even};
use super::forecaster::Forecaster;
use super::history::DealHistory;
use super::situation::{Situation, money};
use crate::strategy::manners::{Manners, sensible_payment};
use crate::{Action, Deeds, Money, Negotiation, Offer, PlayerId};

/// While this many counter-offers are left, the expert has not yet made one in these talks.
const COUNTERS_LEFT_AT_ITS_FIRST_ANSWER: u8 = Negotiation::MAX_COUNTERS - 1;
/// A bad offer that spans more sets than this marks its maker as shrewd.
const SETS_IN_A_PLAIN_DEAL: usize = 2;
/// A gain of fewer points of win chance than this is within the error of the forecast.
const LEAST_GAIN: f32 = 0.6;
/// A split is even enough while neither side gains more than this many times the other.
const MOST_UNEVEN: f32 = 2.0;

/// The payment to open with, and the points of win chance that the expert hopes to gain.
pub(super) struct Opening {
    pub(super) payment: Money,
    pub(super) gain: f32,
}

/// The position after the deeds and cards of a deal have moved, for any payment to be tried on.
pub(super) struct Appraisal<'a> {
    after: Forecast<'a>,
    me: Side,
    partner: Side,
}

#[derive(Clone, Copy)]
struct Side {
    player: PlayerId,
    chance_before: f32,
    /// What this side gains apart from the deeds and the payment: jail cards, less mortgages and
    /// interest.
    extras: Money,
}

/// The points of win chance that the expert and its partner gain.
#[derive(Clone, Copy)]
struct Gains {
    mine: f32,
    theirs: f32,
}

impl Gains {
    fn joint(self) -> f32 {
        self.mine + self.theirs
    }
}

impl Appraisal<'_> {
    /// What each side gains if the expert pays `payment`.
    #[inline(never)]
    fn gains(&self, payment: Money) -> Gains {
        let Self { me, partner, .. } = self;
        let after = self.after.chances([
            (me.player, me.extras - payment),
            (partner.player, partner.extras + payment),
        ]);
        let gain = |side: &Side| 100.0 * (after.of(side.player) - side.chance_before);
        Gains { mine: gain(me), theirs: gain(partner) }
    }
}

impl Situation<'_> {
    /// Brings the `forecaster` up to date, and gives everyone's chance of winning with no deal.
    pub(super) fn chances_now(&self, forecaster: &mut Forecaster) -> ByPlayer {
        forecaster.refresh(self);
        let mut chances = forecaster.chances();
        if let Some(bill) = self.view.debt()
            && !self.view.can_raise(bill.debtor, bill.amount)
        {
            // A debtor who cannot pay has no chance, whatever the forecast says.
            chances.set(bill.debtor, 0.0);
        }
        chances
    }

    /// Appraises the expert's own `offer`, against the chances `before` it.
    #[inline(always)]
    pub(super) fn appraise<'a>(
        &self,
        forecaster: &'a mut Forecaster,
        before: &ByPlayer,
        offer: &Offer,
    ) -> Appraisal<'a> {
        let (Self { view, values, .. }, Offer { from, to, give, take, .. }) = (*self, offer);
        // Late in a game the expert would rather stay in jail, so a card is worth half the fine.
        let card = view.settings().jail_fine.half();
        let cards = card * take.jail_cards.into() - card * give.jail_cards.into();
        let moved = cards + view.cost_of_lifting(give.deeds) - view.cost_of_lifting(take.deeds);
        let side = |player: PlayerId, moved: Money, received: Deeds| Side {
            player,
            chance_before: before.of(player),
            extras: moved - view.transfer_fee(received),
        };
        let kept = self.worth_of_keeping(offer);
        let (me, partner) = (side(*from, moved - kept, take.deeds), side(*to, -moved, give.deeds));
        Appraisal { after: forecaster.after_deal(values, offer), me, partner }
    }

    /// For an ordinary partner: somewhat below the going price, which leaves room to haggle.
    pub(super) fn at_going_price(
        &self,
        appraisal: &Appraisal<'_>,
        terms: &Offer,
    ) -> Option<Opening> {
        let gain = appraisal.gains(terms.payment()).mine;
        (gain > self.tuning().margin).then(|| {
            let least = if terms.give.deeds.is_empty() {
                terms.payment().half()
            } else {
                -self.cash_for(&terms.reversed())
            };
            Opening { payment: (terms.payment() - self.haggling_step()).max(least), gain }
        })
    }

    /// For a person: the going price, or more if a sensible player would want more.
    #[cold]
    pub(super) fn for_a_person(
        &self,
        appraisal: &Appraisal<'_>,
        terms: &Offer,
        manners: &Manners,
    ) -> Option<Opening> {
        let payment = terms.payment().max(sensible_payment(self.view, terms));
        let gain = appraisal.gains(payment).mine;
        let is_fit =
            payment <= self.cash_for(terms) && manners.allow(self.view, &terms.paying(payment));
        (is_fit && gain > self.tuning().margin).then_some(Opening { payment, gain })
    }

    /// The offer after that many `raises`, if the expert still gains by it. The first raise is to
    /// the going price, and each later one adds a typical deed's price.
    pub(super) fn raised(
        &self,
        appraisal: &Appraisal<'_>,
        terms: &Offer,
        raises: u8,
    ) -> Option<Offer> {
        let payment = terms.payment() + money(self.values.typical_price) * raises.into();
        (appraisal.gains(payment).mine > self.tuning().margin).then(|| terms.paying(payment))
    }

    /// For a shrewd partner: the price at which both gain alike, if the cash is there.
    pub(super) fn even_split(&self, appraisal: &Appraisal<'_>, terms: &Offer) -> Option<Opening> {
        let edge = |gains: Gains| gains.mine - gains.theirs;
        let (payment, margin) = (terms.payment(), self.tuning().margin);
        let gains = Some(appraisal.gains(payment)).filter(|gains| gains.joint() > margin)?;
        let step = self.haggling_step();
        let guess = if edge(gains) > 0.0 { payment + step } else { payment - step };
        let even =
            break_even((payment, edge(gains)), guess, |payment| edge(appraisal.gains(payment)))?;
        let even = even.min(self.cash_for(terms)).max(-self.cash_for(&terms.reversed()));
        let Gains { mine, theirs } = appraisal.gains(even);
        (mine > margin && mine < theirs * MOST_UNEVEN && theirs < mine * MOST_UNEVEN)
            .then_some(Opening { payment: even, gain: mine })
    }

    fn haggling_step(&self) -> Money {
        money(self.values.typical_price * self.tuning().opening) + Money::ONE
    }

    /// Accepts an offer that gives the expert its share of the gain. Otherwise it names its own
    /// price once, and after that only says yes or no.
    pub(super) fn answer(
        &self,
        forecaster: &mut Forecaster,
        history: &mut DealHistory,
        talks: &Negotiation,
    ) -> Action {
        let (Self { view, me, .. }, tuning) = (*self, self.tuning());
        let (before, terms) = (self.chances_now(forecaster), talks.offer.reversed());
        let appraisal = self.appraise(forecaster, &before, &terms);
        // A deal that another player picked is more likely to exploit an error in the forecast.
        let least_gain = if talks.opener == me { LEAST_GAIN } else { tuning.margin };
        let excess = |gains: Gains| gains.mine - least_gain.max(tuning.greed * gains.joint());
        let counter = |payment: Money| {
            let offer = terms.paying(payment.max(-self.cash_for(&talks.offer)));
            let is_better = offer.payment() < terms.payment() && view.check_offer(&offer).is_ok();
            is_better.then_some(Action::Counter(offer))
        };

        let gains = appraisal.gains(terms.payment());
        let may_counter = talks.counters_left >= COUNTERS_LEFT_AT_ITS_FIRST_ANSWER;
        let partner = &mut history.partners[terms.to];
        partner.haggles |= !talks.is_first_offer();
        if excess(gains) > 0.0 {
            // Asking for a little more is safe with a partner who counters instead of walking away.
            // But a person who has just come close to the expert's own price would find it rude.
            let is_rude = talks.opener == me && view.is_human(terms.to);
            let tries_for_more = may_counter && partner.haggles && !partner.is_shrewd() && !is_rude;
            return tries_for_more
                .then(|| counter(terms.payment() - self.haggling_step()))
                .flatten()
                .unwrap_or(Action::Accept);
        }
        if talks.opener == me {
            partner.note_hard_bargain();
            return Action::Decline;
        }
        if view.board().sets_of(terms.give.deeds | terms.take.deeds).len() > SETS_IN_A_PLAIN_DEAL {
            partner.note_hard_bargain();
        }
        if !may_counter || gains.joint() < 0.0 {
            return Action::Decline;
        }
        let (known, step) = ((terms.payment(), excess(gains)), self.haggling_step());
        break_even(known, terms.payment() - step, |payment| excess(appraisal.gains(payment)))
            .map(|price| (price - step.half().half()).max(-self.cash_for(&talks.offer)))
            .filter(|&price| price < terms.payment() && excess(appraisal.gains(price)) > 0.0)
            .and_then(counter)
            .unwrap_or(Action::Decline)
    }
}
