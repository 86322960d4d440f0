//! Playing as much of a game as a trace or an advice shows.

use std::io::{self, Write};

use monopoly_core::{
    Event, Fault, Game, Match, Observer, Outcome, Record, RecordError, Replay, Step, View,
};

use super::Trace;

/// Where a trace stops if nothing else limits the game.
const ROUNDS_WITHOUT_A_LIMIT: u32 = 1000;

/// Why a trace stopped.
#[derive(Debug)]
pub enum Stop {
    /// The game is over, or has had the turns that were asked for.
    AsAsked,
    /// The game might never end, and this was the last round played.
    Endless(u32),
    /// A strategy broke the rules, or panicked.
    Fault(Fault),
}

/// Plays `game` aloud to `trace`, to its end or for that many `turns`.
///
/// # Errors
/// As soon as the trace cannot be written.
pub fn play_aloud(
    game: &mut Match,
    turns: Option<u64>,
    trace: &mut Trace<impl Write>,
) -> io::Result<Stop> {
    if turns == Some(0) {
        announce_start(game.game(), &mut *trace);
    }
    let is_endless = turns.is_none() && game.view().settings().max_rounds == 0;
    let last_round = game.view().round().saturating_add(ROUNDS_WITHOUT_A_LIMIT - 1);
    while game.view().outcome().is_none() && game.view().turns() < turns.unwrap_or(u64::MAX) {
        if is_endless && game.view().round() > last_round {
            return Ok(Stop::Endless(last_round));
        }
        if let Err(fault) = game.play_turn(trace) {
            return Ok(Stop::Fault(fault));
        }
        trace.check()?;
    }
    Ok(Stop::AsAsked)
}

/// Plays `record` back to `trace`, to its end or until that many `turns` of the game are over, and
/// gives the game as it then stands.
///
/// # Errors
/// If the rules cannot follow the record.
pub fn replay_aloud(
    record: &Record,
    turns: Option<u64>,
    trace: &mut Trace<impl Write>,
) -> Result<Game, RecordError> {
    if turns == Some(0) || record.end.at.turn() == 0 {
        announce_start(&record.start, trace);
        return Ok(record.start.clone());
    }
    let is_far_enough =
        |view: View<'_>| view.is_between_turns() && turns.is_some_and(|last| view.turns() >= last);
    let mut replay = Replay::new(record);
    while !is_far_enough(replay.view()) && replay.advance(trace)? {}
    Ok(replay.game())
}

/// A game announces its start only as its first turn begins, so a copy takes that step.
fn announce_start(game: &Game, observer: impl Observer) {
    game.clone().step(&mut BeforeTheFirstTurn(observer));
}

struct BeforeTheFirstTurn<O>(O);

impl<O: Observer> Observer for BeforeTheFirstTurn<O> {
    fn observe(&mut self, event: &Event, view: View<'_>) {
        if view.turns() == 0 {
            self.0.observe(event, view);
        }
    }
}

/// Plays a position on to its first decision, and gives what happened once it was set up.
///
/// # Errors
/// How the game ended, if it did so first.
pub fn reach_a_decision(game: &mut Game) -> Result<Vec<Event>, Outcome> {
    let mut events = Vec::new();
    loop {
        match game.step(&mut events) {
            Step::TurnEnded => {}
            Step::Decide(_) => break,
            Step::Over(outcome) => return Err(outcome),
        }
    }
    let in_play = events.into_iter().skip_while(|event| !matches!(event, Event::TurnBegan { .. }));
    Ok(in_play.skip(1).collect())
}
