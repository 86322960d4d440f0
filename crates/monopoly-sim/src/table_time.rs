//! How long the games would take at a real table.

use std::fmt;
use std::str::FromStr;

use monopoly_core::{Event, Observer, Outcome, View};
use serde::{Deserialize, Serialize};

use crate::shard::wide;

/// Nearly every game that ends at all has ended by this round. One that goes beyond it and then meets
/// the round limit has stalled, and would swamp any mean that it was part of.
pub(crate) const LONG_GAME: u32 = 100;
const LONGEST_STEP: u32 = 3600;

pub(crate) fn has_stalled(outcome: &Outcome) -> bool {
    outcome.timed_out && outcome.rounds > LONG_GAME
}

/// The seconds that people take over each part of a game. The defaults are guesses.
///
/// ```
/// use monopoly_sim::Pace;
///
/// let pace: Pace = "turn=20,deal=180".parse()?;
/// assert_eq!(pace.to_string(), "20 s a turn, 60 s an auction and 180 s a deal");
/// # Ok::<(), monopoly_sim::BadPace>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    /// For a turn, with its doubles, purchases and building.
    pub turn: u32,
    /// For an auction.
    pub auction: u32,
    /// For a deal that is made, with all the talk that leads to it.
    pub deal: u32,
}

/// The part of a [`Pace`] that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a pace gives `turn`, `auction` or `deal` up to {LONGEST_STEP} whole seconds, as in \
     turn=20,deal=180, not {0:?}"
)]
pub struct BadPace(String);

impl Default for Pace {
    fn default() -> Self {
        Self { turn: 30, auction: 60, deal: 120 }
    }
}

impl FromStr for Pace {
    type Err = BadPace;

    fn from_str(text: &str) -> Result<Self, BadPace> {
        text.split(',').try_fold(Self::default(), |pace, part| {
            let read = |(key, seconds): (&str, &str)| {
                let seconds = seconds.trim().parse().ok().filter(|&it| it <= LONGEST_STEP)?;
                match key.trim() {
                    "turn" => Some(Self { turn: seconds, ..pace }),
                    "auction" => Some(Self { auction: seconds, ..pace }),
                    "deal" => Some(Self { deal: seconds, ..pace }),
                    _ => None,
                }
            };
            part.split_once('=').and_then(read).ok_or_else(|| BadPace(part.into()))
        })
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { turn, auction, deal } = self;
        write!(f, "{turn} s a turn, {auction} s an auction and {deal} s a deal")
    }
}

/// The games of a batch that did not stall, which is to meet a round limit beyond round 100.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EndedGames {
    games: u64,
    #[serde(with = "wide")]
    rounds: u64,
    #[serde(with = "wide")]
    turns: u64,
    #[serde(with = "wide")]
    auctions: u64,
    #[serde(with = "wide")]
    deals: u64,
}

impl EndedGames {
    /// How many there were.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// Their mean length in rounds.
    pub fn mean_rounds(&self) -> f64 {
        self.rounds as f64 / self.games as f64
    }

    /// An estimate of their mean length in minutes, at that `pace`.
    pub fn mean_minutes(&self, pace: Pace) -> f64 {
        let parts =
            [(self.turns, pace.turn), (self.auctions, pace.auction), (self.deals, pace.deal)];
        let seconds: f64 = parts.iter().map(|&(count, each)| count as f64 * f64::from(each)).sum();
        seconds / 60.0 / self.games as f64
    }

    #[inline]
    pub(crate) fn add(&mut self, outcome: &Outcome, Business { auctions, deals }: Business) {
        if !has_stalled(outcome) {
            let (rounds, turns) = (outcome.rounds.into(), outcome.turns);
            self.merge(&Self { games: 1, rounds, turns, auctions, deals });
        }
    }

    #[inline]
    pub(crate) fn merge(&mut self, other: &Self) {
        *self = Self {
            games: self.games.saturating_add(other.games),
            rounds: self.rounds.saturating_add(other.rounds),
            turns: self.turns.saturating_add(other.turns),
            auctions: self.auctions.saturating_add(other.auctions),
            deals: self.deals.saturating_add(other.deals),
        };
    }
}

/// Counts the auctions and the deals of one game.
#[derive(Clone, Copy, Default)]
pub(crate) struct Business {
    auctions: u64,
    deals: u64,
}

impl Observer for Business {
    #[inline(always)]
    fn observe(&mut self, event: &Event, _: View<'_>) {
        match event {
            Event::AuctionBegan { .. } | Event::BuildingAuctionBegan { .. } => self.auctions += 1,
            Event::Accepted { .. } => self.deals += 1,
            _ => {}
        }
    }
}
