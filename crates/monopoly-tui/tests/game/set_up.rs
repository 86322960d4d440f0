//! The set-up screen.

use std::fs;

use insta::assert_snapshot;
use monopoly_core::{Entrant, PlayerId, Preset, Ruleset};
use monopoly_tui::Key;

use crate::rig::*;

#[test]
fn the_first_screen() {
    assert_snapshot!(Rig::new(&[]).screen());
}

#[test]
fn enter_alone_leads_to_a_game() {
    let mut rig = Rig::new(&[]);
    rig.keys("Enter Enter Enter Enter Enter Enter Enter Enter Enter")
        .shows("Player 1, your throw.");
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
fn the_computers_are_easy_hard_and_hardest() {
    let mut rig = Rig::new(&[]);
    rig.keys("Left").shows("◄ Computer, hardest").keys("Right Down").shows("◄ Computer, easy");
    rig.keys("Down Right").shows("◄ Computer, hard ").keys("Down Right Right").keys("F5");
    rig.shows("Ship, a computer.").shows("Boot, a computer (expert).");
    rig.shows(&format!("Dog, a computer ({}).", Entrant::strongest().name()));
}

#[test]
fn one_player_is_too_few() {
    let mut rig = Rig::new(&[]);
    rig.keys("Down Backspace Down Backspace Down Backspace F5").shows("at least two named players");
}

#[test]
fn the_edition_and_the_quick_game_are_chosen() {
    let mut rig = Rig::new(&[]);
    rig.choose("Quick game")
        .keys("Right Up Up Right")
        .shows("USA edition")
        .keys("F5")
        .shows("$1,500");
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

#[test]
fn every_edition_is_offered_with_its_own_rules_and_currency() {
    let mut rig = Rig::new(&[]);
    let mut offered = Vec::new();
    for _ in Ruleset::BUILT_IN {
        rig.choose("Edition").keys("Right").hides("own edition").hides("Another edition");
        offered.push(rig.app.setup().ruleset().name().to_owned());
    }
    assert!(Ruleset::BUILT_IN.iter().all(|name| offered.iter().any(|it| it == name)));
    while !rig.screen().contains("French edition") {
        rig.keys("Right");
    }
    assert_snapshot!(rig.shows("Printed rules").keys("F5").shows("€1,500").screen());
}

#[test]
fn every_preset_is_offered_and_leaves_nothing_of_the_one_before() {
    let mut rig = Rig::new(&[("max_rounds", "1000")]);
    rig.keys("Up Up Up Up Up Up").shows("◄ DOS rules ►");
    for &preset in Preset::ALL.iter().cycle().skip(1).take(Preset::ALL.len()) {
        rig.keys("Right").shows(preset.summary()).hides("changed");
        let expected = Ruleset::uk().with_preset(preset).unwrap();
        assert_eq!(rig.app.setup().ruleset().settings(), expected.settings());
    }
}

#[test]
fn a_preset_chosen_on_the_screen_overrules_the_file_but_not_the_form() {
    let folder = tempfile::TempDir::new().unwrap();
    fs::write(folder.path().join("MONOPOLY.CFG"), "initial_cash=1500\ngo_salary=300\n").unwrap();
    let mut rig = Rig::choosing(monopoly_cfg::GameChoice::new(), folder, true);
    let cash_and_salary = |rig: &Rig| {
        let settings = *rig.app.setup().ruleset().settings();
        [settings.initial_cash.get(), settings.go_salary.get()]
    };
    rig.choose("DOS rules").keys("Right Right").shows("◄ Speed Die ►");
    assert_eq!(cash_and_salary(&rig), [2500, 300]);
    rig.keys("! 900 Enter Esc Left Right").shows("◄ Speed Die, changed ►");
    assert_eq!(cash_and_salary(&rig), [900, 300]);
}

#[test]
fn a_preset_waits_while_the_simple_game_is_chosen() {
    let mut rig = Rig::new(&[("preset", "short")]);
    rig.shows("Short game").choose("Edition").keys("Left").shows("The simple game");
    rig.keys("Down Right").shows("Sorry").keys("Up Right").shows("Short game");
}
