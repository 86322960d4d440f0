use serde_json::json;

use crate::{Folder, POSITION, each};

#[test]
fn with_no_arguments_it_answers_the_four_questions_and_names_the_board() {
    let text = Folder::new().text("");
    let expected =
        ["300 simple games, seed ", "default board", "--board", "Time-outs", "Mean length"];
    for words in expected.into_iter().chain(["Most wins", "impulsive", "demanding", "cautious"]) {
        assert!(text.contains(words), "no {words:?} in {text}");
    }
}

#[test]
fn json_has_the_promised_fields_and_its_fresh_seed_plays_the_same_games_again() {
    let (folder, line) = (Folder::new(), "--games 20 --players passive,passive --set max_rounds=7");
    let result = folder.json(line);
    // Nobody buys, so all 20 games run their 7 rounds of 2 turns.
    let fixed = ["variant", "games", "timeouts", "mean_rounds", "turns"].map(|key| &result[key]);
    assert_eq!(json!(fixed), json!(["simple", 20, 20, 7.0, 280]));
    assert_eq!(result["best"], "passive");
    let first = &result["players"][0];
    assert_eq!(first["share"], first["wins"].as_f64().unwrap() / 20.0);
    assert!(first["ci95"][0].as_f64() < first["ci95"][1].as_f64());
    let seed = result["seed"].as_u64().unwrap();
    assert!(seed.to_string().len() <= 11);
    assert_eq!(folder.json(&format!("{line} --seed {seed}")), result);
}

#[test]
fn one_seed_gives_the_same_bytes_on_one_two_and_seven_threads() {
    let folder = Folder::new();
    let questions = [
        "--games-csv games.csv",
        "--variant uk --stats --format json",
        "compare cautious random --format csv",
        "sweep --vary go_salary=50,100 --vary players=3 --games-csv games.csv",
        "tournament --players impulsive,cautious,random --set max_rounds=30 --format json",
    ];
    for question in questions {
        let on = |threads| {
            let flags = format!("--games 40 --seed 5 --report page.html --threads {threads}");
            let printed = folder.text(&format!("{question} {flags}"));
            [printed, folder.read("page.html"), folder.read("games.csv")]
        };
        let alone = on(1);
        assert!(on(2) == alone && on(7) == alone, "{question}");
    }
}

#[test]
fn players_who_share_a_name_are_told_apart_and_a_small_lead_is_called_noise() {
    let text = Folder::new().text("--players random,random --games 3 --seed 1");
    assert!(text.contains("random #1") && text.contains("random #2"), "{text}");
    assert!(text.contains("within noise"), "{text}");
}

#[test]
fn a_position_says_who_would_have_won() {
    let folder = Folder::new();
    let line = "--position table.toml --games 30 --set max_rounds=3";
    let result = folder.write("table.toml", POSITION).json(line);
    assert_eq!(each(&result["players"], "wins"), json!([30, 0]));
    assert_eq!([&result["best"], &result["files"]], [&json!("Ann"), &json!(["table.toml"])]);
    assert!(folder.text(line).contains("Ann as passive, Bo as passive"));
    let comparison = folder.json(&format!("compare impulsive passive {line}"));
    assert_eq!([&comparison["against"], &comparison["b"]["wins"]], [&json!(["Bo"]), &json!(30)]);
}

#[test]
fn a_comparison_gives_a_verdict_or_the_games_that_one_would_take() {
    let folder = Folder::new();
    let line = "compare passive impulsive --against random --games 60 --seed 1";
    assert_eq!(folder.json(line)["verdict"], "b_is_better");
    assert!(folder.text(line).contains("impulsive is better than passive"));
    let line = "compare random random --games 20";
    assert!(folder.json(line)["games_needed"].as_u64() > Some(20));
    assert!(folder.text(line).contains("Cannot tell. About "));
}

#[test]
fn help_has_examples_and_there_is_a_version() {
    let folder = Folder::new();
    for command in ["", "compare", "sweep", "tournament", "merge"] {
        assert!(folder.text(&format!("{command} --help")).contains("Examples:"));
    }
    assert_eq!(
        folder.text("--version").trim(),
        concat!("monopoly-batch ", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn text_fits_eighty_columns() {
    let folder = Folder::new();
    for line in [
        "--variant uk --games 4 --seed 1 --stats",
        "compare random passive --games 4",
        "sweep --variant uk --vary double_salary_on_go=yes --vary players=6 --games 40 --seed 1",
        "tournament --players dos,expert,impulsive,demanding,cautious,random,passive --games 4",
    ] {
        let text = folder.text(line);
        assert_eq!(text.lines().find(|line| line.chars().count() > 80), None);
    }
}

#[test]
fn every_result_names_its_players() {
    let folder = Folder::new();
    for question in ["", "sweep --vary go_salary=1,2", "tournament --seats 2"] {
        let line = format!("{question} --players random,cautious:name=Ann --games 2");
        assert!(folder.text(&line).contains("Players: random, Ann as cautious\n"), "{line}");
        assert!(folder.text(&format!("{line} --format csv")).contains("Ann"), "{line}");
    }
    let usual = folder.text("sweep --variant uk --vary free_parking=no,yes --games 1");
    assert!(usual.contains("Players: dos, dos, dos, random\n"), "{usual}");
    let line = "compare random passive --games 2";
    assert!(folder.text(line).contains("Opponents: demanding, cautious, random\n"));
    assert!(folder.text(&format!("{line} --format csv")).contains("demanding, cautious, random"));
}

#[test]
fn first_sets_are_compared_within_each_strategy() {
    let folder = Folder::new();
    // Ann has the dark blues and always wins; Bo has the browns and never does.
    folder.write("table.toml", format!("{POSITION}owns = ['Old Kent Road', 'Whitechapel Road']"));
    let line = "--position table.toml --games 10 --set max_rounds=3 --stats";
    assert!(folder.text(line).contains("Win rate by first complete set\n"));
    let line = format!("{line} --players passive,demanding");
    let text = folder.text(&line);
    let [_, ann, bo] = text.split("first complete set: ").collect::<Vec<_>>()[..] else { panic!() };
    assert!(ann.starts_with("Ann") && ann.contains("100.0%  72.2% to 100.0%"), "{ann}");
    assert!(bo.starts_with("Bo") && bo.contains("0.0%  0.0% to 27.8%"), "{bo}");
    let browns = &folder.json(&line)["statistics"]["sets"][0]["completed_first"]["by_strategy"];
    assert_eq!(each(browns, "strategy"), json!(["passive", "demanding"]));
    assert_eq!(each(browns, "players"), json!([0, 10]));
}

#[test]
fn a_short_game_says_that_a_bankruptcy_ended_it_in_every_form() {
    let folder = Folder::new();
    let line = "--variant france --preset short --players dos,dos,dos --games 12 --seed 1";
    let result = folder.json(&format!("{line} --games-csv rows"));
    // The first bankruptcy leaves two of the three in, so nobody is ever the last.
    assert_eq!(
        result["endings"],
        json!({ "last_player_in": 0, "round_limit": 0, "bankruptcy": 12 })
    );
    assert_eq!(each(&result["players"], "at_bankruptcy"), each(&result["players"], "wins"));
    assert_eq!([&result["preset"], &result["settings"]], [&json!("short"), &json!({})]);
    let rows = folder.read("rows");
    assert!(
        rows.contains(",timed_out,ending\n") && rows.matches(",false,bankruptcy\n").count() == 12
    );
    let text = folder.text(line);
    for words in ["france edition's board", "Preset: short", "12 of 12 games ended at a bankruptcy"]
    {
        assert!(text.contains(words), "{text}");
    }
    folder.write("shard", folder.text(&format!("{line} --shard 1/1")));
    assert_eq!(folder.json("merge shard"), result);
}
