//! What is refused before the game takes over the screen.

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use monopoly_cfg::SavedGame;
use monopoly_core::{Entrant, Match, Ruleset, Setup};
use tempfile::TempDir;

/// Runs in `folder` without a terminal, and checks the exit status and the reason given.
#[track_caller]
fn refuses(folder: &TempDir, flags: &str, status: i32, reason: &str) {
    let mut program = cargo_bin_cmd!("monopoly-play");
    program.current_dir(folder).args(["--save-dir", "saves"]).args(flags.split_whitespace());
    let output = program.output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.contains(reason), "{flags}: {said}");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{flags}");
}

#[test]
fn without_a_terminal_it_says_so_and_leaves_nothing_behind() {
    let folder = TempDir::new().unwrap();
    refuses(&folder, "", 1, "needs a terminal");
    refuses(&folder, "--players human,dos --seed 1", 1, "needs a terminal");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn bad_usage_is_named() {
    let folder = TempDir::new().unwrap();
    refuses(&folder, "--players human,doss", 2, "doss");
    refuses(&folder, "--players human", 2, "2 to 8 players");
    refuses(&folder, "--load game.json --set go_salary=1", 2, "cannot be used with");
}

#[test]
fn a_save_that_cannot_be_played_is_named_and_left_untouched() {
    let folder = TempDir::new().unwrap();
    refuses(&folder, "--resume", 1, "no game is saved in saves");
    refuses(&folder, "--load nowhere.json", 1, "nowhere.json");
    let file = folder.path().join("list.json");
    fs::write(&file, "eggs, milk").unwrap();
    refuses(&folder, "--load list.json", 1, "not a saved game");
    assert_eq!(fs::read_to_string(file).unwrap(), "eggs, milk");
}

#[test]
fn a_faulty_file_in_the_folder_stops_a_new_game_but_not_a_saved_one() {
    let folder = TempDir::new().unwrap();
    let (entrants, seed) = (Entrant::list("dos,dos").unwrap(), 1);
    let game = Match::new(&Setup::new(&Ruleset::uk()), &entrants, seed).unwrap();
    let saved = SavedGame::of(&game).unwrap();
    fs::create_dir(folder.path().join("saves")).unwrap();
    saved.write(folder.path().join("saves/game.json")).unwrap();
    fs::write(folder.path().join("PROPERTY.CFG"), "eggs, milk\n").unwrap();

    refuses(&folder, "", 1, "eggs");
    for flags in ["--load saves/game.json", "--resume"] {
        refuses(&folder, flags, 1, "PROPERTY.CFG cannot be used");
        // It gets as far as the screen.
        refuses(&folder, flags, 1, "needs a terminal");
    }
}
