//! Booking every change in the win chances to luck, to a choice, or to neither.

use monopoly_core::{Event, Network, PlayerId, Players, View};

use super::marks::{Kind, Mark, Value};
use super::throws::Throws;
use super::turning_points::TurningPoints;
use crate::valuation::{Chances, Valuer};

/// Where the game stood at the end of a round.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedRound {
    round: u32,
    step: usize,
    win_chances: Vec<f64>,
}

impl ReviewedRound {
    /// Its number, from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// How many calls of [`Replay::advance`](monopoly_core::Replay::advance) reach its end.
    pub fn step(&self) -> usize {
        self.step
    }

    /// Each player's chance of winning, by seat. They sum to 1.
    pub fn win_chances(&self) -> &[f64] {
        &self.win_chances
    }
}

/// What moved one player's win chance. The start, the luck, both kinds of choices and the drift
/// add up to the end.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fortune {
    start: f64,
    own_luck: f64,
    others_luck: f64,
    own_choices: f64,
    others_choices: f64,
    drift: f64,
    end: f64,
}

impl Fortune {
    /// His chance where the record begins.
    pub fn start(&self) -> f64 {
        self.start
    }

    /// What everyone's throws and cards did for him: each against the mean of all that could have
    /// fallen. With fair dice this is 0 on average, however well he plays.
    pub fn luck(&self) -> f64 {
        self.own_luck + self.others_luck
    }

    /// The part of his [luck](Self::luck) that came from his own throws and cards.
    pub fn own_luck(&self) -> f64 {
        self.own_luck
    }

    /// What his own actions did for him, with every deal that he was a side of. An answer that he
    /// had to give, such as a bid, counts against the expert's.
    pub fn own_choices(&self) -> f64 {
        self.own_choices
    }

    /// What the other players' actions did for him.
    pub fn others_choices(&self) -> f64 {
        self.others_choices
    }

    /// The rest: what the valuation expected to happen, and then did not. Chances that players let
    /// pass show here, and so do changes of the rules and the valuation's own errors.
    pub fn drift(&self) -> f64 {
        self.drift
    }

    /// His chance where the record ends: 1 or 0 if the game is over.
    pub fn end(&self) -> f64 {
        self.end
    }
}

#[derive(Clone, Copy)]
enum Cause {
    /// The throws and cards of this player.
    Luck(PlayerId),
    Choice(Players),
    Drift,
}

pub(super) struct Ledger {
    pub(super) rounds: Vec<ReviewedRound>,
    pub(super) fortunes: Vec<Fortune>,
    pub(super) throws: Vec<Throws>,
    pub(super) turning_points: TurningPoints,
    players: Players,
    now: Chances,
}

impl Ledger {
    pub(super) fn new(start: View<'_>) -> Self {
        // The simple game asks nothing before a throw, so settling it would play the first turn.
        let now = if start.ruleset().is_simple() && start.decision().is_none() {
            Network::shipped().win_chances(start)
        } else {
            Valuer::new().settled(start.imagine(0))
        };
        let players = start.players();
        let fortune =
            |player| Fortune { start: now[player], end: now[player], ..Fortune::default() };
        let mut ledger = Self {
            rounds: Vec::new(),
            fortunes: players.iter().map(fortune).collect(),
            throws: vec![Throws::new(start.ruleset().dice()); players.len()],
            turning_points: TurningPoints::new(players, now),
            players,
            now,
        };
        ledger.note_round(start.round(), 0);
        ledger
    }

    pub(super) fn book(&mut self, mark: Mark, Value { before, after, rank }: Value) {
        let since_last_mark = match mark.kind {
            Kind::Throw { .. } => None,
            _ => mark.events.iter().find_map(whose_luck),
        };
        self.turning_points.hear(mark.events);
        if let Kind::Throw { .. } = mark.kind {
            self.turning_points.end_passage(self.now);
        }
        self.move_to(before, since_last_mark.map_or(Cause::Drift, Cause::Luck));
        self.turning_points.reach(mark.round, mark.step);
        match mark.kind {
            Kind::Throw { player, dice } => {
                self.move_to(after, Cause::Luck(player));
                self.throws[player.index()].add(dice, rank);
            }
            Kind::Choice { choosers, .. } => self.move_to(after, Cause::Choice(choosers)),
            Kind::Settled => self.turning_points.end_passage(self.now),
        }
        self.note_round(mark.round, mark.step);
    }

    /// Ends the books, with the `events` that came after the last mark.
    pub(super) fn close(&mut self, events: Vec<Event>) {
        self.turning_points.hear(events);
        self.turning_points.end_passage(self.now);
    }

    fn move_to(&mut self, chances: Chances, cause: Cause) {
        for (player, fortune) in self.players.iter().zip(&mut self.fortunes) {
            let account = match cause {
                Cause::Luck(thrower) if thrower == player => &mut fortune.own_luck,
                Cause::Luck(_) => &mut fortune.others_luck,
                Cause::Choice(choosers) if choosers.contains(player) => &mut fortune.own_choices,
                Cause::Choice(_) => &mut fortune.others_choices,
                Cause::Drift => &mut fortune.drift,
            };
            *account += chances[player] - self.now[player];
            fortune.end = chances[player];
        }
        self.now = chances;
    }

    fn note_round(&mut self, round: u32, step: usize) {
        self.rounds.pop_if(|last| last.round == round);
        let win_chances = self.players.iter().map(|player| self.now[player]).collect();
        self.rounds.push(ReviewedRound { round, step, win_chances });
    }
}

/// Whose luck `event` is, if chance decided it.
fn whose_luck(event: &Event) -> Option<PlayerId> {
    match *event {
        Event::Threw { player, .. } | Event::CardDrawn { player, .. } => Some(player),
        Event::Cheated { bill, .. } => Some(bill.debtor),
        _ => None,
    }
}
