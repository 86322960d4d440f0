//! Playing the doubtful moves out, to find what each really cost.

use std::fmt;

use monopoly_core::{Action, Decision, Game, PlayerId, Seed, View};

use super::ReviewError;
use super::odds::Report;
use super::suspects::{Suspect, Suspects};
use crate::Interval;
use crate::advice::playout::PlayOuts;
use crate::advice::script::{Answer, Script};
use crate::advice::tally::Tally;
use crate::advice::trials::{Budget, Trials};

/// The share of the play-outs that goes on a first look at every suspect.
const SHARE_OF_THE_FIRST_LOOK: f64 = 0.4;
/// A move that seems at first to have cost less is not looked at again.
const LEAST_COST_AT_FIRST: f64 = 0.03;
/// However few the suspects, a move gets at most one of so many play-outs in a first look, and in a
/// second.
const PLAYOUTS_PER_GAME_AT_FIRST: u64 = 50;
const PLAYOUTS_PER_GAME: u64 = 12;
/// The place of the move that was played among the scripts.
const PLAYED: usize = 0;

/// How much a [`Mistake`] cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// 5 points of win chance or more.
    Inaccuracy,
    /// 10 or more.
    Mistake,
    /// 15 or more.
    Blunder,
}

impl Severity {
    /// All of them, the least first.
    pub const ALL: &[Self] = &[Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// What a loss of that much win chance, from 0 to 1, is called.
    pub fn of(cost: f64) -> Option<Self> {
        let least_costs = [(0.15, Self::Blunder), (0.10, Self::Mistake), (0.05, Self::Inaccuracy)];
        least_costs.into_iter().find(|&(least, _)| cost >= least).map(|(_, severity)| severity)
    }
}

/// In lower case: `blunder`.
impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}

/// A move that lost win chance against a better one. A deal that was missed counts too.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    game: Game,
    decision: Decision,
    step: usize,
    played: Vec<Action>,
    better: Vec<Action>,
    win_chance: Interval,
    better_win_chance: Interval,
    cost: Interval,
    severity: Severity,
}

impl Mistake {
    /// Who made it.
    pub fn player(&self) -> PlayerId {
        self.decision.player()
    }

    /// The round that it was made in.
    pub fn round(&self) -> u32 {
        self.view().round()
    }

    /// What the player was asked.
    pub fn decision(&self) -> Decision {
        self.decision
    }

    /// The game as the player saw it then.
    pub fn view(&self) -> View<'_> {
        self.game.view()
    }

    /// How many calls of [`Replay::advance`](monopoly_core::Replay::advance) reach that decision.
    pub fn step(&self) -> usize {
        self.step
    }

    /// What the player did, without any offers that came to nothing.
    pub fn played(&self) -> &[Action] {
        &self.played
    }

    /// What would have been better. If it is an offer, `master` would accept it.
    pub fn better(&self) -> &[Action] {
        &self.better
    }

    /// The player's win chance after the move, by play-outs.
    pub fn win_chance(&self) -> Interval {
        self.win_chance
    }

    /// The player's win chance after the better move, on the same dice and cards.
    pub fn better_win_chance(&self) -> Interval {
        self.better_win_chance
    }

    /// The difference between the two, from 0 to 1.
    pub fn cost(&self) -> Interval {
        self.cost
    }

    /// What such a cost is called.
    pub fn severity(&self) -> Severity {
        self.severity
    }
}

/// The mistakes among the `suspects`, found in two rounds of play-outs. A first look chooses each
/// suspect's better move. A second measures the cost on other dice, so that luck in the first is
/// not counted.
pub(super) fn among(
    suspects: Suspects,
    seed: Seed,
    budget: &Budget,
    report: &mut Report<'_>,
) -> Result<Vec<Mistake>, ReviewError> {
    let suspects = suspects.worst();
    let for_first_look = (budget.playouts as f64 * SHARE_OF_THE_FIRST_LOOK) as u64;
    let scripts: usize = suspects.iter().map(|suspect| 1 + suspect.others.len()).sum();
    let games =
        (for_first_look / scripts.max(1) as u64).min(budget.playouts / PLAYOUTS_PER_GAME_AT_FIRST);
    let mut likely = Vec::new();
    for (done, suspect) in suspects.iter().enumerate() {
        report(SHARE_OF_THE_FIRST_LOOK * done as f64 / suspects.len() as f64)?;
        let tally = play_out(suspect, &suspect.others, seed, games, budget)?;
        let cost = |place: usize| tally.gain(suspect.played.decision.player(), place + 1, PLAYED);
        let costs = (0..suspect.others.len()).map(|place| (place, cost(place)));
        let best = costs.max_by(|one, other| one.1.estimate().total_cmp(&other.1.estimate()));
        let best = best.filter(|(_, cost)| cost.estimate() >= LEAST_COST_AT_FIRST);
        likely.extend(best.map(|(place, _)| (suspect, &suspect.others[place..=place])));
    }

    let left = budget.playouts - for_first_look;
    let games = (left / (2 * likely.len().max(1)) as u64).min(budget.playouts / PLAYOUTS_PER_GAME);
    let (mut mistakes, other_dice) = (Vec::new(), Seed::new(!seed.batch()));
    for (done, &(suspect, better)) in likely.iter().enumerate() {
        let share = done as f64 / likely.len() as f64;
        report(SHARE_OF_THE_FIRST_LOOK + (1.0 - SHARE_OF_THE_FIRST_LOOK) * share)?;
        let tally = play_out(suspect, better, other_dice, games, budget)?;
        mistakes.extend(mistake(suspect, better, &tally));
    }
    mistakes.sort_by(|one, other| other.cost.estimate().total_cmp(&one.cost.estimate()));
    Ok(mistakes)
}

/// Plays the suspect's move and the `others` out on that many `games`.
fn play_out(
    suspect: &Suspect,
    others: &[Vec<Action>],
    seed: Seed,
    games: u64,
    budget: &Budget,
) -> Result<Tally, ReviewError> {
    let ahead = PlayOuts::new(suspect.played.game.view(), None, seed)?;
    let others = others.iter().map(|actions| Script { actions, answer: Answer::Accept });
    let scripts: Vec<Script> = [suspect.played.script()].into_iter().chain(others).collect();
    Ok(Trials::new(&ahead, &scripts, &budget.of(games * scripts.len() as u64)).finish()?)
}

fn mistake(suspect: &Suspect, better: &[Vec<Action>], tally: &Tally) -> Option<Mistake> {
    let (played, player) = (&suspect.played, suspect.played.decision.player());
    let cost = Some(tally.gain(player, PLAYED + 1, PLAYED)).filter(|cost| cost.low() > 0.0)?;
    Some(Mistake {
        severity: Severity::of(cost.estimate())?,
        game: played.game.clone(),
        decision: played.decision,
        step: played.step,
        played: played.actions.clone(),
        better: better[0].clone(),
        win_chance: tally.win_chance(player, PLAYED),
        better_win_chance: tally.win_chance(player, PLAYED + 1),
        cost,
    })
}
