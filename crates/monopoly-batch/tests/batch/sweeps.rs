use serde_json::json;

use crate::{Folder, each};

#[test]
fn a_sweep_has_a_result_for_each_value_and_draws_them() {
    let folder = Folder::new();
    let line = "sweep --vary max_rounds=2..6:2 --players passive,passive --games 10";
    let results = &folder.json(line)["results"];
    assert_eq!(each(results, "value"), json!(["2", "4", "6"]));
    assert_eq!(each(results, "mean_rounds"), json!([2.0, 4.0, 6.0]));
    assert_eq!(results[2]["change"]["mean_rounds"]["estimate"], 4.0);
    let text = folder.text(line);
    assert!(text.contains("From 2 to 6  +4.0 rounds a game that ends (+4.0 to +4.0)\n"), "{text}");
    assert_eq!(text.matches('●').count(), 3);
    let csv = folder.text(&format!("{line} --format csv"));
    assert!(csv.lines().nth(3).unwrap().starts_with("max_rounds,6,6,6,6,4,4,4,1,"), "{csv}");
}

#[test]
fn a_parameter_is_named_by_its_strategy_its_place_or_alone() {
    let folder = Folder::new();
    let sweep = |key| folder.json(&format!("sweep --vary {key}=0,80 --games 10 --seed 1"));
    let result = sweep("cautious.reserve");
    assert_eq!([&result["vary"], &result["player"]], [&json!("reserve"), &json!(2)]);
    for key in ["3.reserve", "cautious:reserve", "reserve"] {
        assert_eq!(sweep(key), result);
    }
    assert_eq!(result["results"][1]["players"], folder.json("--games 10 --seed 1")["players"]);
}

#[test]
fn a_sweep_does_not_claim_a_fixed_value_for_what_it_varies() {
    let line = "sweep --vary go_salary=1,2 --set go_salary=5 --set max_rounds=3 --games 2";
    assert_eq!(Folder::new().json(line)["settings"], json!({ "max_rounds": "3" }));
}

#[test]
fn each_of_several_keys_is_changed_alone_and_measured_against_the_same_base() {
    let (folder, games) = (Folder::new(), "--games 30 --seed 2 --set max_rounds=60");
    let line = format!("sweep --vary go_salary=0,20 --vary cautious.reserve=0 {games}");
    let sweep = folder.json(&line);
    let results = &sweep["results"];
    assert_eq!(sweep["vary"], json!(["go_salary", "reserve"]));
    assert_eq!(each(results, "vary"), json!([null, "go_salary", "go_salary", "reserve"]));
    assert_eq!(each(results, "value"), json!(["base", "0", "20", "0"]));
    let reckless = "--players impulsive,demanding,cautious:reserve=0,random";
    let alone = ["", "--set go_salary=0", "--set go_salary=20", reckless];
    let alone = alone.map(|change| folder.json(&format!("{games} {change}")));
    assert_eq!(each(results, "turns"), each(&json!(alone), "turns"));
    let rounds = |index: usize| alone[index]["mean_rounds"].as_f64().unwrap();
    for index in 1..4 {
        let change = results[index]["change"]["mean_rounds"]["estimate"].as_f64().unwrap();
        assert!((change - (rounds(index) - rounds(0))).abs() < 1e-9);
    }
    assert!(folder.text(&line).contains("Largest change: go_salary=0  -"));
}

#[test]
fn the_number_of_players_varies_and_the_first_players_edge_allows_for_it() {
    // Nobody buys or passes Go, so all tie, and a tie goes to whoever went first.
    let line = "sweep --vary players=2,5 --players passive,passive:name=Bo --set max_rounds=1";
    let folder = Folder::new();
    let results = &folder.json(line)["results"];
    assert_eq!(each(&each(results, "first_player_edge"), "estimate"), json!([0.5, 0.8]));
    let names = each(&results[1]["players"], "name");
    assert_eq!(names, json!(["passive", "Bo", "passive", "Bo", "passive"]));
    let text = folder.text(line);
    assert!(text.contains("Edge") && text.contains("+80.0 ±"), "{text}");
}

#[test]
fn a_sweep_has_a_row_for_each_game_of_each_value() {
    let line = "sweep --vary max_rounds=1,2 --players passive,passive --games 2 --seed 7";
    let rows = Folder::new().text(&format!("{line} --games-csv -"));
    let cells = |row: &str| {
        let cells: Vec<_> = row.split(',').collect();
        [0, 1, 2, 7].map(|column| cells[column]).join(" ")
    };
    let expected = [
        "vary value game rounds",
        "max_rounds 1 0 1",
        "max_rounds 2 0 2",
        "max_rounds 1 1 1",
        "max_rounds 2 1 2",
    ];
    assert_eq!(rows.lines().map(cells).collect::<Vec<_>>(), expected);
}

#[test]
fn each_preset_is_played_under_the_users_own_settings_and_with_nothing_left_of_another() {
    let (folder, games) = (Folder::new(), "--variant uk --games 6 --seed 3 --set go_salary=90");
    let line = format!("sweep --vary preset=dos,family,speed-die --preset speed-die {games}");
    let alone =
        ["dos", "family", "speed-die"].map(|it| folder.json(&format!("{games} --preset {it}")));
    assert_eq!(each(&folder.json(&line)["results"], "turns"), each(&json!(alone), "turns"));
    assert_ne!(alone[0]["turns"], alone[2]["turns"]);
}
