//! The moves in order, with how sure that order is.

use monopoly_core::{Action, Decision, PlayerId};

use super::candidates::Candidate;
use super::field::Field;
use super::look_ahead::LookAhead;
use super::script::Script;
use super::tally::{LEAST_DIFFERENCE, Tally};
use super::{AdviceError, SuggestedDeal, WeakerPlay, WinChances, weaker_play};
use crate::Interval;

/// The moves open at one decision, the best first.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    decision: Decision,
    win_chances: WinChances,
    moves: Vec<Move>,
    weaker_play: Option<WeakerPlay>,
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

impl Advice {
    /// Moves that tie keep the order of the candidates, which has the strategy's own choice first.
    pub(super) fn new(
        ahead: &LookAhead<'_>,
        field: &Field<'_>,
        tally: &Tally,
        playouts: u64,
    ) -> Result<Self, AdviceError> {
        let (view, decision, candidates) = (ahead.view(), ahead.decision(), field.candidates);
        let (player, scripts) = (decision.player(), 0..candidates.len());
        let checked = |script| SuggestedDeal::checked(ahead, field, script, tally);
        let deals = Vec::from_iter(scripts.clone().map(checked));
        // A deal that merely harms neither side is not worth showing beside one that helps both.
        let any_helps =
            ahead.partners.is_none() && deals.iter().flatten().any(SuggestedDeal::helps_both);
        let is_shown = |&script: &usize| match (&candidates[script], &deals[script]) {
            (Candidate { is_wished: true, .. }, _) => true,
            (it, Some(deal)) => it.is_own || deal.helps_both() || !any_helps,
            (Candidate { proposal: Some(_), .. }, None) => false,
            (it, None) if it.ends_in_an_offer() => ahead.partners.is_none(),
            (it, None) => !(it.ends_in_a_bid() && is_a_repeat(player, script, tally)),
        };
        let chance = |script| tally.win_chance_beside(player, script, field.playing_on);
        let mut ranked = Vec::from_iter(scripts.filter(is_shown));
        ranked.sort_by(|&one, &other| chance(other).estimate().total_cmp(&chance(one).estimate()));

        let best = ranked[0];
        let measure = |script: usize| {
            let candidate = &candidates[script];
            let acceptance = candidate.proposal.as_ref().map(|proposal| proposal.acceptance);
            let behind = chance(script).estimate() - chance(best).estimate();
            Move {
                actions: candidate.actions.clone(),
                win_chance: chance(script),
                against_best: tally.gain(player, script, best).moved_to(behind),
                agreement: (candidate.ends_in_an_offer())
                    .then(|| acceptance.unwrap_or_else(|| tally.agreement(script))),
                deal: deals[script].clone(),
                is_own: candidate.is_own,
                is_clearly_worse: behind <= -LEAST_DIFFERENCE
                    && tally.is_clearly_better(player, best, script),
            }
        };
        let win_chances = WinChances::under(field.playing_on, tally);
        let weaker_play = weaker_play::find(
            &ahead.games,
            &[Script::PLAY_ON],
            view.players_in(),
            (|player| win_chances.of(player), playouts),
            |tally, player| tally.win_chance(player, 0),
        )?;
        let moves = ranked.into_iter().map(measure).collect();
        Ok(Self { decision, win_chances, moves, weaker_play, playouts })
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

    /// Someone's chance at a weaker table, if masters played on and that is far different.
    pub fn weaker_play(&self) -> Option<&WeakerPlay> {
        self.weaker_play.as_ref()
    }

    /// The moves, the best first. The strategy's own is among them, unless it is an offer that a
    /// [known partner](crate::Adviser::dealing_with) would refuse.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The move with the highest win chance.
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

    /// How many games the moves were played out on. One that was clearly beaten got fewer.
    pub fn games_per_move(&self) -> u64 {
        self.win_chances.games()
    }
}

/// Whether every game went the same for `player` under `script` as under an earlier one.
fn is_a_repeat(player: PlayerId, script: usize, tally: &Tally) -> bool {
    (0..script).any(|earlier| tally.is_alike(player, script, earlier))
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
