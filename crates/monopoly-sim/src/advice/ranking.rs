//! The moves in order, with how sure that order is.

use std::cmp::Reverse;

use monopoly_core::{Action, Decision};

use super::WinChances;
use super::candidates::Candidate;
use super::deals::SuggestedDeal;
use super::trials::Tally;
use crate::Interval;

/// The moves open at one decision, the best first.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    decision: Decision,
    win_chances: WinChances,
    moves: Vec<Move>,
    playouts: u64,
}

/// One way to settle a decision, and how it turned out.
#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    actions: Vec<Action>,
    win_chance: Interval,
    against_best: Interval,
    agreement: Option<f64>,
    deal: Option<SuggestedDeal>,
    is_own: bool,
    is_clearly_worse: bool,
}

/// Which scripts the moves are measured against, by their places in the list.
#[derive(Clone, Copy)]
pub(super) struct Baselines {
    pub(super) playing_on: usize,
    /// The script that refuses the offer on the table, or `playing_on` if there is none.
    pub(super) no_deal: usize,
}

impl Advice {
    /// Moves that tie keep the order of `candidates`, which has the strategy's own choice first.
    pub(super) fn new(
        decision: Decision,
        candidates: &[Candidate],
        baselines: Baselines,
        tally: &Tally,
        playouts: u64,
    ) -> Self {
        let player = decision.player();
        let checked = |script: usize| {
            candidates[script].proposal.as_ref()?.checked(script, baselines.no_deal, tally)
        };
        // A deal that merely harms neither side is not worth showing beside one that helps both.
        let any_helps = (0..candidates.len()).filter_map(checked).any(|deal| deal.helps_both());
        let deal = |script| checked(script).filter(|deal| deal.helps_both() || !any_helps);
        let is_shown = |&script: &usize| match &candidates[script] {
            Candidate { proposal: Some(_), .. } => deal(script).is_some(),
            candidate => is_worth_showing(candidate, script, tally),
        };
        let mut ranked: Vec<usize> = (0..candidates.len()).filter(is_shown).collect();
        ranked.sort_by_key(|&script| Reverse(tally.wins(player, script)));

        let best = ranked[0];
        let measure = |script: usize| {
            let candidate = &candidates[script];
            let acceptance = candidate.proposal.as_ref().map(|proposal| proposal.acceptance);
            Move {
                actions: candidate.actions.clone(),
                win_chance: tally.win_chance(player, script),
                against_best: tally.gain(player, script, best),
                agreement: (candidate.ends_in_an_offer())
                    .then(|| acceptance.unwrap_or_else(|| tally.agreement(script))),
                deal: deal(script),
                is_own: candidate.is_own,
                is_clearly_worse: tally.is_clearly_better(player, best, script),
            }
        };
        Self {
            decision,
            win_chances: WinChances::under(baselines.playing_on, tally),
            moves: ranked.into_iter().map(measure).collect(),
            playouts,
        }
    }

    /// Who is advised, and on what.
    pub fn decision(&self) -> Decision {
        self.decision
    }

    /// The advised player's chance in the position as it stands, with the strategies playing on by
    /// themselves. A [`Batch`](crate::Batch) from the position measures the same thing.
    pub fn win_chance(&self) -> Interval {
        self.win_chances.of(self.decision.player())
    }

    /// Everyone's chance in the position as it stands.
    pub fn win_chances(&self) -> &WinChances {
        &self.win_chances
    }

    /// The moves, the best first. The strategy's own is always among them.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The move that won most often.
    pub fn best(&self) -> &Move {
        &self.moves[0]
    }

    /// Whether every other move is [clearly worse](Move::is_clearly_worse) than the best.
    pub fn is_clear(&self) -> bool {
        self.moves[1..].iter().all(Move::is_clearly_worse)
    }

    /// The play-outs made. As a budget, with the same seed, it gives this advice again, unless
    /// it was cancelled while deals were being priced or in its first game.
    pub fn playouts(&self) -> u64 {
        self.playouts
    }

    /// How many games each move was played out on.
    pub fn games_per_move(&self) -> u64 {
        self.win_chances.games()
    }
}

/// Hides a bidding limit that gave the same winner in every game as an earlier move did.
fn is_worth_showing(candidate: &Candidate, script: usize, tally: &Tally) -> bool {
    let is_repeat =
        candidate.ends_in_a_bid() && (0..script).any(|earlier| tally.is_alike(script, earlier));
    candidate.is_wished || !is_repeat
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

    /// Whether it lost to the best move by a point or more, and by more than noise is likely to
    /// put between any two of so many moves.
    pub fn is_clearly_worse(&self) -> bool {
        self.is_clearly_worse
    }

    /// Whether the strategy that plays the player out would make this move itself.
    pub fn is_strategys_choice(&self) -> bool {
        self.is_own
    }

    /// For a move that ends in an offer, how often the talks led to a deal. The win chance counts
    /// the other times too, unless the move is a [`deal`](Self::deal).
    pub fn agreement(&self) -> Option<f64> {
        self.agreement
    }

    /// The deal that this move offers, if the adviser found it. The move's win chance then supposes
    /// that the other side accepts.
    pub fn deal(&self) -> Option<&SuggestedDeal> {
        self.deal.as_ref()
    }
}
