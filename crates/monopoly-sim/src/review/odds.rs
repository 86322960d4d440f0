//! Playing out the positions of a game under review.

use monopoly_core::{Game, Seed, View};

use crate::advice::playout::PlayOuts;
use crate::advice::trials::Budget;
use crate::{AdviceError, WinChances};

/// Told how much of some work is done, from 0 to 1. It fails if the review has been cancelled.
pub(super) type Report<'a> = dyn FnMut(f64) -> Result<(), super::ReviewError> + 'a;

/// The seed of a review's play-outs, and how many one win chance gets.
pub(super) struct Odds {
    pub(super) seed: Seed,
    pub(super) budget: Budget,
}

impl Odds {
    pub(super) fn at(&self, view: View<'_>) -> Result<WinChances, AdviceError> {
        WinChances::measure(&PlayOuts::new(view, None, self.seed)?, &self.budget)
    }

    pub(super) fn by_seat(&self, game: &Game) -> Result<Vec<f64>, AdviceError> {
        Ok(by_seat(&self.at(game.view())?, game.view()))
    }
}

pub(super) fn by_seat(chances: &WinChances, view: View<'_>) -> Vec<f64> {
    view.players().iter().map(|player| chances.of(player).estimate()).collect()
}
