//! Everyone's chance at the end of each round.

use monopoly_core::{Record, Replay};

use super::ReviewError;
use super::odds::{Odds, Report, by_seat};

/// In a longer game only every second round is played out, or every fifth, tenth and so on.
const MOST_PLAYED_OUT: usize = 50;

/// Where the game stood at the end of a round.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedRound {
    round: u32,
    step: usize,
    win_chances: Vec<f64>,
    games: u64,
}

impl ReviewedRound {
    /// Its number, from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// How many calls of [`Replay::advance`] reach its end.
    pub fn step(&self) -> usize {
        self.step
    }

    /// Each player's [chance of winning](crate::WinChances), by seat. They sum to 1.
    pub fn win_chances(&self) -> &[f64] {
        &self.win_chances
    }

    /// How many games were played out for those chances. In a game of more than 50 rounds it is 0
    /// for some, whose chances lie on the line between the nearest rounds that were played out.
    pub fn games(&self) -> u64 {
        self.games
    }
}

/// The rounds of `record`.
pub(super) fn played_out(
    record: &Record,
    odds: &Odds,
    report: &mut Report<'_>,
) -> Result<Vec<ReviewedRound>, ReviewError> {
    let ends = ends(record)?;
    let (mut replay, mut steps, spacing) = (Replay::new(record), 0, spacing(ends.len()));
    let (mut rounds, mut players_in) = (Vec::new(), Vec::new());
    for (place, &(round, step)) in ends.iter().enumerate() {
        while steps < step && replay.advance(&mut ())? {
            steps += 1;
        }
        let view = replay.view();
        let mut reviewed = ReviewedRound { round, step, win_chances: Vec::new(), games: 0 };
        if place == 0 || place + 1 == ends.len() || round % spacing == 0 {
            report(place as f64 / ends.len() as f64)?;
            let chances = odds.at(view)?;
            (reviewed.win_chances, reviewed.games) = (by_seat(&chances, view), chances.games());
        }
        rounds.push(reviewed);
        players_in.push(Vec::from_iter(view.players().iter().map(|player| view.is_in(player))));
    }
    fill_gaps(&mut rounds, &players_in);
    Ok(rounds)
}

/// The number of each round, and how many steps of the replay reach its end.
fn ends(record: &Record) -> Result<Vec<(u32, usize)>, ReviewError> {
    let mut replay = Replay::new(record);
    let (mut round, mut step) = (replay.view().round(), 0);
    let mut ends = vec![(round, 0)];
    while replay.advance(&mut ())? {
        step += 1;
        ends.pop_if(|&mut (last, _)| last == round);
        ends.push((round, step));
        round = replay.view().round();
    }
    Ok(ends)
}

fn spacing(rounds: usize) -> u32 {
    let mut round_numbers = (0..9).flat_map(|power| [1, 2, 5].map(|it| it * 10_u32.pow(power)));
    round_numbers.find(|&it| rounds <= MOST_PLAYED_OUT * it as usize).unwrap_or(u32::MAX)
}

/// Draws straight lines between the rounds that were played out. A bankrupt player's chance drops
/// to 0 at once.
fn fill_gaps(rounds: &mut [ReviewedRound], players_in: &[Vec<bool>]) {
    let known: Vec<usize> = (0..rounds.len()).filter(|&place| rounds[place].games > 0).collect();
    for (&from, &to) in known.iter().zip(&known[1..]) {
        for place in from + 1..to {
            let way = (place - from) as f64 / (to - from) as f64;
            let ends = rounds[from].win_chances.iter().zip(&rounds[to].win_chances);
            let line: Vec<f64> = (ends.zip(&players_in[place]))
                .map(|((first, last), &is_in)| f64::from(is_in) * (first + way * (last - first)))
                .collect();
            let total: f64 = line.iter().sum();
            rounds[place].win_chances = line.iter().map(|chance| chance / total).collect();
        }
    }
}
