//! The record that a finished game leaves.

use std::fs;

use monopoly_cfg::{SavedGame, read_record};
use monopoly_core::{Entrant, Event, Match, Observer, Record, Setup, View};
use monopoly_tui::Kept;

use crate::rig::*;

/// Checks that the finished game's record ends as the game did, and gives it.
pub(crate) fn assert_record_replays(rig: &mut Rig) -> Record {
    let Some(Kept::Record(Ok(file))) = rig.app.keep_game() else { panic!("{}", rig.screen()) };
    let record = read_record(file, None).unwrap();
    let end = record.replay(&mut ()).unwrap();
    assert_eq!(end.view().outcome(), rig.view().outcome());
    for player in rig.view().players() {
        assert_eq!(end.view().net_worth(player), rig.view().net_worth(player));
    }
    record
}

/// The rounds of the turns in a record.
fn rounds_in(record: &Record) -> Vec<u32> {
    struct Rounds(Vec<u32>);
    impl Observer for Rounds {
        fn observe(&mut self, event: &Event, _: View<'_>) {
            if let Event::TurnBegan { round, .. } = *event {
                self.0.push(round);
            }
        }
    }
    let mut rounds = Rounds(Vec::new());
    record.replay(&mut rounds).unwrap();
    rounds.0
}

fn two_rounds(rig: Rig) -> Rig {
    let mut rig = rig.seat(&ann_and_bo(), [with(1500), with(1500)], &[(4, 6); 4]);
    rig.settle();
    rig
}

#[test]
fn each_finished_game_has_a_record_of_its_own_and_says_where() {
    let mut rig = Rig::new(&[("max_rounds", "2")]);
    for name in ["game-1.json", "game-2.json"] {
        rig = two_rounds(rig);
        assert!(rig.keys("Space Space").screen_of(200, 24).contains(name));
        assert_eq!(rounds_in(&assert_record_replays(&mut rig)), [1, 1, 2, 2]);
        rig.keys("n").hides("saved game");
    }
    assert_eq!(fs::read_dir(rig.folder.path().join("saves/records")).unwrap().count(), 2);
}

#[test]
fn the_record_goes_on_through_a_save_a_change_of_rules_and_a_change_of_seat() {
    let mut rig = two_rounds(Rig::new(&[("max_rounds", "2")]));
    rig.keys("Space ! Down 300 Enter Esc");
    let mut rig = rig.restarted();
    rig.keys("F4 Enter a").shows("Game over");
    assert_eq!(rounds_in(&assert_record_replays(&mut rig)), [1, 1, 2, 2]);
}

#[test]
fn the_record_of_a_save_that_has_none_starts_where_it_was_saved() {
    let mut rig = Rig::new(&[("max_rounds", "3")]);
    let entrants = Entrant::list("passive,passive").unwrap();
    let setup = Setup::new(rig.app.setup().ruleset());
    let mut game = Match::new(&setup, &entrants, 1).unwrap();
    for _ in 0..3 {
        game.play_turn(&mut ()).unwrap();
    }
    let file = rig.folder.path().join("old.json");
    SavedGame::of(&game.without_record()).unwrap().write(&file).unwrap();
    rig.app.resume(&file).unwrap();
    assert_eq!(rounds_in(&assert_record_replays(rig.settle())), [2, 3, 3]);
}

#[test]
fn a_record_that_cannot_be_written_is_reported_and_the_autosave_stays() {
    let mut rig = two_rounds(Rig::new(&[("max_rounds", "2")]));
    fs::write(rig.folder.path().join("saves/records"), "a file in the folder's place").unwrap();
    rig.keys("Space Space").shows("Its record is not kept");
    assert!(rig.save_file("autosave-1").exists());
}
