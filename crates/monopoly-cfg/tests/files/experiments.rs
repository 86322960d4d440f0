//! Experiment files.

use monopoly_cfg::{Experiment, LoadError, Origin, Player, Source};
use monopoly_core::{Money, Setting};

use crate::fixture::*;

fn names(players: Option<Vec<Player>>) -> Vec<String> {
    players.unwrap().iter().map(|player| player.name().to_owned()).collect()
}

#[test]
fn every_flag_has_a_key_and_paths_are_relative_to_the_file() {
    let text = "games = 10_000\nseed = 18446744073709551615\nthreads = 2\nformat = 'JSON'\n\
                players = ['dos', 'gran.ai']\ngames-csv = 'g.csv'\nreport = 'r.html'\nshard = '2/8'\n\
                stats = true\nconfig_dir = '.'\nposition = 'p.toml'\n[rules]\ngo_salary = 400\n";
    let folder = folder(&[
        ("e.toml", text),
        ("gran.ai", "NAME Gran"),
        ("p.toml", TWO_PLAYERS),
        ("MONOPOLY.CFG", "go_salary = 1\njail_fine = 2"),
    ]);
    let path = |name| folder.path().join(name);
    let it = clean(Experiment::read(&Source::read(path("e.toml")).unwrap()));
    assert_eq!(
        (it.games, it.seed, it.threads, it.stats),
        (Some(10_000), Some(u64::MAX), Some(2), Some(true))
    );
    assert_eq!((it.format.as_deref(), it.shard.as_deref()), (Some("json"), Some("2/8")));
    assert_eq!((&it.games_csv, &it.report), (&Some(path("g.csv")), &Some(path("r.html"))));
    assert_eq!(it.files(), [path("e.toml"), path("gran.ai")]);
    let game = it.game().load().unwrap();
    let settings = game.rules().settings();
    assert_eq!([settings.go_salary, settings.jail_fine], [400, 2].map(Money::new));
    let origin = game.origin(Setting::GoSalary);
    assert!(matches!(origin, Origin::File { path: file, line: 13, .. } if *file == path("e.toml")));
    assert_eq!(game.table().unwrap().names(), ["Ann", "Bo"]);
    assert_eq!(names(it.players), ["dos", "Gran"]);
}

#[test]
fn a_later_choice_overrules_the_file() {
    let it = clean(experiment("variant = 'uk'\n[rules]\ngo_salary = 400\nhouses = 3"));
    let game = it.game().clone().variant("usa").set("go_salary", "7").load().unwrap();
    let rules = game.rules();
    assert_eq!(
        (rules.name(), rules.settings().go_salary.get(), rules.settings().houses),
        ("usa", 7, 3)
    );
}

#[test]
fn it_may_be_a_comparison_or_a_sweep() {
    let rivals = clean(experiment("[compare]\na = 'dos'\nb = 'random'\nagainst = 'cautious,dos'"));
    let rivals = rivals.compare.unwrap();
    assert_eq!([rivals.a.name(), rivals.b.name()], ["dos", "random"]);
    assert_eq!(names(rivals.against), ["cautious", "dos"]);
    assert_eq!(clean(experiment("[sweep]\nvary = 'houses=1,2'")).vary.unwrap(), "houses=1,2");
    refused(experiment("[compare]\na = 'dos'"), &["needs one strategy as `a` and one as `b`"]);
    refused(experiment("[compare]\na = 'dos'\nb = 'dos'\n[sweep]\nvary = 'a=1'"), &["not both"]);
}

#[test]
fn one_run_reports_every_error() {
    refused(
        experiment(
            "gmes = 5\ngames = 0\nseed = -1\nshard = '9/8'\nformat = 'xml'\nplayers = 'dso,dos'\n\
             auctions = false\n[rules]\ngo_salry = 1\ndice_sides = 1\nhouses = [1]",
        ),
        &[
            ":1:1*did you mean `games`?",
            ":2:9*from 1",
            ":3:8*a seed",
            ":4:9*`9/8`",
            ":5:10*text, json or csv",
            ":6:11*no strategy",
            ":7:1*under `[rules]`",
            ":9:1*did you mean `go_salary`?",
            ":10:14*from 2 to 20",
            ":11:10*a single value",
        ],
    );
    refused(experiment(TWO_PLAYERS), &["--position"]);
}

#[test]
fn what_fails_only_on_loading_still_points_into_the_file() {
    for (text, problem) in [
        ("variant = 'simple'\n[rules]\nauctions = true", ":3:1*no meaning in the simple game"),
        ("variant = 'mars'", ":1:11*no variant `mars`"),
    ] {
        let Err(LoadError::Files(error)) = clean(experiment(text)).game().load() else { panic!() };
        assert_says(error.diagnostics(), &[problem]);
    }
}

#[test]
fn a_path_is_taken_exactly_as_it_is_written() {
    let name = "cafe\u{301}\u{a0}board.txt";
    let folder = folder(&[(name, "1 2\n3 4\n5 6"), ("e.toml", &format!("board = '{name}'"))]);
    let it = clean(Experiment::read(&Source::read(folder.path().join("e.toml")).unwrap()));
    assert_eq!(it.game().load().unwrap().rules().board().size(), 3);
}

#[test]
fn a_windows_path_in_double_quotes_gets_a_hint() {
    for line in [
        r#"board = "C:\Users\Ann\board.txt""#,
        r#"board = "C:\games\board.txt""#,
        r#"board = "boards\new.txt""#,
        r#"players = ["dos", "ai\tom.AI"]"#,
    ] {
        refused(experiment(line), &["Windows path in single quotes"]);
    }
    clean(experiment(r"report = 'C:\Users\Ann\new.html'"));
}
