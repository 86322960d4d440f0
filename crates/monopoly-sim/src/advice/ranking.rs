//! The moves in order, with how sure that order is.

use std::cmp::Reverse;

use monopoly_core::{Action, Decision};

use super::candidates::Candidate;
use super::trials::Tally;
use crate::Interval;

/// The moves open at one decision, the best first.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    decision: Decision,
    moves: Vec<Move>,
    playouts: u64,
    games: u64,
}

/// One way to settle a decision, and how it turned out.
#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    actions: Vec<Action>,
    win_chance: Interval,
    against_best: Interval,
    agreement: Option<f64>,
    is_own: bool,
}

impl Advice {
    /// Moves that tie keep the order of `candidates`, which has the strategy's own choice first.
    pub(super) fn new(decision: Decision, candidates: Vec<Candidate>, tally: &Tally) -> Self {
        let player = decision.player();
        let mut ranked: Vec<_> = candidates.into_iter().enumerate().collect();
        ranked.retain(|(script, candidate)| is_worth_showing(candidate, *script, tally));
        ranked.sort_by_key(|&(script, _)| Reverse(tally.wins(player, script)));

        let best = ranked.first().map_or(0, |&(script, _)| script);
        let measure = |(script, candidate): (usize, Candidate)| Move {
            win_chance: tally.win_chance(player, script),
            against_best: tally.gain(player, script, best),
            agreement: candidate.ends_in_an_offer().then(|| tally.agreement(script)),
            is_own: candidate.is_own,
            actions: candidate.actions,
        };
        let moves = ranked.into_iter().map(measure).collect();
        Self { decision, moves, playouts: tally.playouts(), games: tally.games }
    }

    /// Who is advised, and on what.
    pub fn decision(&self) -> Decision {
        self.decision
    }

    /// The moves, the best first. There is at least one.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The move that won most often.
    pub fn best(&self) -> &Move {
        &self.moves[0]
    }

    /// Whether the best move beat every other by more than noise.
    pub fn is_clear(&self) -> bool {
        self.moves[1..].iter().all(Move::is_clearly_worse)
    }

    /// The play-outs made. As a budget, with the same seed, it gives this advice again.
    pub fn playouts(&self) -> u64 {
        self.playouts
    }

    /// How many games each move was played out on.
    pub fn games_per_move(&self) -> u64 {
        self.games
    }
}

/// An offer that nobody takes only measures what the strategy goes on to do, and a top bid that
/// never changes the winner repeats an earlier move.
fn is_worth_showing(candidate: &Candidate, script: usize, tally: &Tally) -> bool {
    let is_untaken = candidate.ends_in_an_offer() && tally.agreement(script) == 0.0;
    let is_repeat =
        candidate.ends_in_a_bid() && (0..script).any(|earlier| tally.is_alike(script, earlier));
    candidate.is_wished || !(is_untaken || is_repeat)
}

impl Move {
    /// The actions to take, one after the other. There is at least one.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The player's chance of winning the game after this move.
    pub fn win_chance(&self) -> Interval {
        self.win_chance
    }

    /// That chance less the best move's, measured on the same dice and cards.
    pub fn against_best(&self) -> Interval {
        self.against_best
    }

    /// Whether it lost to the best move by more than noise.
    pub fn is_clearly_worse(&self) -> bool {
        !self.against_best.contains(0.0)
    }

    /// Whether the strategy that plays the player out would make this move itself.
    pub fn is_strategys_choice(&self) -> bool {
        self.is_own
    }

    /// For a move that ends in an offer, how often the talks led to a deal. The win chance counts
    /// the other times too.
    pub fn agreement(&self) -> Option<f64> {
        self.agreement
    }
}
