//! What one shard found, in a form that can be stored.

use std::collections::BTreeMap;

use monopoly_core::PlayerId;
use serde::{Deserialize, Serialize};

use crate::runner::unshared;
use crate::statistics::Totals;
use crate::tally::Tally;
use crate::{Batch, Lengths, Shard, Statistics, Summary};

/// The exact totals of one shard, to send or store with serde and then [`merge`](crate::merge).
///
/// The form is versioned, and every later release reads it. Some totals need 128-bit integers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShardResult {
    pub(super) version: u32,
    pub(super) part: Shard,
    pub(super) engine: String,
    /// Of the rules, the start, the strategies and their seats.
    pub(super) fingerprint: u32,
    pub(super) seed: u64,
    pub(super) batch_games: u64,
    pub(super) games: u64,
    turns: u64,
    rounds: u128,
    players: Vec<Wins>,
    wins_by_seat: Vec<u64>,
    lengths: BTreeMap<u32, u64>,
    pub(super) statistics: Option<Totals>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Wins {
    name: String,
    outright: u64,
    at_timeout: u64,
}

impl ShardResult {
    /// The version of the stored form that this release writes, and the newest that it reads.
    pub const VERSION: u32 = 1;

    /// The result of `batch`, from the `summary` and any `statistics` that running it gave.
    pub fn new(batch: &Batch, summary: &Summary, statistics: Option<&Statistics>) -> Self {
        let players = summary.players().map(|player| Wins {
            name: player.name.to_owned(),
            outright: player.outright,
            at_timeout: player.at_timeout,
        });
        // A ruleset of its own has cached no odds, which would show in the text.
        let game = format!("{:?} {:?}", unshared(&batch.setup), batch.entrants);
        Self {
            version: Self::VERSION,
            part: batch.shard,
            engine: env!("CARGO_PKG_VERSION").to_owned(),
            fingerprint: crc32fast::hash(game.as_bytes()),
            seed: summary.seed(),
            batch_games: batch.games,
            games: summary.games(),
            turns: summary.turns(),
            rounds: summary.lengths().total(),
            players: players.collect(),
            wins_by_seat: summary.seats().map(|seat| seat.wins).collect(),
            lengths: summary.lengths().counts().collect(),
            statistics: statistics.map(|statistics| statistics.totals.clone()),
        }
    }

    /// Which part of its batch this is.
    pub fn shard(&self) -> Shard {
        self.part
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.players.iter().map(|player| player.name.clone()).collect()
    }

    pub(super) fn planned(&self) -> u64 {
        let games = self.part.games(self.batch_games);
        games.end - games.start
    }

    /// Whether every way of counting the games gives the same number.
    pub(super) fn adds_up(&self) -> bool {
        let wins = self.players.iter().flat_map(|player| [player.outright, player.at_timeout]);
        let longest = self.lengths.keys().max().copied().unwrap_or(0);
        (PlayerId::FEWEST..=PlayerId::LIMIT).contains(&self.players.len())
            && self.wins_by_seat.len() == self.players.len()
            && self.games <= self.planned()
            && self.counts_every_game(wins)
            && self.counts_every_game(self.wins_by_seat.iter().copied())
            && self.counts_every_game(self.lengths.values().copied())
            && self.rounds <= u128::from(self.games) * u128::from(longest)
            && self.statistics.as_ref().is_none_or(|totals| totals.games == self.games)
    }

    fn counts_every_game(&self, counts: impl Iterator<Item = u64>) -> bool {
        counts.map(u128::from).sum::<u128>() == self.games.into()
    }

    pub(super) fn tally(&self) -> Tally {
        let counts: Vec<_> = self.lengths.iter().map(|(&rounds, &games)| (rounds, games)).collect();
        let lengths = Lengths::from_counts(&counts, self.rounds);
        let mut tally = Tally { games: self.games, turns: self.turns, lengths, ..Tally::default() };
        for (index, player) in self.players.iter().enumerate() {
            tally.outright[index] = player.outright;
            tally.at_timeout[index] = player.at_timeout;
            tally.by_seat[index] = self.wins_by_seat[index];
        }
        tally
    }
}
