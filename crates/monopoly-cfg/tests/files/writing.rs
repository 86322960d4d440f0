//! Saving settings, and exporting.

use std::fs;

use monopoly_cfg::{GameChoice, Overwrite, SettingsFile, export};
use monopoly_core::{Deck, Preset, Ruleset, Setting};
use tempfile::TempDir;

use crate::fixture::*;

fn text(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn count(folder: &TempDir) -> usize {
    folder.path().read_dir().unwrap().count()
}

#[test]
fn saving_changes_values_and_keeps_everything_else() {
    let old = "; Our rules\r\nInitial amount of cash: 2000  ; Gran insists\r\nsound = on\r\n\
               AUCTIONS Y\r\nhouses\r\nfirst_square = 1\r\nmax_rounds = 9";
    let folder = folder(&[("m", old)]);
    let rules = Ruleset::usa().with_setting("initial_cash", "900").unwrap();
    let leave_alone = [Setting::MaxRounds, Setting::RandomLuck];
    let save = || SettingsFile::new(&rules).save(folder.path().join("m"), &leave_alone);
    save().unwrap();
    let new = text(&folder, "m");
    assert!(
        new.starts_with(&(old.replace("2000", "900").replace("houses", "houses = 32") + "\r\n"))
    );
    assert!(new.contains("\r\nsuper_tax = 75\r\n") && !new.contains("random_luck"));
    save().unwrap();
    assert_eq!(text(&folder, "m"), new);
}

#[test]
fn settings_are_saved_where_the_same_choice_reads_them() {
    for (variant, file) in [
        (None, "MONOPOLY.CFG"),
        (Some("spain"), "MONOPOLY.SPAIN"),
        (Some("usa"), "MONOPOLY.USA"),
        (Some("simple"), "MONOPOLY.SIMPLE"),
    ] {
        let folder = folder(&[]);
        let choice = variant
            .into_iter()
            .fold(GameChoice::new(), GameChoice::variant)
            .search_dir(folder.path());
        let game = choice.load().unwrap();
        assert_eq!(game.settings_path(), folder.path().join(file));
        let mut settings = game.settings().clone();
        settings.set("go_salary", "7").and_then(|()| settings.set("auto_pause", "5")).unwrap();
        settings.save(game.settings_path(), &[Setting::MaxRounds]).unwrap();
        let next = choice.load().unwrap();
        assert_eq!(next.rules().edit().name(""), settings.rules().edit().name(""));
        assert_eq!(next.settings().get("auto_pause").unwrap(), "5");
        assert!(next.warnings().is_empty() && !next.is_set_by_user(Setting::MaxRounds));
    }
}

#[test]
fn a_file_that_cannot_be_read_is_not_saved_over() {
    let folder = folder(&[("m", "PK\x03\x04")]);
    assert!(SettingsFile::new(&Ruleset::uk()).save(folder.path().join("m"), &[]).is_err());
    assert_eq!(text(&folder, "m"), "PK\x03\x04");
}

#[test]
fn an_export_overwrites_only_when_allowed_whatever_the_letter_case() {
    let folder = folder(&[("chest.cfg", "mine")]);
    let export = |overwrite| export(&Ruleset::uk(), &folder, overwrite);
    assert_says(export(Overwrite::Refuse).unwrap_err().diagnostics(), &["chest.cfg*--force"]);
    assert_eq!((count(&folder), text(&folder, "chest.cfg")), (1, "mine".into()));
    assert_eq!(export(Overwrite::Allow).unwrap().len(), 4);
    assert!(count(&folder) == 4 && text(&folder, "chest.cfg").contains("PickChance"));
}

#[test]
fn an_export_that_fails_writes_nothing() {
    let folder = folder(&[("MONOPOLY.CFG", "mine")]);
    let export = |rules| export(&rules, &folder, Overwrite::Allow);
    assert!(export(Ruleset::uk().edit().cards(Deck::Chest, []).build().unwrap()).is_err());
    fs::create_dir(folder.path().join("CHEST.CFG")).unwrap();
    assert!(export(Ruleset::uk()).is_err());
    assert_eq!((count(&folder), text(&folder, "MONOPOLY.CFG")), (2, "mine".into()));
}

#[test]
fn the_simple_game_exports_as_its_settings_and_a_board_list() {
    let (folder, rules) = (folder(&[]), Ruleset::simple().with_setting("go_salary", "7").unwrap());
    let new = folder.path().join("new/folder");
    export(&rules, &new, Overwrite::Refuse).unwrap();
    let game = GameChoice::new().board(new.join("gameConfig.txt")).config_dir(new).load().unwrap();
    assert_eq!(*game.rules(), rules);
}

#[test]
fn every_edition_and_preset_reads_back_from_its_export() {
    let editions = Ruleset::BUILT_IN[1..].iter().map(|name| Ruleset::named(name).unwrap());
    let presets = Preset::ALL.iter().map(|&preset| Ruleset::usa().with_preset(preset).unwrap());
    let folder = folder(&[]);
    // Each export goes over the last, whose files must not show through.
    for rules in editions.chain(presets) {
        export(&rules, &folder, Overwrite::Allow).unwrap();
        let game = GameChoice::new().config_dir(folder.path()).load().unwrap();
        assert_eq!(game.rules().edit().name(rules.name()), rules.edit());
    }
}

#[test]
fn an_export_has_byte_order_marks_for_excel_and_saving_keeps_them() {
    let (folder, france) = (folder(&[]), Ruleset::named("france").unwrap());
    let files = export(&france, &folder, Overwrite::Refuse).unwrap();
    SettingsFile::new(&france).save(&files[0], &[]).unwrap();
    for file in files {
        let text = fs::read_to_string(file).unwrap();
        assert!(text.starts_with('\u{feff}') && text.matches('\u{feff}').count() == 1);
    }
}
