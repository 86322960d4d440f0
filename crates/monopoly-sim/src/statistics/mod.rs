//! The built-in statistics: where tokens land, what earns rent, and what ruins players.

mod gather;
mod totals;

use monopoly_core::{Deeds, PlayerId, Reason, Set, Square};
use serde::{Deserialize, Serialize};

use gather::GameSoFar;
use totals::OfFirstSet;
pub(crate) use totals::Totals;

use crate::Interval;

/// Landings, rents, first sets, bankruptcies and net worth, gathered from the events of a batch.
///
/// ```
/// use monopoly_core::{Entrant, Ruleset, Set};
/// use monopoly_sim::{Batch, Statistics};
///
/// let batch = Batch::new(Ruleset::uk(), Entrant::list("impulsive,cautious")?).games(50).seed(1);
/// let (summary, statistics) = batch.run_with(Statistics::default)?;
/// println!("the oranges earn {:.0} a game", statistics.set_rent(Set::Orange).estimate());
/// assert!(statistics.throws() > summary.turns());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub(crate) totals: Totals,
    game: GameSoFar,
}

/// The kind of bill that put a player out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BankruptcyCause {
    /// Rent.
    Rent,
    /// Either tax square.
    Tax,
    /// A card, whoever drew it.
    Card,
    /// The fine for leaving jail.
    JailFine,
    /// The interest on mortgaged deeds taken from another bankrupt.
    Interest,
    /// Anything else.
    Other,
}

/// The players who completed a certain colour set before any other.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FirstSet {
    /// How many there were.
    pub players: u64,
    /// How many of them went on to win.
    pub wins: u64,
    /// The share of them who did.
    pub win_rate: Interval,
}

/// What the players were worth as one round began.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct NetWorth {
    /// The round.
    pub round: u32,
    /// The number of games that got so far.
    pub games: u64,
    /// Each player's mean net worth in those games, by [`PlayerId`]. A bankrupt's is 0.
    pub means: Vec<Interval>,
}

impl FirstSet {
    fn new(players: u64, wins: u64) -> Self {
        Self { players, wins, win_rate: Interval::wilson(wins, players) }
    }
}

impl BankruptcyCause {
    fn of(reason: Reason) -> Self {
        match reason {
            Reason::Rent(_) => Self::Rent,
            Reason::IncomeTax | Reason::SuperTax => Self::Tax,
            Reason::Card => Self::Card,
            Reason::JailFine => Self::JailFine,
            Reason::Interest => Self::Interest,
            _ => Self::Other,
        }
    }
}

impl Statistics {
    pub(crate) fn from_totals(totals: Totals) -> Self {
        Self { totals, game: GameSoFar::default() }
    }

    /// The number of throws, which is that of all landings and all throws that ended in jail.
    pub fn throws(&self) -> u64 {
        let landings = self.totals.squares.iter().map(|square| square.landings);
        landings.fold(self.totals.in_jail, u64::saturating_add)
    }

    /// The throws that ended on `square`, after any cards. For the jail that is Just Visiting.
    pub fn landings(&self, square: Square) -> u64 {
        self.totals.square(square).landings
    }

    /// The throws that ended in jail.
    pub fn throws_in_jail(&self) -> u64 {
        self.totals.in_jail
    }

    /// Rent and spending count only in so many rounds at the start of each game: 100. Otherwise the
    /// few games that stall would outweigh all the rest. `None` for shards that counted every round.
    pub fn rounds_counted(&self) -> Option<u32> {
        self.totals.rounds_counted
    }

    /// The mean rent that `deed` earned in a game. From a bankrupt it earns what he could pay.
    pub fn rent(&self, deed: Square) -> Interval {
        self.totals.square(deed).rent.mean(self.totals.games).within(0.0, f64::INFINITY)
    }

    /// The mean rent that the deeds of `set` earned in a game.
    pub fn set_rent(&self, set: Set) -> Interval {
        self.totals.set(set).rent.mean(self.totals.games).within(0.0, f64::INFINITY)
    }

    /// The mean paid to the bank in a game for `deeds` and for buildings on them.
    pub fn spent_on(&self, deeds: impl Into<Deeds>) -> f64 {
        let spent = deeds.into().iter().map(|deed| self.totals.square(deed).spent as f64);
        spent.sum::<f64>() / self.totals.games.max(1) as f64
    }

    /// How the players did whose first complete colour set was `set`.
    ///
    /// Sets are counted between turns, so what a winner inherits as the game ends is not. Of two
    /// sets completed in one turn, the one nearer to Go counts.
    ///
    /// A set that a strong player favours looks strong here. Where the strategies differ, use
    /// [`Statistics::first_set_among`].
    pub fn first_set(&self, set: Set) -> FirstSet {
        let totals = self.totals.set(set);
        FirstSet::new(totals.completed_first, totals.won_after)
    }

    /// As [`Statistics::first_set`], for some of the `players`: those of one strategy, say.
    /// Shards of version 1 did not tell the players apart, and give `None`.
    pub fn first_set_among(
        &self,
        set: Set,
        players: impl IntoIterator<Item = PlayerId>,
    ) -> Option<FirstSet> {
        let (by_player, mut sum) = (&self.totals.first_sets, OfFirstSet::default());
        let counts = players.into_iter().filter_map(|it| by_player.get(it.index())?.get(&set));
        counts.for_each(|&more| sum.merge(more));
        let is_known = !by_player.is_empty() || self.totals.games == 0;
        is_known.then(|| FirstSet::new(sum.completed, sum.won))
    }

    /// Each cause of bankruptcy that occurred, with the number of players that it put out.
    pub fn bankruptcies(&self) -> impl Iterator<Item = (BankruptcyCause, u64)> {
        self.totals.bankruptcies.iter().map(|(&cause, &players)| (cause, players))
    }

    /// The number of players put out by the rent of `deed`.
    pub fn bankruptcies_on(&self, deed: Square) -> u64 {
        self.totals.square(deed).bankruptcies
    }

    /// Net worth over time, at rounds that are further apart as games go on.
    pub fn net_worth(&self) -> impl Iterator<Item = NetWorth> {
        self.totals.net_worth.iter().map(|(&round, worth)| {
            let players = worth.players.iter().take(PlayerId::LIMIT);
            let means = players.map(|player| player.mean(worth.games).within(0.0, f64::INFINITY));
            NetWorth { round, games: worth.games, means: means.collect() }
        })
    }
}
