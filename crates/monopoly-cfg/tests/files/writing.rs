//! Saving settings, exporting, and writing whole or not at all.

use std::fs;
use std::io::Write;

use monopoly_cfg::{AtomicFile, GameChoice, Overwrite, export, save_settings, write_atomically};
use monopoly_core::{Deck, Ruleset, Setting};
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
    let save = || save_settings(folder.path().join("m"), &rules, &Default::default(), &leave_alone);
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
    for (variant, file) in
        [(None, "MONOPOLY.CFG"), (Some("usa"), "MONOPOLY.USA"), (Some("simple"), "MONOPOLY.SIMPLE")]
    {
        let folder = folder(&[]);
        let choice = variant
            .into_iter()
            .fold(GameChoice::new(), GameChoice::variant)
            .search_dir(folder.path());
        let game = choice.load().unwrap();
        assert_eq!(game.settings_path(), folder.path().join(file));
        let (rules, mut system) =
            (game.rules().with_setting("go_salary", "7").unwrap(), *game.system());
        system.auto_pause = 5;
        save_settings(game.settings_path(), &rules, &system, &[Setting::MaxRounds]).unwrap();
        let next = choice.load().unwrap();
        assert_eq!((next.rules().settings(), next.system()), (rules.settings(), &system));
        assert!(next.warnings().is_empty() && !next.is_set_by_user(Setting::MaxRounds));
    }
}

#[test]
fn a_file_that_cannot_be_read_is_not_saved_over() {
    let folder = folder(&[("m", "PK\x03\x04")]);
    assert!(
        save_settings(folder.path().join("m"), &Ruleset::uk(), &Default::default(), &[]).is_err()
    );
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
fn nothing_shows_until_a_file_is_committed() {
    let folder = folder(&[("f", "old")]);
    let draft = || {
        let mut file = AtomicFile::create(folder.path().join("f")).unwrap();
        file.write_all(b"new").and_then(|()| file.flush()).unwrap();
        file
    };
    drop(draft());
    assert_eq!((count(&folder), text(&folder, "f")), (1, "old".into()));
    draft().commit().unwrap();
    assert_eq!((count(&folder), text(&folder, "f")), (1, "new".into()));
    let error = write_atomically(folder.path().join("no/f"), "").unwrap_err();
    assert_says(error.diagnostics(), &["no such folder"]);
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = folder(&[("real", "old"), ("usual", "")]);
    let path = |name| folder.path().join(name);
    let mode = |name| path(name).metadata().unwrap().permissions().mode() & 0o777;
    fs::set_permissions(path("real"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink(path("real"), path("link")).unwrap();
    write_atomically(path("link"), "new").unwrap();
    write_atomically(path("fresh"), "").unwrap();
    assert_eq!(
        (text(&folder, "real"), mode("real"), mode("fresh")),
        ("new".into(), 0o640, mode("usual"))
    );
    fs::set_permissions(path("real"), fs::Permissions::from_mode(0o440)).unwrap();
    assert!(write_atomically(path("real"), "").is_err());
}
