//! Saved games.

mod records;
mod refusals;
mod resuming;
mod version_1;
mod version_1_expert;
mod version_2;

use monopoly_cfg::SavedGame;
use monopoly_core::{Entrant, Match, Ruleset};

/// A UK game between those `entrants`, saved after a few turns.
fn saved_between(entrants: &[Entrant]) -> SavedGame {
    let mut game = Match::new(&Ruleset::uk().into(), entrants, 7).unwrap().without_record();
    for _ in 0..10 {
        game.play_turn(&mut ()).unwrap();
    }
    SavedGame::of(&game).unwrap()
}

fn saved_game() -> SavedGame {
    saved_between(&Entrant::list("random,dos").unwrap())
}

fn reloaded(saved: &SavedGame) -> SavedGame {
    SavedGame::from_bytes(saved.to_json().unwrap().as_bytes()).unwrap()
}
