//! Turning the goal of a deal into terms that an ordinary player might take.
//!
//! An ordinary player goes by printed prices, with a premium for a set. The expert goes by its
//! forecast, so for most deeds one of the two would pay more than the other asks. Lesser deeds
//! hardly bend the forecast, so each is judged alone by its part, and all that profit go in.

use super::forecast::Forecaster;
use super::goals::DealGoal;
use super::situation::Situation;
use crate::{Deeds, Money, Offer, PerSet, PlayerId, Set, Sets};

/// Below this, in typical deed prices, a part is not worth complicating a deal for.
const LEAST_PROFIT_ON_A_PART: f32 = 0.1;
/// Below this, in typical deed prices, a deal in lesser deeds alone is not worth a forecast.
const LEAST_PROFIT_WITHOUT_A_SET: f32 = 1.5;

/// The lesser deeds that are worth adding to any deal with one partner, by set.
pub(super) struct LesserDeeds {
    partner: PlayerId,
    to_give: Sets,
    to_take: Sets,
    /// People part with a deed more readily for one that adds to their own than for cash. This is
    /// the cheapest such part to give, if `to_give` has none.
    sweetener: Option<Set>,
    /// What it profits from giving its part of a set at the printed price, and from taking his.
    profits: PerSet<(f32, f32)>,
}

impl LesserDeeds {
    /// Leaves out the `completable` sets. With a shrewd partner, each part goes to whoever has
    /// more use for it, and the price is settled afterwards.
    pub(super) fn new(
        situation: Situation<'_>,
        forecaster: &Forecaster,
        partner: PlayerId,
        completable: Sets,
        is_shrewd: bool,
    ) -> Self {
        let Situation { view, me, values, tuning } = situation;
        let players = view.players_in().len() as f32;
        let rent_rounds = players * (tuning.horizon + situation.tail());
        // What the partner's gain costs the expert: the others pay for most of it.
        let envy = if is_shrewd { -1.0 } else { 1.0 / (players - 1.0) };
        let threshold = LEAST_PROFIT_ON_A_PART * values.typical_price;
        let mut extras = Self {
            partner,
            to_give: Sets::NONE,
            to_take: Sets::NONE,
            sweetener: None,
            profits: PerSet::filled((0.0, 0.0)),
        };
        let (mut least_sacrifice, mut is_sweet) = (f32::MAX, false);
        for set in
            view.board().sets() - completable - view.complete_sets(me) - view.complete_sets(partner)
        {
            let (mine, his) = (forecaster.held(me, set), forecaster.held(partner, set));
            if mine + his == 0 {
                continue;
            }
            // What that many are worth above their printed prices.
            let surplus = |held: u8| {
                let (facts, part) = (&values.sets[set], values.sets[set].part(held));
                let rent = if set == Set::Stations {
                    facts.rents[usize::from(held)]
                } else {
                    part.loose.rent
                };
                part.prospects + rent * rent_rounds - part.loans
            };
            let now = surplus(mine) - envy * surplus(his);
            let giving = -envy * surplus(mine + his) - now;
            let taking = surplus(mine + his) - now;
            extras.profits[set] = (giving, taking);
            let is_shared = mine > 0 && his > 0;
            let mut sacrifice = -giving;
            if taking > threshold && taking > giving {
                extras.to_take.insert(set);
                sacrifice += taking;
            } else if giving > threshold {
                extras.to_give.insert(set);
                is_sweet |= is_shared;
            }
            if is_shared && sacrifice < least_sacrifice {
                (least_sacrifice, extras.sweetener) = (sacrifice, Some(set));
            }
        }
        extras.sweetener.take_if(|_| is_sweet || is_shrewd);
        extras
    }
}

/// One side's part of a set, and what an ordinary player gives for it.
struct Part {
    deeds: Deeds,
    price: f32,
}

/// Terms being put together.
#[derive(Default)]
struct Draft {
    give: Deeds,
    take: Deeds,
    /// What an ordinary partner would want paying for them.
    going_price: f32,
    /// What the expert profits from the lesser deeds.
    profit: f32,
}

impl Draft {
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

impl Situation<'_> {
    /// The terms for `goal` at their going price, unless there is too little in them.
    pub(super) fn draft(
        self,
        forecaster: &Forecaster,
        extras: &LesserDeeds,
        DealGoal { wanted, offered }: DealGoal,
    ) -> Option<Offer> {
        let Self { view, me, tuning, values } = self;
        let partner = extras.partner;
        let part = |player: PlayerId, set: Set| {
            let deeds = values.sets[set].deeds & view.deeds(player);
            let printed = values.sets[set].price * f32::from(forecaster.held(player, set));
            Part { deeds, price: printed - self.view.cost_of_lifting(deeds).to_f64() as f32 }
        };
        let premium =
            |set: Set| values.sets[set].price * f32::from(values.sets[set].size) * tuning.premium;

        let (mut draft, mut to_take) = (Draft::default(), extras.to_take);
        if let Some(set) = wanted {
            draft.take(&part(partner, set), 0.0);
            // He counts half of what he gives a rival, as the others pay that rent too.
            draft.going_price += premium(set) / 2.0;
        }
        if let Some(set) = offered {
            draft.give(&part(me, set), 0.0);
            draft.going_price -= premium(set);
        } else if let Some(set) =
            extras.sweetener.filter(|_| wanted.is_some() || !to_take.is_empty())
        {
            to_take.remove(set);
            draft.give(&part(me, set), extras.profits[set].0);
        }

        let least = -view.cash(partner).to_f64() as f32 * tuning.drain;
        let to_spend = view.cash(me).to_f64() as f32
            + extras.to_give.iter().map(|set| part(me, set).price).sum::<f32>();
        for (set, part) in to_take.iter().map(|set| (set, part(partner, set))) {
            if draft.going_price + part.price <= to_spend {
                draft.take(&part, extras.profits[set].1);
            }
        }
        for (set, part) in extras.to_give.iter().map(|set| (set, part(me, set))) {
            if draft.going_price - part.price >= least {
                draft.give(&part, extras.profits[set].0);
            }
        }

        let is_slight = wanted.is_none()
            && offered.is_none()
            && draft.profit <= LEAST_PROFIT_WITHOUT_A_SET * values.typical_price;
        let offer = Offer::new(me, partner).giving(draft.give).taking(draft.take);
        (!is_slight).then(|| {
            offer.paying(
                Money::from_estimate(draft.going_price.max(least).into())
                    .min(self.cash_for(&offer)),
            )
        })
    }
}
