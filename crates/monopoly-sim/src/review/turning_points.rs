//! The passages of a game that moved the chances most. A passage is one throw with all that it
//! leads to, or the dealing and building between two throws.

use monopoly_core::{Event, PlayerId, Players};

use crate::valuation::Chances;

const MOST_TURNING_POINTS: usize = 5;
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

    /// What he gained.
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

/// The greatest passages so far, and the one in progress.
pub(super) struct TurningPoints {
    greatest: Vec<TurningPoint>,
    players: Players,
    before: Chances,
    events: Vec<Event>,
    round: u32,
    step: usize,
}

impl TurningPoints {
    pub(super) fn new(players: Players, before: Chances) -> Self {
        Self { greatest: Vec::new(), players, before, events: Vec::new(), round: 0, step: 0 }
    }

    pub(super) fn hear(&mut self, events: Vec<Event>) {
        self.events.extend(events);
    }

    pub(super) fn reach(&mut self, round: u32, step: usize) {
        (self.round, self.step) = (round, step);
    }

    /// Ends the passage in progress with these chances `after` it, and begins another.
    pub(super) fn end_passage(&mut self, after: Chances) {
        let before = std::mem::replace(&mut self.before, after);
        let events = std::mem::take(&mut self.events);
        let gain = |player: &PlayerId| after[*player] - before[*player];
        let gainer = self.players.iter().max_by(|one, other| gain(one).total_cmp(&gain(other)));
        let Some(player) = gainer.filter(|player| gain(player) >= LEAST_SWING) else { return };

        let by_seat = |chances: Chances| self.players.iter().map(|seat| chances[seat]).collect();
        let (round, step, before, after) = (self.round, self.step, by_seat(before), by_seat(after));
        self.greatest.push(TurningPoint { round, step, player, before, after, events });
        if self.greatest.len() > MOST_TURNING_POINTS {
            let swings = self.greatest.iter().map(TurningPoint::swing).enumerate();
            let least = swings.min_by(|one, other| one.1.total_cmp(&other.1));
            self.greatest.remove(least.map_or(0, |(place, _)| place));
        }
    }

    pub(super) fn in_order(self) -> Vec<TurningPoint> {
        self.greatest
    }
}
