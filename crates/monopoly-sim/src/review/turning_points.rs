//! The passages of a game that moved the chances most. A passage is one throw with all that it
//! leads to, or the dealing and building between two throws. The valuation picks out the likely
//! ones, and play-outs measure them.

use monopoly_core::{Event, Game, PlayerId};

use super::ReviewError;
use super::odds::{Odds, Report};
use crate::valuation::Chances;

const MOST_TURNING_POINTS: usize = 5;
const MOST_PLAYED_OUT: usize = 8;
/// A passage that gives nobody this much is no turning point, even in a dull game.
const LEAST_SWING: f64 = 0.05;

/// A throw or a deal that changed the game.
#[derive(Clone, Debug, PartialEq)]
pub struct TurningPoint {
    round: u32,
    step: usize,
    player: PlayerId,
    before: Vec<f64>,
    after: Vec<f64>,
    events: Vec<Event>,
}

impl TurningPoint {
    /// The round that it came in.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// How many calls of [`Replay::advance`](monopoly_core::Replay::advance) reach its end.
    pub fn step(&self) -> usize {
        self.step
    }

    /// Who gained most by it.
    pub fn player(&self) -> PlayerId {
        self.player
    }

    /// What that player gained.
    pub fn swing(&self) -> f64 {
        self.after[self.player.index()] - self.before[self.player.index()]
    }

    /// Everyone's win chance before it, by seat.
    pub fn before(&self) -> &[f64] {
        &self.before
    }

    /// Everyone's win chance after it.
    pub fn after(&self) -> &[f64] {
        &self.after
    }

    /// What happened.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whether it began with a throw. Otherwise it was the players' own doing.
    pub fn is_a_throw(&self) -> bool {
        matches!(self.events.first(), Some(Event::Threw { .. }))
    }
}

/// A passage that may be a turning point.
struct Passage {
    round: u32,
    step: usize,
    /// The game before it, and after.
    ends: [Game; 2],
    events: Vec<Event>,
    /// The most that anyone gained, by the valuation.
    swing: f64,
}

impl Passage {
    fn played_out(self, odds: &Odds) -> Result<Option<TurningPoint>, ReviewError> {
        let Self { round, step, ends: [start, end], events, .. } = self;
        let (before, after) = (odds.by_seat(&start)?, odds.by_seat(&end)?);
        let gain = |player: &PlayerId| after[player.index()] - before[player.index()];
        let gainer = end.view().players().iter().max_by(|a, b| gain(a).total_cmp(&gain(b)));
        let gainer = gainer.filter(|player| gain(player) >= LEAST_SWING);
        Ok(gainer.map(|player| TurningPoint { round, step, player, before, after, events }))
    }
}

/// The greatest passages so far, and the one in progress.
pub(super) struct TurningPoints {
    greatest: Vec<Passage>,
    start: Game,
    before: Chances,
    events: Vec<Event>,
    round: u32,
    step: usize,
}

impl TurningPoints {
    pub(super) fn new(start: Game, before: Chances) -> Self {
        Self { greatest: Vec::new(), start, before, events: Vec::new(), round: 0, step: 0 }
    }

    pub(super) fn hear(&mut self, events: Vec<Event>) {
        self.events.extend(events);
    }

    pub(super) fn reach(&mut self, round: u32, step: usize) {
        (self.round, self.step) = (round, step);
    }

    /// Ends the passage in progress at `game`, which is valued as `after`, and begins another.
    pub(super) fn end_passage(&mut self, game: &Game, after: Chances) {
        let before = std::mem::replace(&mut self.before, after);
        let start = std::mem::replace(&mut self.start, game.clone());
        let events = std::mem::take(&mut self.events);
        let swing = after.iter().map(|(player, now)| now - before[player]).fold(0.0, f64::max);
        if swing >= LEAST_SWING {
            let (round, step, ends) = (self.round, self.step, [start, game.clone()]);
            self.greatest.push(Passage { round, step, ends, events, swing });
            keep_greatest(&mut self.greatest, MOST_PLAYED_OUT, |it| it.swing);
        }
    }

    /// The turning points, in the order that they came.
    pub(super) fn played_out(
        self,
        odds: &Odds,
        report: &mut Report<'_>,
    ) -> Result<Vec<TurningPoint>, ReviewError> {
        let (mut points, count) = (Vec::new(), self.greatest.len());
        for (done, passage) in self.greatest.into_iter().enumerate() {
            report(done as f64 / count as f64)?;
            points.extend(passage.played_out(odds)?);
        }
        keep_greatest(&mut points, MOST_TURNING_POINTS, TurningPoint::swing);
        Ok(points)
    }
}

/// Drops the least of `items` until no more than `most` are left, in their order.
fn keep_greatest<T>(items: &mut Vec<T>, most: usize, size: impl Fn(&T) -> f64) {
    while items.len() > most {
        let least = items.iter().map(&size).enumerate().min_by(|a, b| a.1.total_cmp(&b.1));
        items.remove(least.map_or(0, |(place, _)| place));
    }
}
