//! Turning the goal of a deal into terms that an ordinary player might take.
//!
//! An ordinary player goes by printed prices, with a premium for a set. The expert goes by its
//! forecast, so for most deeds one of the two would pay more than the other asks. The terms take
//! in a few such deeds, if the two can pay for them.

use super::counts::Counts;
use super::forecaster::Forecaster;
use super::goals::DealGoal;
use super::lesser_deeds::{LesserDeeds, Moves};
use super::situation::{Situation, estimate, money};
use crate::strategy::manners::MOST_DEEDS_A_SIDE_FOR_A_COMPUTER;
use crate::{Deeds, Money, Offer, PlayerId, Set, Sets};

/// A deal in lesser deeds alone is not worth a forecast if it profits less than this, in typical
/// deed prices.
const LEAST_PROFIT_WITHOUT_A_SET: f32 = 1.5;

/// Drafts deals with one partner.
pub(super) struct Drafter<'a> {
    situation: &'a Situation<'a>,
    me: (PlayerId, Counts),
    partner: (PlayerId, Counts),
    is_shrewd: bool,
    lesser: LesserDeeds<'a>,
}

/// The deeds that one side has of a set, and what an ordinary player would pay for them.
struct Part {
    deeds: Deeds,
    price: f32,
}

impl Part {
    /// Whether a side that has those `deeds` in a deal has room for this part too.
    fn fits_beside(&self, deeds: Deeds) -> bool {
        (deeds | self.deeds).len() <= MOST_DEEDS_A_SIDE_FOR_A_COMPUTER
    }
}

/// The deeds of a deal as they are gathered, with their running price.
#[derive(Default)]
struct Basket {
    give: Deeds,
    take: Deeds,
    /// What an ordinary partner would want to be paid for these terms.
    going_price: f32,
    /// What the expert profits from the lesser deeds.
    profit: f32,
}

impl Basket {
    fn give(&mut self, part: &Part, profit: f32) {
        self.give |= part.deeds;
        self.going_price -= part.price;
        self.profit += profit;
    }

    fn take(&mut self, part: &Part, profit: f32) {
        self.take |= part.deeds;
        self.going_price += part.price;
        self.profit += profit;
    }
}

impl<'a> Drafter<'a> {
    #[inline]
    pub(super) fn new(
        situation: &'a Situation<'a>,
        forecaster: &mut Forecaster,
        partner: PlayerId,
        is_shrewd: bool,
    ) -> Self {
        let Situation { view, me, values } = *situation;
        let (mine, theirs) =
            (forecaster.counts(situation, me), forecaster.counts(situation, partner));
        let lesser = values.lesser_deeds(view.players_in().len(), is_shrewd).between(mine, theirs);
        Self { situation, me: (me, mine), partner: (partner, theirs), is_shrewd, lesser }
    }

    /// The terms for `goal` at their going price, unless there is too little in them.
    #[inline(never)]
    pub(super) fn draft(&self, DealGoal { wanted, offered }: DealGoal) -> Option<Offer> {
        let (&Self { situation, me, partner, .. }, lesser) = (self, &self.lesser);
        let (Situation { view, values, .. }, tuning) = (*situation, situation.tuning());
        let Moves { mut to_give, mut to_take, most_profit, .. } = lesser.moves;
        let is_too_little = |profit: f32| {
            wanted.is_none()
                && offered.is_none()
                && profit <= LEAST_PROFIT_WITHOUT_A_SET * values.typical_price
        };
        if is_too_little(most_profit) {
            return None;
        }
        let premium =
            |set: Set| values.sets[set].price * values.sets[set].size as f32 * tuning.premium;

        let mut draft = Basket::default();
        if let Some(set) = wanted {
            draft.take(&self.part(partner, set), 0.0);
            // The partner asks only half the premium, as the other players will pay that rent too.
            draft.going_price += premium(set) / 2.0;
        }
        let is_plain = view.is_human(partner.0) || situation.is_deadlocked();
        if let Some(set) = offered {
            draft.give(&self.part(me, set), 0.0);
            draft.going_price -= premium(set);
        } else if !self.is_shrewd
            && !is_plain
            && (wanted.is_some() || !to_take.is_empty())
            && let Some(set) = lesser.sweetener()
        {
            to_take.remove(set);
            draft.give(&self.part(me, set), lesser.profits(set).giving);
        }

        if is_plain {
            // A person is offered the sets alone, and so is anyone in a deadlock.
            (to_give, to_take) = (Sets::NONE, Sets::NONE);
        }
        if !to_take.is_empty() {
            let sales: f32 = to_give.iter().map(|set| self.part(me, set).price).sum();
            let to_spend = estimate(view.cash(me.0)) + sales;
            for (set, part) in to_take.iter().map(|set| (set, self.part(partner, set))) {
                if draft.going_price + part.price <= to_spend && part.fits_beside(draft.take) {
                    draft.take(&part, lesser.profits(set).taking);
                }
            }
        }
        let least = -estimate(view.cash(partner.0)) * tuning.drain;
        for (set, part) in to_give.iter().map(|set| (set, self.part(me, set))) {
            if draft.going_price - part.price >= least && part.fits_beside(draft.give) {
                draft.give(&part, lesser.profits(set).giving);
            }
        }
        if is_too_little(draft.profit) {
            return None;
        }
        let offer = Offer::new(me.0, partner.0).giving(draft.give).taking(draft.take);
        Some(offer.paying(money(draft.going_price.max(least)).min(situation.cash_for(&offer))))
    }

    #[inline(always)]
    fn part(&self, (player, counts): (PlayerId, Counts), set: Set) -> Part {
        let Situation { view, values, .. } = *self.situation;
        let deeds = values.sets[set].deeds & view.deeds(player);
        let printed = values.sets[set].price * counts.of(set) as f32;
        Part { deeds, price: printed - estimate(view.cost_of_lifting(deeds)) }
    }
}

impl Situation<'_> {
    /// The cash that the proposer of `offer` could put into it now.
    #[inline]
    pub(super) fn cash_for(&self, offer: &Offer) -> Money {
        self.view.cash(offer.from) - self.view.transfer_fee(offer.take.deeds)
    }
}
