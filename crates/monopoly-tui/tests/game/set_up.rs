//! The set-up screen.

use std::fs;

use insta::assert_snapshot;
use monopoly_core::PlayerId;
use monopoly_tui::Key;

use crate::rig::*;

#[test]
fn the_first_screen() {
    assert_snapshot!(Rig::new(&[]).screen());
}

#[test]
fn enter_alone_leads_to_a_game() {
    let mut rig = Rig::new(&[]);
    rig.keys("Enter Enter Enter Enter Enter Enter Enter Enter").shows("Player 1, your throw.");
    assert_eq!(rig.view().players().len(), 4);
    assert_eq!(rig.view().settings().max_rounds, 0);
}

#[test]
fn six_players_of_every_kind() {
    let mut rig = Rig::new(&[]);
    rig.keys("Ann Enter Bo Left Enter Right Enter F3")
        .choose("SHARK.AI")
        .keys("Enter Enter Right Enter Zoë");
    assert_snapshot!(rig.screen());
    rig.keys("F5").shows("[S] is Shark, a computer.");
    let humans = (0..6).map(|seat| rig.view().is_human(PlayerId::new(seat)));
    assert_eq!(humans.collect::<Vec<_>>(), [true, true, false, false, false, true]);
}

#[test]
fn one_player_is_too_few() {
    let mut rig = Rig::new(&[]);
    rig.keys("Down Backspace Down Backspace Down Backspace F5").shows("at least two named players");
}

#[test]
fn the_edition_and_the_quick_game_are_chosen() {
    let mut rig = Rig::new(&[]);
    rig.choose("Quick game").keys("Right Up Right").shows("USA edition").keys("F5").shows("$1,500");
    assert_eq!(rig.view().deeds(ANN).len(), 28 / 4);

    let mut rig = Rig::new(&[]);
    rig.choose("Edition").keys("Left F5").shows("Player 1, your throw.");
    assert!(rig.view().ruleset().is_simple() && rig.view().turns() == 0);
}

#[test]
fn f3_lists_the_folders_ai_files_and_says_why_one_is_refused() {
    let mut rig = Rig::new(&[]);
    fs::write(rig.folder.path().join("AUNT.AI"), "NAME = Aunt May\nSELL = 0\n").unwrap();
    fs::write(rig.folder.path().join("BAD.AI"), "LUCK = plenty\n").unwrap();
    assert_snapshot!(
        rig.keys("F3").screen_of(80, 24).lines().take(3).collect::<Vec<_>>().join("\n")
    );
    rig.keys("Down Enter").shows("plenty").keys("Up Enter").shows("Aunt May").shows("from AUNT.AI");
}

#[test]
fn it_takes_a_second_esc_to_quit() {
    let mut rig = Rig::new(&[]);
    assert!(!rig.keys("! Esc Esc").app.has_quit());
    assert!(rig.press(Key::Esc).app.has_quit());
}

#[test]
fn a_game_from_a_position_can_be_followed_by_one_from_the_start() {
    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join("table.toml");
    fs::write(&file, "[[players]]\nname = 'Ann'\ncash = 77\n[[players]]\nname = 'Bo'\ncash = 88\n")
        .unwrap();
    let mut rig = Rig::choosing(monopoly_cfg::GameChoice::new().position(file), folder, true);
    rig.app.start(&rig.app.setup(), &ann_and_bo()).unwrap();
    rig.settle().shows("£77").keys("Esc n y F5").shows("£1,500");
}

#[test]
fn a_file_with_many_faults_gets_a_notice_of_the_first() {
    let mut rig = Rig::new(&[]);
    let text = "NAME=Sam\nCHEAT=lots\nSELL=never\nLUCK=some\n";
    std::fs::write(rig.folder.path().join("A.AI"), text).unwrap();
    let screen = rig.keys("F3 Enter").screen().split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(screen.contains("A.AI, line 2: ") && screen.contains("shows 2 more."), "{screen}");
}
