//! One set of rules and players, and what has been gathered from its games.

use monopoly_core::{Entrant, Match, Observer, PlayerId, Seed, Setup};

use crate::tally::Tally;
use crate::{Accumulator, BatchError, Change, GameRecord};

#[derive(Clone, Debug)]
pub(crate) struct Matchup {
    /// Games take these in turn. There are several only where the turn order rotates.
    starts: Vec<Setup>,
    entrants: Vec<Entrant>,
}

impl Matchup {
    pub(crate) fn new(setup: Setup, entrants: Vec<Entrant>) -> Self {
        Self { starts: vec![setup], entrants }
    }

    /// A table at which the first entrant goes first in game 0, second in game 1, and so on.
    /// A position fixes the turn order, so there nothing rotates.
    pub(crate) fn rotating(setup: Setup, entrants: Vec<Entrant>) -> Self {
        let seats = entrants.len();
        if setup.position().is_some() || seats > PlayerId::LIMIT {
            return Self::new(setup, entrants);
        }
        let start = |shift| {
            let order = (0..seats).map(|seat| PlayerId::new((seat + seats - shift) % seats));
            setup.clone().turn_order(order)
        };
        Self { starts: (0..seats).map(start).collect(), entrants }
    }

    pub(crate) fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// A match at which to play this matchup's games, starting with the one that has that `seed`.
    pub(super) fn seat(&self, seed: Seed, keeps_records: bool) -> Result<Match, BatchError> {
        let setup = &self.starts[0];
        let settings = setup.ruleset().settings();
        if settings.time_limit > 0 {
            return Err(BatchError::TimeLimit);
        } else if settings.max_rounds == 0 {
            return Err(BatchError::NoRoundLimit);
        }
        let game = Match::new(setup, &self.entrants, seed)?;
        Ok(if keeps_records { game } else { game.without_record() })
    }

    /// A copy with a ruleset of its own. Every game counts a reference to its ruleset, and threads
    /// that shared the count would keep taking its cache line from one another.
    pub(super) fn unshared(&self) -> Self {
        let first = unshared(&self.starts[0]);
        let starts = self.starts.iter().map(|setup| setup.clone().with_ruleset(first.ruleset()));
        Self { starts: starts.collect(), entrants: self.entrants.clone() }
    }

    #[inline]
    pub(super) fn play(
        &self,
        game: &mut Match,
        seed: Seed,
        observer: &mut impl Observer,
    ) -> Result<GameRecord, BatchError> {
        let number = seed.game_number();
        game.restart(&self.starts[(number % self.starts.len() as u64) as usize], seed)?;
        let outcome = game.play(observer)?;
        let ahead = game.view().turn_order().iter().take_while(|&&player| player != outcome.winner);
        Ok(GameRecord { number, outcome, winning_seat: ahead.count() })
    }
}

/// `setup` with a newly built copy of its ruleset.
pub(crate) fn unshared(setup: &Setup) -> Setup {
    let copy = setup.ruleset().edit().build();
    setup.clone().with_ruleset(copy.as_ref().unwrap_or(setup.ruleset()))
}

/// Aligned, so that an accumulator that is written at every event shares no cache line with
/// another thread's.
#[repr(align(128))]
pub(crate) struct Totals<A> {
    pub(super) tally: Tally,
    /// From the first table. The first table's own stays empty.
    pub(crate) change: Change,
    pub(crate) accumulator: A,
}

impl<A: Accumulator> Totals<A> {
    pub(super) fn new(accumulator: A) -> Self {
        Self { tally: Tally::default(), change: Change::default(), accumulator }
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.tally.merge(&other.tally);
        self.change.merge(&other.change);
        self.accumulator.merge(other.accumulator);
    }
}
