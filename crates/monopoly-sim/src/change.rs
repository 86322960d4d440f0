//! Differences between games that were played with the same dice.

use monopoly_core::{Outcome, PlayerId};
use serde::{Deserialize, Serialize};

use crate::Interval;
use crate::moments::Moments;
use crate::table_time::has_stalled;
use crate::tally::add_each;

/// How games differ from a baseline that was played with the same dice and decks. Pairing the
/// games takes much of the luck out of the difference.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    games: u64,
    wins_gained: [u64; PlayerId::LIMIT],
    wins_lost: [u64; PlayerId::LIMIT],
    timeouts_gained: u64,
    timeouts_lost: u64,
    rounds: Moments,
    /// The games that stalled on neither side, and their rounds. Earlier releases counted none.
    #[serde(default)]
    ended_games: u64,
    #[serde(default)]
    ended_rounds: Moments,
}

impl Change {
    pub(crate) fn add(&mut self, baseline: &Outcome, changed: &Outcome) {
        self.games += 1;
        if changed.winner != baseline.winner {
            self.wins_gained[changed.winner.index()] += 1;
            self.wins_lost[baseline.winner.index()] += 1;
        }
        self.timeouts_gained += u64::from(changed.timed_out && !baseline.timed_out);
        self.timeouts_lost += u64::from(baseline.timed_out && !changed.timed_out);
        let longer = i64::from(changed.rounds) - i64::from(baseline.rounds);
        self.rounds.add(longer);
        if !has_stalled(baseline) && !has_stalled(changed) {
            self.ended_games += 1;
            self.ended_rounds.add(longer);
        }
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.games += other.games;
        add_each(&mut self.wins_gained, &other.wins_gained);
        add_each(&mut self.wins_lost, &other.wins_lost);
        self.timeouts_gained += other.timeouts_gained;
        self.timeouts_lost += other.timeouts_lost;
        self.rounds.merge(other.rounds);
        self.ended_games += other.ended_games;
        self.ended_rounds.merge(other.ended_rounds);
    }

    /// Whether a change that was read from a file can be that of so many `games`.
    pub(crate) fn adds_up_to(&self, games: u64) -> bool {
        let sum = |counts: &[u64]| counts.iter().copied().map(u128::from).sum::<u128>();
        self.games == games
            && self.ended_games <= games
            && sum(&self.wins_gained) == sum(&self.wins_lost)
            && sum(&self.wins_gained) <= games.into()
            && sum(&[self.timeouts_gained, self.timeouts_lost]) <= games.into()
    }

    /// The games that `player` won only with the change, and only without it.
    pub(crate) fn wins_gained_and_lost(&self, player: PlayerId) -> (u64, u64) {
        (self.wins_gained[player.index()], self.wins_lost[player.index()])
    }

    /// The rise in the share of the games that `player` wins.
    pub fn win_share(&self, player: PlayerId) -> Interval {
        let (gained, lost) = self.wins_gained_and_lost(player);
        Interval::paired(gained, lost, self.games)
    }

    /// The rise in the share of the games that time out.
    pub fn timeout_share(&self) -> Interval {
        Interval::paired(self.timeouts_gained, self.timeouts_lost, self.games)
    }

    /// The rise in the mean number of rounds.
    pub fn rounds(&self) -> Interval {
        self.rounds.mean(self.games)
    }

    /// The same in the games that [ended](crate::EndedGames) on both sides, if any did.
    pub fn ended_rounds(&self) -> Option<Interval> {
        (self.ended_games > 0).then(|| self.ended_rounds.mean(self.ended_games))
    }
}
