//! The one valuation: from who holds what and how much cash, everyone's chance of winning.
//!
//! Each player's capital buys rent along his [`Portfolio`]. Rent moves capital from player to
//! player, which buys more houses for some and costs others theirs. A few such steps show who is
//! pulling away, and the chances follow from where everyone ends up.

use super::board_values::BoardValues;
use super::lanes::{LANES, Lanes};
use super::portfolio::{Portfolio, Use};
use super::situation::Situation;
use crate::{Deeds, Money, Offer, PerPlayer, PlayerId, Players, Set, Square};

/// The steps that the horizon is cut into.
const STEPS: usize = 2;
/// How gently a chance bends towards nothing, in typical deed prices.
const SPREAD: f32 = 3.2;
/// Taxes, cards and fines take about this much of the salaries.
const UPKEEP: f32 = 0.15;

#[derive(Clone, Copy, Default)]
struct Group {
    /// 1 for a player who is in, else 0.
    is_in: Lanes,
    /// Cash and buildings, less mortgages.
    funds: Lanes,
    /// The mortgage value of his deeds. With his funds, this is his capital.
    loans: Lanes,
    prospects: Lanes,
    /// By [`Use`]: the capital at which it begins to be funded, 1 over its cost, and its rent.
    start: [Lanes; Use::ALL.len()],
    per_cost: [Lanes; Use::ALL.len()],
    rent: [Lanes; Use::ALL.len()],
}

/// A position, real or imagined, ready to be valued.
#[derive(Clone, Copy, Default)]
pub(super) struct Forecast {
    groups: [Group; PlayerId::LIMIT / LANES],
    is_large_table: bool,
    players: f32,
    income: f32,
    rounds_per_step: f32,
    tail: f32,
    distress: f32,
    comeback: f32,
    per_spread: f32,
    /// Below 1 as the round limit nears, and sets to come are worth less.
    future: f32,
}

impl Forecast {
    /// Takes in a player's `portfolio`, in place of the one that he had.
    #[inline(never)]
    pub(super) fn set_portfolio(
        &mut self,
        values: &BoardValues,
        player: PlayerId,
        portfolio: &Portfolio,
    ) {
        let (group, lane) = (&mut self.groups[player.index() / LANES], player.index() % LANES);
        group.loans.0[lane] = portfolio.total.loans;
        group.prospects.0[lane] = portfolio.total.prospects;
        let mut start = 0.0;
        for (index, investment) in portfolio.uses(values).iter().enumerate() {
            group.start[index].0[lane] = start;
            group.per_cost[index].0[lane] = 1.0 / (investment.cost + 1.0);
            group.rent[index].0[lane] = investment.rent;
            start += investment.cost;
        }
    }

    /// Takes in all that changes without a deed changing hands. Any debt counts as paid.
    pub(super) fn set_funds(&mut self, situation: Situation<'_>) {
        let Situation { view, values, tuning, .. } = situation;
        let mut funds = PerPlayer::filled(Money::ZERO);
        for deed in view.built() {
            funds[view.owner(deed).unwrap_or_default()] +=
                view.board().house_cost(deed) * view.level(deed).get();
        }
        for deed in view.mortgaged() {
            funds[view.owner(deed).unwrap_or_default()] -= view.ruleset().lifting_cost(deed);
        }
        if let Some(bill) = view.debt() {
            funds[bill.debtor] -= bill.amount;
            if let Some(creditor) = bill.creditor.player() {
                funds[creditor] += bill.amount.min(view.raisable(bill.debtor));
            }
        }
        self.players = 0.0;
        self.groups.iter_mut().for_each(|group| group.is_in = Lanes::default());
        for player in view.players_in() {
            let (group, lane) = (&mut self.groups[player.index() / LANES], player.index() % LANES);
            (group.is_in.0[lane], group.funds.0[lane]) =
                (1.0, (view.cash(player) + funds[player]).to_f64() as f32);
            self.players += 1.0;
        }
        self.is_large_table = view.turn_order().len() > LANES;
        let tail = situation.tail();
        self.future = (situation.rounds_left() / (tuning.horizon + tail + 1.0)).min(1.0);
        self.income = values.salary_per_turn * (1.0 - UPKEEP);
        self.rounds_per_step = tuning.horizon * self.future / STEPS as f32;
        self.tail = tail * self.future;
        self.distress = tuning.distress;
        self.comeback = tuning.comeback * values.typical_price;
        self.per_spread = 1.0 / (SPREAD * values.typical_price);
    }

    /// Everyone's chance of winning, after these changes to their cash.
    pub(super) fn chances(&self, changes: [(PlayerId, Money); 2]) -> Chances {
        if self.is_large_table { self.play_out::<2>(changes) } else { self.play_out::<1>(changes) }
    }

    #[inline(never)]
    fn play_out<const GROUPS: usize>(&self, changes: [(PlayerId, Money); 2]) -> Chances {
        let mut capital = [Lanes::default(); 2];
        for (player, change) in changes {
            capital[player.index() / LANES].0[player.index() % LANES] += change.to_f64() as f32;
        }
        let groups = &self.groups[..GROUPS];
        for (capital, group) in capital.iter_mut().zip(groups) {
            *capital = *capital + group.funds + group.loans;
        }
        for _ in 0..STEPS {
            let net_rents = self.net_rents::<GROUPS>(&capital);
            for (capital, net_rent) in capital.iter_mut().zip(net_rents).take(GROUPS) {
                let flow = net_rent + Lanes::all(self.income);
                let felt = flow.min(flow * Lanes::all(self.distress));
                *capital = *capital + felt * Lanes::all(self.rounds_per_step);
            }
        }
        let net_rents = self.net_rents::<GROUPS>(&capital);
        let mut weights = [Lanes::default(); 2];
        for (index, group) in groups.iter().enumerate() {
            let standing = capital[index]
                + net_rents[index] * Lanes::all(self.tail)
                + group.prospects * Lanes::all(self.future)
 // At the round limit a deed counts at its price, which is its mortgage value again.
 + group.loans * Lanes::all(1.0 - self.future);
            // A smooth floor: a chance falls towards nothing, but more money is always better.
            let above = (standing + Lanes::all(self.comeback)) * Lanes::all(self.per_spread);
            let strength = above + (above * above + Lanes::all(1.0)).sqrt();
            weights[index] = strength * strength * strength * group.is_in;
        }
        let share = Lanes::all(1.0 / sum::<GROUPS>(&weights));
        Chances([weights[0] * share, weights[1] * share])
    }

    /// What each player gains in a round from rents, less what he pays.
    #[inline(always)]
    fn net_rents<const GROUPS: usize>(&self, capital: &[Lanes; 2]) -> [Lanes; 2] {
        let mut rents = [Lanes::default(); 2];
        for (index, group) in self.groups[..GROUPS].iter().enumerate() {
            rents[index] = group.rents(capital[index]);
        }
        let (total, players) = (Lanes::all(sum::<GROUPS>(&rents)), Lanes::all(self.players));
        [rents[0] * players - total, rents[1] * players - total]
    }
}

impl Group {
    /// The rent that each player's `capital` brings from one turn of one opponent.
    #[inline(always)]
    fn rents(&self, capital: Lanes) -> Lanes {
        let mut rents = Lanes::default();
        for kind in Use::ALL {
            let at = kind as usize;
            let funded = ((capital - self.start[at]) * self.per_cost[at])
                .max(Lanes::all(0.0))
                .min(Lanes::all(1.0));
            // The first two houses earn little and the third a lot: close to a cube.
            let earning = match kind {
                Use::BestSet | Use::OtherSets => funded * funded * funded,
                Use::Stations | Use::Hotels | Use::LooseDeeds => funded,
            };
            rents = rents + earning * self.rent[at];
        }
        rents
    }
}

#[inline(always)]
fn sum<const GROUPS: usize>(values: &[Lanes; 2]) -> f32 {
    if GROUPS == 1 { values[0].sum() } else { (values[0] + values[1]).sum() }
}

/// Each player's chance of winning, from 0 to 1.
#[derive(Clone, Copy)]
pub(super) struct Chances([Lanes; 2]);

impl Chances {
    pub(super) fn of(&self, player: PlayerId) -> f32 {
        self.0[player.index() / LANES].0[player.index() % LANES]
    }
}

/// The amount from `least` to `most` at which `gain`, which falls as it rises, is about zero.
///
/// The gain is close to a straight line, so this draws one through a `guess` and a `known` point.
pub(super) fn break_even(
    known: (Money, f32),
    guess: Money,
    gain: impl Fn(Money) -> f32,
) -> Option<Money> {
    let slope = (gain(guess) - known.1) / (guess - known.0).to_f64() as f32;
    (slope < 0.0).then(|| known.0 - Money::from_estimate(f64::from(known.1 / slope)))
}

#[derive(Default)]
pub(super) struct Forecaster {
    /// The deeds that each portfolio was made from.
    deeds: PerPlayer<Deeds>,
    portfolios: PerPlayer<Portfolio>,
    forecast: Forecast,
}

impl Forecaster {
    /// How many deeds of `set` belong to `player`.
    #[inline]
    pub(super) fn held(&self, player: PlayerId, set: Set) -> u8 {
        self.portfolios[player].held[set]
    }

    /// Brings the portfolios of `players` up to date.
    #[inline]
    pub(super) fn recount(
        &mut self,
        Situation { view, values, .. }: Situation<'_>,
        players: Players,
    ) {
        for player in players {
            if self.deeds[player] != view.deeds(player) {
                self.deeds[player] = view.deeds(player);
                self.portfolios[player] = Portfolio::of(values, view.deeds(player));
                self.forecast.set_portfolio(values, player, &self.portfolios[player]);
            }
        }
    }

    /// Brings everything up to date, and gives the forecast.
    pub(super) fn refresh(&mut self, situation: Situation<'_>) -> &Forecast {
        self.recount(situation, situation.view.players());
        self.forecast.set_funds(situation);
        &self.forecast
    }

    /// The forecast if `buyer` had a deed of the bank's for nothing.
    #[inline]
    pub(super) fn after_purchase(
        &self,
        situation: Situation<'_>,
        buyer: PlayerId,
        deed: Square,
    ) -> Forecast {
        let (mut after, mut portfolio) = (self.forecast, self.portfolios[buyer]);
        if let Some(set) = situation.view.board().set_of(deed) {
            portfolio.change(situation.values, set, 1);
            after.set_portfolio(situation.values, buyer, &portfolio);
        }
        after
    }

    /// The forecast once the deeds of `offer` have changed hands, with no money moved.
    #[inline]
    pub(super) fn after_deal(
        &self,
        Situation { view, values, .. }: Situation<'_>,
        offer: &Offer,
    ) -> Forecast {
        let (mut maker, mut taker) = (self.portfolios[offer.from], self.portfolios[offer.to]);
        for deed in offer.give.deeds | offer.take.deeds {
            let Some(set) = view.board().set_of(deed) else { continue };
            let gained = if offer.take.deeds.contains(deed) { 1 } else { -1 };
            maker.change(values, set, gained);
            taker.change(values, set, -gained);
        }
        let mut after = self.forecast;
        after.set_portfolio(values, offer.from, &maker);
        after.set_portfolio(values, offer.to, &taker);
        after
    }
}
