//! Everyone's chance of winning, from who holds what and how much cash.
//!
//! A player's capital is their cash, their buildings and what they could borrow. The forecast has
//! each player spend it on the [`Use`]s that their deeds allow, which sets the rent that they earn.
//! Rent then moves capital from player to player, so that some build more and others must sell.
//! After a few such steps the chances follow from where everyone stands.

use super::lanes::{LANES, Lanes};
use super::portfolio::{Portfolio, Use};
use crate::{Money, PlayerId};

/// The steps that the horizon is cut into.
pub(super) const STEPS: usize = 2;
/// The players are worked on four at a time, and a full table takes two such groups.
const GROUPS: usize = PlayerId::LIMIT / LANES;

/// The group that `player` is in, and their lane in it.
#[inline(always)]
fn place(player: PlayerId) -> (usize, usize) {
    (player.index() / LANES, player.index() % LANES)
}

/// The [`Portfolio`]s of one group of players.
#[derive(Clone, Copy, Default)]
struct GroupPortfolios {
    loans: Lanes,
    prospects: Lanes,
    costs: [Lanes; Use::ALL.len()],
    factors: [Lanes; Use::ALL.len()],
}

/// Every player's [`Portfolio`].
#[derive(Clone, Copy, Default)]
pub(super) struct Portfolios([GroupPortfolios; GROUPS]);

impl Portfolios {
    /// Copies the groups that are in use under these `conditions`.
    #[inline(always)]
    pub(super) fn copy_from(&mut self, other: &Self, conditions: &Conditions) {
        self.0[0] = other.0[0];
        if conditions.is_large_table {
            self.0[1..].copy_from_slice(&other.0[1..]);
        }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, player: PlayerId, portfolio: &Portfolio) {
        let (group, lane) = place(player);
        let group = &mut self.0[group];
        group.loans.0[lane] = portfolio.loans;
        group.prospects.0[lane] = portfolio.prospects;
        for (index, curve) in portfolio.curves.iter().enumerate() {
            (group.costs[index].0[lane], group.factors[index].0[lane]) = (curve.cost, curve.factor);
        }
    }
}

/// A number for each player.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct ByPlayer([Lanes; GROUPS]);

impl ByPlayer {
    #[inline(always)]
    pub(super) fn of(&self, player: PlayerId) -> f32 {
        let (group, lane) = place(player);
        self.0[group].0[lane]
    }

    #[inline(always)]
    pub(super) fn set(&mut self, player: PlayerId, value: f32) {
        let (group, lane) = place(player);
        self.0[group].0[lane] = value;
    }

    /// 1 for `player`, and 0 for the others.
    #[inline(always)]
    fn only(player: PlayerId) -> &'static Self {
        static ONLY: [ByPlayer; PlayerId::LIMIT] = {
            let mut only = [ByPlayer([Lanes([0.0; LANES]); GROUPS]); PlayerId::LIMIT];
            let mut player = 0;
            while player < PlayerId::LIMIT {
                only[player].0[player / LANES].0[player % LANES] = 1.0;
                player += 1;
            }
            only
        };
        &ONLY[player.index()]
    }
}

/// The numbers of the forecast that depend only on who is in and how long the game has to run.
/// Each is the same in every lane.
#[derive(Clone, Copy, Default)]
pub(super) struct Conditions {
    /// 1 for a player who is in, and 0 for the others.
    pub(super) is_in: ByPlayer,
    /// Whether the players fill more than one group.
    pub(super) is_large_table: bool,
    pub(super) players: Lanes,
    /// What a player gets from the bank in a round.
    pub(super) income: Lanes,
    pub(super) rounds_per_step: Lanes,
    /// `rounds_per_step`, scaled up for a player who is losing money, since buildings sell for
    /// half.
    pub(super) losing_rounds_per_step: Lanes,
    /// The rounds of rent that count after the last step.
    pub(super) tail: Lanes,
    /// 1 in a long game. It falls to 0 as the end nears, when sets to come are worth nothing.
    pub(super) future: Lanes,
    /// How far in the red a player can end and keep a fair chance.
    pub(super) comeback: Lanes,
    /// The inverse of the range of capital over which a losing player's chance flattens towards
    /// zero.
    pub(super) per_spread: Lanes,
}

/// A position, real or imagined, ready to be valued.
pub(super) struct Forecast<'a> {
    pub(super) conditions: &'a Conditions,
    /// Cash and buildings, less mortgages.
    pub(super) funds: &'a ByPlayer,
    pub(super) portfolios: &'a Portfolios,
}

impl Forecast<'_> {
    /// Each player's chance of winning, from 0 to 1, after these `changes` to players' cash.
    #[inline(always)]
    pub(super) fn chances<const N: usize>(&self, changes: [(PlayerId, Money); N]) -> ByPlayer {
        let Self { conditions, funds, portfolios } = *self;
        // Adding to a whole group is quicker than adding to one lane of it.
        let changed = |group: usize| {
            changes.iter().fold(funds.0[group], |funds, &(player, change)| {
                funds + ByPlayer::only(player).0[group] * Lanes::all(change.get() as f32)
            })
        };
        let mut chances = ByPlayer([changed(0), Lanes::default()]);
        if conditions.is_large_table {
            chances.0[1] = changed(1);
            play_out::<GROUPS>(conditions, portfolios, &mut chances);
        } else {
            play_out::<1>(conditions, portfolios, &mut chances);
        }
        chances
    }
}

/// Turns the funds of the players in the first `USED` groups into their chances.
#[inline(never)]
fn play_out<const USED: usize>(
    conditions: &Conditions,
    Portfolios(groups): &Portfolios,
    ByPlayer(numbers): &mut ByPlayer,
) {
    let &Conditions { players, income, tail, future, comeback, per_spread, .. } = conditions;
    let mut capital = [Lanes::default(); USED];
    let mut net_rents = [Lanes::default(); USED];
    for group in 0..USED {
        capital[group] = numbers[group] + groups[group].loans;
    }
    for step in 0..=STEPS {
        let mut rents = [Lanes::default(); USED];
        for group in 0..USED {
            rents[group] = groups[group].rents(capital[group]);
        }
        let total = sum(rents);
        for group in 0..USED {
            // Each player collects their own rent from the others, and pays the others theirs.
            net_rents[group] = rents[group] * players - total;
            if step < STEPS {
                let flow = net_rents[group] + income;
                let losing = flow * conditions.losing_rounds_per_step;
                capital[group] = capital[group] + losing.min(flow * conditions.rounds_per_step);
            }
        }
    }
    let mut weights = [Lanes::default(); USED];
    for group in 0..USED {
        let GroupPortfolios { loans, prospects, .. } = groups[group];
        // When net worth decides, a deed counts at its full price. The capital already has half of
        // that, as its mortgage value.
        let deeds = loans + (prospects - loans) * future;
        let standing = capital[group] + net_rents[group] * tail + deeds;
        // This curve lets a chance fall towards nothing, while more money is always better.
        let above = (standing + comeback) * per_spread;
        let strength = above + (above * above + Lanes::all(1.0)).sqrt();
        weights[group] = strength * strength * strength * conditions.is_in.0[group];
    }
    let total = sum(weights);
    for group in 0..USED {
        numbers[group] = weights[group] / total;
    }
}

impl GroupPortfolios {
    /// The rent that each player's `capital` brings from one turn of one opponent.
    #[inline(always)]
    fn rents(&self, capital: Lanes) -> Lanes {
        let mut left = capital.max(Lanes::default());
        let mut rent_of = |kind: Use| {
            let spent = left.min(self.costs[kind as usize]);
            left = left - spent;
            let rent = spent * self.factors[kind as usize];
            if kind.is_cubic() { rent * (spent * spent) } else { rent }
        };
        let [first, rest @ ..] = Use::ALL;
        let mut rents = rent_of(first);
        for kind in rest {
            rents = rents + rent_of(kind);
        }
        rents
    }
}

/// The sum over every player, in each lane.
#[inline(always)]
fn sum<const USED: usize>(groups: [Lanes; USED]) -> Lanes {
    groups[1..].iter().fold(groups[0], |total, &group| total + group).total()
}

/// The amount at which `gain`, which falls as the amount rises, is about zero.
///
/// The gain is close to a straight line, so this draws one through a `known` point and a `guess`.
#[inline]
pub(super) fn break_even(
    known: (Money, f32),
    guess: Money,
    gain: impl Fn(Money) -> f32,
) -> Option<Money> {
    let slope = (gain(guess) - known.1) / (guess - known.0).get() as f32;
    (slope < 0.0).then(|| known.0 - Money::from_estimate(f64::from(known.1 / slope)))
}
