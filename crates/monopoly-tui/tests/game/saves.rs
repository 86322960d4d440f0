//! Saving, the autosave and resuming.

use std::fs;
use std::time::{Duration, SystemTime};

use insta::assert_snapshot;
use monopoly_tui::Kept;

use crate::rig::*;

/// Ann is being outbid for King's Cross.
fn mid_auction(rig: Rig) -> Rig {
    let players = [human("Ann"), computer("Bo", "impulsive")];
    let mut rig = rig.seat(&players, [with(1500), with(1500)], &[(2, 3), (4, 6)]);
    rig.keys("Space n Enter").shows("Bo leads at £11");
    rig
}

#[test]
fn the_autosave_survives_a_kill_in_the_middle_of_an_auction() {
    let rig = mid_auction(Rig::new(&[]));
    let before = rig.screen();
    let mut rig = rig.restarted();
    assert_snapshot!(
        rig.shows("1 saved game").keys("F4").screen().replace("1 minute ago", "just now    ")
    );
    assert_eq!(rig.keys("Enter").screen(), before);
    // Bo's secret top price of 200 was kept too, and the game goes on in the same file.
    assert_eq!(rig.keys("900 t").cash(ANN), 1500 - 201);
    assert!(!rig.save_file("autosave-2").exists());
}

#[test]
fn a_new_game_leaves_another_games_autosave_alone() {
    let rig = mid_auction(Rig::new(&[]));
    let first = fs::read(rig.save_file("autosave-1")).unwrap();
    let mut rig = rig.restarted();
    rig.keys("F5");
    assert!(rig.save_file("autosave-2").exists());
    assert_eq!(fs::read(rig.save_file("autosave-1")).unwrap(), first);
}

#[test]
fn an_autosave_that_something_else_has_written_to_is_given_up() {
    let mut rig = mid_auction(Rig::new(&[]));
    fs::write(rig.save_file("autosave-1"), "another window's game").unwrap();
    rig.keys("n");
    assert_eq!(fs::read_to_string(rig.save_file("autosave-1")).unwrap(), "another window's game");
    assert!(rig.save_file("autosave-2").exists());
}

#[test]
fn a_damaged_save_is_refused_with_the_reason_and_left_untouched() {
    let rig = mid_auction(Rig::new(&[]));
    let whole = fs::read(rig.save_file("autosave-1")).unwrap();
    let half = &whole[..whole.len() / 2];
    fs::write(rig.save_file("autosave-1"), half).unwrap();
    let mut rig = rig.restarted();
    rig.keys("F4")
        .shows("cannot be played")
        .keys("Enter")
        .shows("damaged")
        .hides("error:")
        .keys("Esc F5");
    assert_eq!(fs::read(rig.save_file("autosave-1")).unwrap(), half);
}

#[test]
fn a_named_save_replaces_only_an_earlier_save_of_the_same_game() {
    let mut rig = mid_auction(Rig::new(&[]));
    assert_snapshot!(rig.keys("F2").screen().lines().take(6).collect::<Vec<_>>().join("\n"));
    rig.keys("sunday Enter").shows("Saved as").keys("Enter F2 sunday Enter").shows("Saved as");
    let sunday = fs::read(rig.save_file("sunday")).unwrap();

    let mut rig = mid_auction(rig.restarted());
    rig.keys("F2 sunday Enter").shows("something other than this game");
    rig.keys("Esc F2 ../sunday Enter").shows("a name is made of");
    rig.keys("Esc F2 autosave-1 Enter").shows("kept for the autosaves");

    // Playing on from a named save does not move it on.
    let mut rig = rig.restarted();
    rig.app.resume(&rig.save_file("sunday")).unwrap();
    rig.settle().shows("Bo leads at £21").keys("n");
    assert_eq!(fs::read(rig.save_file("sunday")).unwrap(), sunday);
}

#[test]
fn a_game_that_cannot_be_saved_says_so_and_plays_on() {
    let rig = Rig::new(&[]);
    fs::write(rig.folder.path().join("saves"), "a file in the folder's place").unwrap();
    let mut rig = mid_auction(rig);
    rig.shows("NOT SAVED").keys("Esc n y").shows("it would be lost");
    assert!(matches!(rig.app.keep_game(), Some(Kept::Save(Err(_)))));
}

fn files_saved(rig: &Rig) -> Vec<String> {
    let files = fs::read_dir(rig.folder.path().join("saves")).unwrap().flatten();
    let mut names: Vec<String> = files
        .filter(|file| file.path().is_file())
        .map(|file| file.file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn the_latest_game_is_the_newest_that_can_be_played() {
    let mut rig = mid_auction(Rig::new(&[])).restarted();
    // An empty file, as a kill could leave in an earlier release.
    let empty = fs::File::create(rig.save_file("autosave-2")).unwrap();
    empty.set_modified(SystemTime::now() + Duration::from_secs(60)).unwrap();
    rig.app.resume_latest().unwrap();
    rig.settle()
        .shows("Bo leads at £11")
        .says("This is autosave-1.json. A newer save cannot be played");

    fs::write(rig.save_file("autosave-1"), "").unwrap();
    let refusal = rig.restarted().app.resume_latest().unwrap_err();
    assert!(refusal.contains("autosave-2.json"), "{refusal}");
}

#[test]
fn what_a_killed_game_left_half_written_is_cleared() {
    let rig = Rig::new(&[]);
    fs::create_dir(rig.folder.path().join("saves")).unwrap();
    fs::write(rig.folder.path().join("saves/unfinished-0123456789.tmp"), "{").unwrap();
    assert_eq!(files_saved(&mid_auction(rig)), ["autosave-1.json"]);
}

/// A game of two rounds that was saved as `sunday` at its start, played on with `keys`, and then
/// resumed from that save.
fn resumed_by_name(keys: &str) -> Rig {
    let rig = Rig::new(&[("max_rounds", "2")]);
    let mut rig = rig.seat(&ann_and_bo(), [with(1500), with(1500)], &[(4, 6); 4]);
    rig.keys("F2 sunday Enter").keys(keys);
    let mut rig = rig.restarted();
    rig.app.resume(&rig.save_file("sunday")).unwrap();
    rig.settle();
    rig
}

#[test]
fn a_game_resumed_from_a_named_save_goes_on_in_its_autosave() {
    let mut rig = resumed_by_name("");
    assert_eq!(files_saved(&rig), ["autosave-1.json", "sunday.json"]);
    rig.keys("Space Space").shows("Game over");
    assert_eq!(files_saved(&rig), ["sunday.json"]);
}

#[test]
fn an_autosave_of_later_turns_is_kept_until_the_game_ends() {
    let mut rig = resumed_by_name("Space");
    assert_eq!(files_saved(&rig), ["autosave-1.json", "autosave-2.json", "sunday.json"]);
    rig.keys("Space Space").shows("Game over");
    assert_eq!(files_saved(&rig), ["sunday.json"]);
}

#[test]
fn the_speed_is_kept() {
    let mut rig = mid_auction(Rig::new(&[]));
    rig.keys("+ +").shows("speed x4");
    rig.restarted().keys("F4 Enter").shows("speed x4");
}
