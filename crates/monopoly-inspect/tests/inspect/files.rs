//! `check` and `export`, and what the other commands do with users' files.

use crate::{Folder, list};

const BAD_PRICE: &str = "4,3,'Vine Street','Vine','Street',lots,16,80,220,600,800,1000\n";
const ALONE: &str = "[[players]]\nname = \"Ann\"\ncash = 5\n";

#[test]
fn an_exported_game_is_clean_and_plays_as_the_one_that_it_came_from() {
    let folder = Folder::new();
    let written = folder.json("export game --variant usa --set free_parking=yes");
    assert_eq!(list(&written["written"]).len(), 4);
    assert!(folder.text("check --config-dir game").contains("4 files: 0 errors, 0 warnings"));
    let events = |game| folder.json(&format!("trace --seed 3 --turns 60 {game}"))["events"].take();
    assert_eq!(events("--config-dir game"), events("--variant usa --set free_parking=yes"));
}

#[test]
fn an_export_overwrites_only_by_force() {
    let folder = Folder::new().with("game/CHEST.CFG", "mine");
    let chest = || std::fs::read_to_string(folder.0.path().join("game/CHEST.CFG")).unwrap();
    folder.assert_fails("export game", 1, "CHEST.CFG");
    assert_eq!(chest(), "mine");
    folder.text("export game --force");
    assert_ne!(chest(), "mine");
}

#[test]
fn check_reports_an_error_with_its_place_and_exits_with_1() {
    let folder = Folder::new().with("game/PROPERTY.CFG", BAD_PRICE);
    for format in ["text", "json", "csv"] {
        let run = folder.run(&format!("check --config-dir game --format {format}"));
        assert_eq!(run.status, 1);
        assert!(run.out.contains("PROPERTY.CFG") && run.out.contains("lots"), "{}", run.out);
    }
    folder.assert_fails("board --config-dir game", 1, "PROPERTY.CFG");
}

#[test]
fn a_warning_alone_passes() {
    let folder = Folder::new().with("game/MONOPOLY.CFG", "sound = on\n");
    let found = folder.json("check --config-dir game");
    assert!(found["errors"] == 0 && found["warnings"] == 1);
    for command in ["board", "odds", "trace --turns 1"] {
        let result = folder.json(&format!("{command} --config-dir game"));
        assert!(result["warnings"][0].as_str().unwrap().contains("no key `sound`"));
    }
}

#[test]
fn check_reads_the_files_that_are_named_to_it() {
    let folder = Folder::new()
        .with("GOOD.AI", "NAME = Good\n")
        .with("BAD.AI", "CHEAT = 500\n")
        .with("alone.toml", ALONE)
        .with("run.toml", "games = \"many\"\n");
    assert_eq!(list(&folder.json("check GOOD.AI")["files"]), ["GOOD.AI"]);
    for bad in ["BAD.AI", "--players dos,BAD.AI", "alone.toml", "--position alone.toml", "run.toml"]
    {
        assert_eq!(folder.run(&format!("check {bad}")).status, 1, "{bad}");
    }
    assert_eq!(folder.run("check MISSING.AI").status, 1);
    assert!(folder.run("check --players SHARK.AI").err.contains("no such file"));
    folder.assert_fails("check --players dos,nobody", 2, "nobody");
}

#[test]
fn every_result_names_its_files() {
    let folder = Folder::new().with("game/MONOPOLY.CFG", "go_salary = 400\n");
    for command in
        ["board", "cards", "rules", "odds", "payback", "trace --turns 1", "export to --force"]
    {
        let command = format!("{command} --config-dir game");
        assert!(folder.text(&command).lines().next().unwrap().contains("MONOPOLY.CFG"));
        assert_eq!(list(&folder.json(&command)["files"]).len(), 1);
        assert!(folder.run(&format!("{command} --format csv")).err.contains("MONOPOLY.CFG"));
    }
}

#[test]
fn a_name_stays_text_in_every_format() {
    let row = "8,2,'=1+1\u{202e}','=1','+1',400,50,200,600,1400,1700,2000\n";
    let table = "[[players]]\nname = \"=Ann\"\ncash = 9\nowns = [39]\n[[players]]\nname = \"Bo\"\ncash = 9\n";
    let folder = Folder::new().with("game/PROPERTY.CFG", row).with("table.toml", table);
    for command in ["board", "cards", "odds", "trace --turns 1", "advise --playouts 2 --give 39"] {
        for format in ["text", "json", "csv"] {
            let game = "--config-dir game --position table.toml";
            let out = folder.text(&format!("{command} {game} --format {format}"));
            assert!(!out.contains('\u{202e}'), "{command} {format}");
            let is_formula = |field: &str| field.trim_start_matches('"').starts_with('=');
            assert!(format != "csv" || !out.split([',', '\n']).any(is_formula), "{out}");
        }
    }
}
