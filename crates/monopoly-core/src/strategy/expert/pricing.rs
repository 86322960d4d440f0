//! What a deal does to the chances of winning, and so what price to open with.

use super::forecast::{ByPlayer, Forecast, break_even};
use super::forecaster::Forecaster;
use super::situation::{Situation, money};
use crate::strategy::haggling::{furthest, objection_over_a_set};
use crate::strategy::manners::{Manners, is_compact, is_plausible, sensible_payment};
use crate::{Deeds, Money, Offer, PlayerId};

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
pub(super) struct Gains {
    pub(super) mine: f32,
    pub(super) theirs: f32,
}

impl Gains {
    pub(super) fn joint(self) -> f32 {
        self.mine + self.theirs
    }
}

impl Appraisal<'_> {
    /// What each side gains if the expert pays `payment`.
    #[inline(never)]
    pub(super) fn gains(&self, payment: Money) -> Gains {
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

    /// For an ordinary partner: somewhat below the going price, which leaves room to haggle, but
    /// not so far below as to be absurd.
    pub(super) fn at_going_price(
        &self,
        appraisal: &Appraisal<'_>,
        terms: &Offer,
    ) -> Option<Opening> {
        let is_plausible = |payment| is_plausible(self.view, &terms.paying(payment));
        let (going, gain) = (terms.payment(), appraisal.gains(terms.payment()).mine);
        (gain > self.tuning().margin && is_plausible(going)).then(|| {
            let least = (going - self.haggling_step()).max(-self.cash_for(&terms.reversed()));
            let step = self.haggling_step().half().half().half();
            Opening { payment: furthest((going, least), step, is_plausible), gain }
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
        let (payment, margin) = (terms.payment(), self.margin(self.tuning().margin));
        let gains = Some(appraisal.gains(payment)).filter(|gains| gains.joint() > margin)?;
        let step = self.haggling_step();
        let guess = if edge(gains) > 0.0 { payment + step } else { payment - step };
        let even =
            break_even((payment, edge(gains)), guess, |payment| edge(appraisal.gains(payment)))?;
        let even = even.min(self.cash_for(terms)).max(-self.cash_for(&terms.reversed()));
        let Gains { mine, theirs } = appraisal.gains(even);
        let is_even = mine < theirs * MOST_UNEVEN && theirs < mine * MOST_UNEVEN;
        // A set can be worth many times its price, so an even price for one is never absurd.
        let sells_a_set = objection_over_a_set(self.view, terms).is_some() && is_compact(terms);
        (mine > margin && is_even && (sells_a_set || is_plausible(self.view, &terms.paying(even))))
            .then_some(Opening { payment: even, gain: mine })
    }

    pub(super) fn haggling_step(&self) -> Money {
        money(self.values.typical_price * self.tuning().opening) + Money::ONE
    }
}
