//! Changing rules and settings, and saving them.

use std::fs;

use insta::assert_snapshot;
use monopoly_cfg::{GameChoice, setting_label};
use monopoly_core::{Level, Money, Preset, Setting};
use tempfile::TempDir;

use crate::rig::*;

fn in_the_form() -> Rig {
    let ann = with(100).on(PARK_LANE).owning(DARK_BLUE).built(DARK_BLUE, Level::new(3));
    let mut rig = Rig::new(&[]).seat(&ann_and_bo(), [ann, with(100)], &[(1, 2), (4, 6)]);
    rig.keys("!");
    rig
}

#[test]
fn the_rules() {
    assert_snapshot!(in_the_form().screen_of(80, 30));
}

#[test]
fn the_system_settings() {
    assert_snapshot!(in_the_form().keys("Tab").screen());
}

#[test]
fn a_rule_and_the_currency_change_at_once() {
    let mut rig = in_the_form();
    rig.choose("passing").keys("350 Enter Tab").choose("Currency").keys("Enter € Enter Esc");
    assert_eq!(rig.keys("Space").shows("€450").cash(ANN), 450);
}

#[test]
fn a_change_that_the_game_cannot_take_says_why() {
    let mut rig = in_the_form();
    let before = *rig.view().settings();
    rig.keys("2000 Enter").shows("matters only at the start");
    rig.choose("Houses").keys("5 Enter").shows("6 houses are already on the board");
    rig.keys("Enter lots Enter").shows("takes a whole number");
    assert_eq!(*rig.view().settings(), before);
}

#[test]
fn saved_settings_are_read_next_time_without_the_terminals_own_defaults() {
    let mut rig = Rig::new(&[]);
    let file = rig.folder.path().join("MONOPOLY.CFG");
    fs::write(&file, "; Granny's rules\n").unwrap();
    rig.keys("! 2000 Enter Tab").choose("Background").keys("Enter s").shows("Saved to");
    assert!(fs::read_to_string(&file).unwrap().starts_with("; Granny's rules\n"));

    let loaded = GameChoice::new().config_dir(rig.folder.path()).load().unwrap();
    assert_eq!(loaded.rules().settings().initial_cash, Money::new(2000));
    assert_eq!(loaded.settings().get("background_colour").unwrap(), "blue");
    assert_eq!(loaded.rules().settings().max_rounds, 1000, "a batch still needs its limit");
    rig.restarted().keys("F5").shows("£2,000");
}

#[test]
fn the_terminal_games_defaults_give_way_to_the_users() {
    let settings = |rig: Rig| *rig.app.setup().ruleset().settings();
    let usual = settings(Rig::new(&[]).restarted());
    assert!(usual.random_luck && usual.max_rounds == 0);
    let chosen = settings(Rig::new(&[("max_rounds", "1000"), ("stalemate_reset", "yes")]));
    assert!(!chosen.random_luck && chosen.max_rounds == 1000 && chosen.stalemate_reset);
}

#[test]
fn only_the_dos_rules_load_the_dice_unasked() {
    let rig = |choice| Rig::choosing(choice, TempDir::new().unwrap(), true);
    let is_loaded = |rig: &Rig| rig.app.setup().ruleset().settings().random_luck;
    for &preset in Preset::ALL {
        let chosen = rig(GameChoice::new().preset(preset.name()));
        assert_eq!(is_loaded(&chosen), preset == Preset::Dos, "{preset}");
    }
    for variant in ["uk-modern", "usa-modern", "simple"] {
        assert!(!is_loaded(&rig(GameChoice::new().variant(variant))), "{variant}");
    }
    assert!(is_loaded(&rig(GameChoice::new().preset("printed").set("random_luck", "yes"))));

    let mut on_screen = rig(GameChoice::new());
    on_screen.keys("Up Up Up Up Up Up");
    for &preset in Preset::ALL.iter().cycle().skip(1).take(Preset::ALL.len()) {
        assert_eq!(is_loaded(on_screen.keys("Right")), preset == Preset::Dos, "{preset}");
    }
}

#[test]
fn rules_saved_during_one_game_hold_in_the_next() {
    let mut rig = Rig::new(&[]);
    rig.keys("! Down 300 Enter Esc F5 ! Down 400 Enter s Esc Esc n y")
        .shows("UK edition (MONOPOLY.CFG)");
    assert_eq!(rig.app.setup().ruleset().settings().go_salary, Money::new(400));
}

#[test]
fn a_resumed_game_saves_its_rules_to_its_own_editions_file() {
    let mut rig = Rig::new(&[]);
    rig.choose("Edition").keys("Right F5");
    let mut rig = rig.restarted();
    rig.keys("F4 Enter ! s");
    let exists = |name| rig.folder.path().join(name).exists();
    assert!(exists("MONOPOLY.USA") && !exists("MONOPOLY.CFG"));
}

#[test]
fn a_refusal_names_the_setting_as_the_form_does() {
    let mut rig = Rig::new(&[]).seat(&ann_and_bo(), [with(1500), with(1500)], &[]);
    rig.keys("! 9 Enter").shows("“Initial amount of cash” matters").hides("initial_cash");
    Rig::new(&[])
        .keys("! Enter lots Enter")
        .shows("“Initial amount of cash”")
        .hides("initial_cash");
}

#[test]
fn every_rule_is_on_the_form_under_a_label() {
    let mut rig = Rig::new(&[]);
    let pages = rig.keys("!").screen_of(80, 34) + &rig.keys("End").screen_of(80, 34);
    let pages = pages + &rig.keys("Tab").screen_of(80, 34);
    for &setting in Setting::ALL {
        assert!(pages.contains(setting_label(setting)), "{}", setting.key());
    }
    assert!(!pages.contains('_'), "a key stands in for a label:\n{pages}");
}
