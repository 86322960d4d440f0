//! Keeps the position ready for a [`Forecast`], redoing only what has changed since the last one.
//!
//! This is only a cache. All of it follows from the view, so a saved game need not keep it.

use super::board_values::BoardValues;
use super::counts::Counts;
use super::forecast::{ByPlayer, Conditions, Forecast, Portfolios, STEPS};
use super::lanes::{LANES, Lanes};
use super::situation::{Situation, estimate};
use crate::{Deeds, Money, Offer, PerPlayer, PlayerId, Players, Square};

/// The range of capital over which a losing player's chance flattens towards zero, in typical deed
/// prices.
const SPREAD: f32 = 3.2;
/// Taxes, cards and fines take about this share of the salaries.
const UPKEEP: f32 = 0.15;

#[derive(Default)]
pub(super) struct Forecaster {
    holdings: PerPlayer<Holding>,
    /// The players whose portfolios no longer match their holdings.
    stale: Players,
    portfolios: Portfolios,
    funds: ByPlayer,
    conditions: Conditions,
    /// The players and the rounds left that the conditions were worked out for.
    conditions_for: (Players, f32),
    /// Everyone's chance of winning, if that has been worked out since anything changed.
    chances: Option<ByPlayer>,
    /// The portfolios after the last deal that was imagined. Haggling asks for them again and again.
    after_deal: Portfolios,
    /// The two sides of that deal and the deeds that each gives, unless a real deed has moved since.
    deal: Option<[(PlayerId, Deeds); 2]>,
}

/// One player's deeds as they were last seen.
#[derive(Clone, Copy, Default)]
struct Holding {
    deeds: Deeds,
    counts: Counts,
    mortgaged: Deeds,
    cost_of_lifting: Money,
}

impl Forecaster {
    /// How many deeds of each set `player` has.
    #[inline(always)]
    pub(super) fn counts(&mut self, situation: &Situation<'_>, player: PlayerId) -> Counts {
        let (holding, deeds) = (&mut self.holdings[player], situation.view.deeds(player));
        if holding.deeds != deeds {
            let (gained, lost) = (deeds - holding.deeds, holding.deeds - deeds);
            holding.counts =
                holding.counts + situation.values.count(gained) - situation.values.count(lost);
            holding.deeds = deeds;
            self.stale.insert(player);
        }
        holding.counts
    }

    /// Brings everything up to date. Any debt counts as paid.
    #[inline(never)]
    pub(super) fn refresh(&mut self, situation: &Situation<'_>) {
        let Situation { view, values, .. } = *situation;
        let mut funds = ByPlayer::default();
        for player in (0..view.turn_order().len().min(PlayerId::LIMIT)).map(PlayerId::new) {
            self.counts(situation, player);
            let holding = &mut self.holdings[player];
            let mortgaged = holding.deeds & view.mortgaged();
            if holding.mortgaged != mortgaged {
                holding.mortgaged = mortgaged;
                holding.cost_of_lifting = view.cost_of_lifting(mortgaged);
            }
            let buildings = view.cost_of_buildings(holding.deeds);
            funds.set(player, estimate(view.cash(player) + buildings - holding.cost_of_lifting));
        }
        if let Some(bill) = view.debt() {
            funds.set(bill.debtor, funds.of(bill.debtor) - estimate(bill.amount));
            if let Some(creditor) = bill.creditor.player() {
                let paid = bill.amount.min(view.raisable(bill.debtor));
                funds.set(creditor, funds.of(creditor) + estimate(paid));
            }
        }
        if self.funds != funds {
            (self.funds, self.chances) = (funds, None);
        }
        for player in std::mem::take(&mut self.stale) {
            set_portfolio(&mut self.portfolios, values, player, self.holdings[player].counts);
            (self.chances, self.deal) = (None, None);
        }
        let tuning = situation.tuning();
        let longest_forecast = tuning.horizon + tuning.tail + 1.0;
        let now = (view.players_in(), situation.rounds_left().min(longest_forecast));
        if self.conditions_for != now {
            (self.conditions_for, self.conditions) = (now, conditions(situation));
            self.chances = None;
        }
    }

    /// Everyone's chance of winning, as of the last refresh.
    #[inline]
    pub(super) fn chances(&mut self) -> ByPlayer {
        let chances = self.chances.unwrap_or_else(|| self.forecast(&self.portfolios).chances([]));
        *self.chances.insert(chances)
    }

    /// The forecast once the deeds of `offer` have changed hands, with no money moved.
    #[inline]
    pub(super) fn after_deal(&mut self, values: &BoardValues, offer: &Offer) -> Forecast<'_> {
        let &Offer { from, to, give, take, .. } = offer;
        let deal = Some([(from, give.deeds), (to, take.deeds)]);
        if self.deal != deal {
            self.deal = deal;
            self.after_deal.copy_from(&self.portfolios, &self.conditions);
            let (given, taken) = (values.count(give.deeds), values.count(take.deeds));
            let (makers, takers) = (self.holdings[from].counts, self.holdings[to].counts);
            set_portfolio(&mut self.after_deal, values, from, makers + taken - given);
            set_portfolio(&mut self.after_deal, values, to, takers + given - taken);
        }
        self.forecast(&self.after_deal)
    }

    /// The portfolios if `buyer` had a `deed` of the bank's.
    #[inline(always)]
    pub(super) fn after_purchase(
        &self,
        values: &BoardValues,
        buyer: PlayerId,
        deed: Square,
    ) -> Portfolios {
        let (mut after, bought) = (self.portfolios, values.count(deed.into()));
        set_portfolio(&mut after, values, buyer, self.holdings[buyer].counts + bought);
        after
    }

    /// The forecast with these `portfolios`, and everyone's funds as they are.
    #[inline]
    pub(super) fn forecast<'a>(&'a self, portfolios: &'a Portfolios) -> Forecast<'a> {
        Forecast { conditions: &self.conditions, funds: &self.funds, portfolios }
    }
}

#[inline(never)]
fn set_portfolio(all: &mut Portfolios, values: &BoardValues, player: PlayerId, counts: Counts) {
    all.set(player, &values.portfolios.of(counts));
}

#[cold]
fn conditions(situation: &Situation<'_>) -> Conditions {
    let (Situation { view, values, .. }, tuning) = (*situation, situation.tuning());
    let mut is_in = ByPlayer::default();
    view.players_in().iter().for_each(|player| is_in.set(player, 1.0));
    let players = view.players_in().len();
    let tail = tuning.tail_rounds(players);
    let future = situation.future();
    let rounds_per_step = tuning.horizon * future / STEPS as f32;
    Conditions {
        is_in,
        is_large_table: view.turn_order().len() > LANES,
        players: Lanes::all(players as f32),
        income: Lanes::all(values.salary_per_turn * (1.0 - UPKEEP)),
        rounds_per_step: Lanes::all(rounds_per_step),
        losing_rounds_per_step: Lanes::all(rounds_per_step * tuning.distress),
        tail: Lanes::all(tail * future),
        future: Lanes::all(future),
        comeback: Lanes::all(tuning.comeback * values.typical_price * future),
        per_spread: Lanes::all(1.0 / (SPREAD * values.typical_price)),
    }
}
