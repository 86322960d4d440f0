//! Saved games.

mod records;
mod refusals;
mod resuming;
mod version_1;
mod version_1_expert;
mod version_2;

use monopoly_cfg::SavedGame;
use monopoly_core::{Entrant, Ruleset, Setup};

/// A UK game between those `entrants`, saved after a few turns.
fn saved_between(entrants: &[Entrant]) -> SavedGame {
    let (mut game, mut bots) = Setup::from(Ruleset::uk()).start_with(entrants, 7).unwrap();
    for _ in 0..10 {
        bots.play_turn(&mut game, &mut ()).unwrap();
    }
    SavedGame::capture(&game, &bots, entrants, 7).unwrap()
}

fn saved_game() -> SavedGame {
    saved_between(&Entrant::list("random,dos").unwrap())
}

fn reloaded(saved: &SavedGame) -> SavedGame {
    SavedGame::from_bytes(saved.to_json().unwrap().as_bytes()).unwrap()
}
