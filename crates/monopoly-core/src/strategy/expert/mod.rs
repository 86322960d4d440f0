//! A strong built-in player. It sees only what any [`Strategy`] sees, and plays any board.
//!
//! [`BoardValues`] holds what each set costs and earns, from the exact odds. A
//! [`Forecast`](forecast::Forecast) turns a position into everyone's chance of winning. Buying,
//! bidding and dealing compare two forecasts. Building, raising money and leaving jail weigh the
//! same rents over the next round alone. `docs/expert.md` explains it for users.
//!
//! A deal goes from `goals` (what it is for) through `drafting` (its deeds) and `pricing` (its
//! cash) to `proposing` (which one to ask for), and `history` keeps how it went. `answering`
//! meets other players' offers, and `deadlock` says when to settle for less.
//!
//! How it plays:
//!
//! - Buying: it compares getting the deed with its likeliest rival getting it. If nobody else can
//!   pay the price it waits for the auction, unless the least bid is no cheaper.
//! - Building: where its money adds most rent, mortgaging deeds that earn less. It holds back if
//!   the risk of a forced sale outweighs this round's rent, and keeps houses that would earn a
//!   rival more than the hotel earns it. For a scarce building it bids the cost, plus the rent
//!   added on one visit from each opponent.
//! - Raising money: loose deeds, then bare sets, then buildings. It opens no deals while in debt,
//!   since they gain it nothing measurable.
//! - Opening a deal: it tries each set that it and a partner could complete, with up to four deeds
//!   a side. It opens low, but returns at least four fifths of the printed worth that it asks for.
//!   It raises up to three times for a bot that only says yes or no, and offers a hard bargainer an
//!   even split. It makes a computer no offer that an expert would refuse at any price, until it has
//!   seen one blunder and no person plays.
//! - Near an early end: the forecast looks less far ahead, and counts deeds at their printed price.
//! - Resting: it waits for the cash for its next building, or for the salary that it expects before
//!   its next look at deals. So it can be late to see a new deed to mortgage, or that a rival has
//!   sold the houses that it was keeping cash for.

mod answering;
mod board_values;
mod building;
mod buying;
mod counts;
mod deadlock;
mod drafting;
mod ending;
mod forecast;
mod forecaster;
mod goals;
mod history;
mod jail;
mod keeping;
mod lanes;
mod lesser_deeds;
mod memory;
mod portfolio;
mod pricing;
mod proposing;
mod raising;
mod set_values;
mod situation;
mod tuning;

use std::sync::Arc;

use board_values::BoardValues;
use forecaster::Forecaster;
use history::DealHistory;
use situation::Situation;
use tuning::Tuning;

use super::built_in::BuiltIn;
use super::maker::Maker;
use crate::{
    Action, BuildingLot, Deeds, ForeignMemory, JailPolicy, Lot, Money, Negotiation, Objection,
    Offer, PlayerId, Ruleset, Shortage, Square, Strategy, View,
};

pub(super) const EXPERT: BuiltIn = BuiltIn {
    name: "expert",
    summary: "Plays to its chance of winning, worked out from the exact odds of the board in play",
    parameters: tuning::PARAMETERS,
    build: |given| {
        let (tuning, jail) = (Tuning::read(given)?, given.jail()?);
        Ok(Maker::of(move |_| Expert {
            tuning,
            jail,
            values: None,
            forecaster: Forecaster::default(),
            history: DealHistory::default(),
        }))
    },
};

struct Expert {
    tuning: Tuning,
    /// The `jail` parameter, which overrules the expert's judgement.
    jail: Option<JailPolicy>,
    /// Fetched at the first decision, and again if the rules change.
    values: Option<(Ruleset, Arc<BoardValues>)>,
    forecaster: Forecaster,
    history: DealHistory,
}

impl Expert {
    #[inline(always)]
    fn situation<'a>(
        &'a mut self,
        view: View<'a>,
        me: PlayerId,
    ) -> (Situation<'a>, &'a mut Forecaster, &'a mut DealHistory) {
        if self.values.as_ref().is_some_and(|(rules, _)| !rules.is_same(view.ruleset())) {
            self.forget_rules();
        }
        let fetch = || (view.ruleset().clone(), BoardValues::of(view.ruleset(), &self.tuning));
        let (_, values) = self.values.get_or_insert_with(fetch);
        (Situation { view, me, values }, &mut self.forecaster, &mut self.history)
    }

    #[cold]
    fn forget_rules(&mut self) {
        (self.values, self.forecaster) = Default::default();
    }
}

impl Strategy for Expert {
    fn buy(&mut self, view: View<'_>, me: PlayerId, deed: Square) -> bool {
        let (situation, forecaster, _) = self.situation(view, me);
        situation.buys(forecaster, deed)
    }

    fn top_bid(&mut self, view: View<'_>, me: PlayerId, lot: &Lot) -> Money {
        let (situation, forecaster, _) = self.situation(view, me);
        situation.top_bid(forecaster, lot.deed)
    }

    #[inline]
    fn propose(&mut self, view: View<'_>, me: PlayerId) -> Option<Offer> {
        if self.history.is_idle(view) {
            return None;
        }
        let (situation, forecaster, history) = self.situation(view, me);
        situation.propose(forecaster, history)
    }

    fn manage(&mut self, view: View<'_>, me: PlayerId) -> Action {
        let (situation, _, history) = self.situation(view, me);
        situation.develop().or_else(|needed| {
            Action::ThrowAndRest(needed.min(situation.cash_at_next_review(history)))
        })
    }

    fn between_turns(&mut self, view: View<'_>, me: PlayerId) -> Action {
        if view.may_propose(me)
            && let Some(offer) = self.propose(view, me)
        {
            return Action::Propose(offer);
        }
        self.situation(view, me).0.develop().or_else(Action::PassAndRest)
    }

    fn choose_move(
        &mut self,
        view: View<'_>,
        me: PlayerId,
        choices: Deeds,
        usual: Square,
    ) -> Square {
        view.best_move(me, choices).unwrap_or(usual)
    }

    fn buildings_wanted(&mut self, view: View<'_>, me: PlayerId, shortage: &Shortage) -> u32 {
        let wants = self.situation(view, me).0.wants(shortage.building);
        if wants { view.buildings_within(me, shortage, view.cash(me)) } else { 0 }
    }

    fn top_bid_to_build(
        &mut self,
        view: View<'_>,
        me: PlayerId,
        lot: &BuildingLot,
    ) -> Option<(Square, Money)> {
        view.bid_to_build(me, lot, view.cash(me))
    }

    fn place_building(&mut self, view: View<'_>, _: PlayerId, streets: Deeds) -> Square {
        view.best_street(streets).unwrap_or_default()
    }

    fn leave_jail(&mut self, view: View<'_>, me: PlayerId) -> bool {
        match self.jail {
            Some(policy) => policy == JailPolicy::Short,
            None => self.situation(view, me).0.leaves_jail(),
        }
    }

    fn raise_money(&mut self, view: View<'_>, me: PlayerId, _: Money) -> Action {
        self.situation(view, me).0.raise_money().unwrap_or_else(|| view.default_action())
    }

    fn consider(&mut self, view: View<'_>, me: PlayerId, talks: &Negotiation) -> Action {
        let (situation, forecaster, history) = self.situation(view, me);
        situation.answer(forecaster, history, talks)
    }

    fn objection(
        &mut self,
        view: View<'_>,
        me: PlayerId,
        talks: &Negotiation,
    ) -> Option<Objection> {
        let (situation, forecaster, _) = self.situation(view, me);
        Some(situation.objection(forecaster, talks))
    }

    fn lift_received(&mut self, view: View<'_>, me: PlayerId, deed: Square) -> bool {
        self.situation(view, me).0.lifts_at_once(deed)
    }

    /// A Chance card is a gain on average, until there are houses to land on or to repair.
    fn take_chance(&mut self, view: View<'_>, _: PlayerId, _: Money) -> bool {
        view.built().is_empty()
    }

    fn memory(&self) -> Vec<u64> {
        self.history.to_words()
    }

    fn restore(&mut self, memory: &[u64]) -> Result<(), ForeignMemory> {
        self.history = DealHistory::from_words(memory).ok_or(ForeignMemory)?;
        Ok(())
    }
}
