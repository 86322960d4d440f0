//! Fitting an attacker's correction to the games of its target, by temporal differences.

use std::sync::Arc;

use monopoly_core::{PerPlayer, PlayerId, Rng, Ruleset, Seed, Throw, View};
use rayon::prelude::*;

use super::correction::Estate;
use super::valuer::Valuer;
use super::{Attacker, Ploy};
use crate::error::TrainingError;
use crate::matchup::{Matchup, Notebook};

const GAMES_IN_A_LESSON: u64 = 32;
/// The attacker plays in one game of this many. The rest are between targets, which is quicker.
const GAMES_TO_AN_ATTACK: u64 = 4;
/// The step of gradient descent at the start. It falls evenly to nothing.
const TOP_RATE: f32 = 0.006;

/// One position: the entries that apply to each player, and their chances.
struct Note {
    entries: Vec<(PlayerId, usize, f32)>,
    chances: PerPlayer<f64>,
    /// The luck of the throws before the next position.
    luck: PerPlayer<f64>,
}

/// The positions of one game, and how far each entry of the correction should move for them.
struct Errors<'a> {
    valuer: &'a Valuer,
    open: Vec<Note>,
    steps: Vec<f32>,
}

impl Notebook for Errors<'_> {
    fn note(&mut self, view: View<'_>) {
        let (estate, mut entries) = (Estate::of(view), Vec::new());
        for player in view.players_in() {
            estate.entries(player, |entry, weight| entries.push((player, entry, weight)));
        }
        self.open.push(Note {
            entries,
            chances: self.valuer.chances(view),
            luck: PerPlayer::filled(0.0),
        });
    }

    fn note_throw(&mut self, view: View<'_>, throw: Throw) {
        let Some(Note { luck: total, .. }) = self.open.last_mut() else { return };
        let luck = self.valuer.network.luck_of(view, throw);
        *total = PerPlayer::from_fn(|player| total[player] + luck[player]);
    }

    fn close(&mut self, view: View<'_>, lambda: f32) {
        let mut ahead = self.valuer.chances(view);
        for Note { entries, chances, luck } in self.open.drain(..).rev() {
            ahead = PerPlayer::from_fn(|player| ahead[player] - luck[player]);
            for (player, entry, weight) in entries {
                self.steps[entry] += (ahead[player] - chances[player]) as f32 * weight;
            }
            ahead = PerPlayer::from_fn(|it| {
                chances[it] + f64::from(lambda) * (ahead[it] - chances[it])
            });
        }
    }
}

impl Attacker {
    /// This attacker, with a valuation that tells the sets apart better than the network does. It
    /// is fitted over that many `games` under `rules`, on rayon's threads. `players` counts the
    /// attacker too. The games are none of those of a batch with the same `seed`.
    ///
    /// # Errors
    /// A [`TrainingError`] if a game cannot start, or the target breaks the rules.
    pub fn fitted(
        mut self,
        rules: &Ruleset,
        players: usize,
        games: u64,
        seed: u64,
    ) -> Result<Self, TrainingError> {
        let mut rng = Rng::new(seed);
        for first in (0..games).step_by(GAMES_IN_A_LESSON as usize) {
            let (seed, attacker) = (rng.bits(), self.clone().ploys(&[Ploy::Search]).entrant());
            let play = |number: u64| {
                let mut entrants = vec![self.target.clone(); players.min(PlayerId::LIMIT + 1)];
                if let Some(seat) =
                    entrants.first_mut().filter(|_| number.is_multiple_of(GAMES_TO_AN_ATTACK))
                {
                    *seat = attacker.clone();
                }
                let table = Matchup::new(rules.clone(), entrants);
                let steps = vec![0.0; self.valuer.correction.0.len()];
                let mut errors = Errors { valuer: &self.valuer, open: Vec::new(), steps };
                table.play(
                    &mut errors,
                    Seed::new(seed).game(number),
                    Rng::new(seed.wrapping_add(number)),
                )?;
                Ok(errors.steps)
            };
            let numbers = 0..GAMES_IN_A_LESSON.min(games - first);
            let steps: Vec<_> =
                numbers.into_par_iter().map(play).collect::<Result<_, TrainingError>>()?;
            let rate = TOP_RATE * (1.0 - first as f32 / games as f32);
            let correction = Arc::make_mut(&mut self.valuer.correction);
            for steps in steps {
                correction.0.iter_mut().zip(steps).for_each(|(entry, step)| *entry += rate * step);
            }
        }
        Ok(self)
    }
}
