//! `trace`.

use std::collections::HashMap;

use monopoly_core::{Entrant, Ruleset};
use monopoly_sim::Batch;
use serde_json::json;

use crate::{Folder, list};

const TABLE: &str = r#"
[[players]]
name = "Ann"
strategy = "passive"
cash = 500
square = "Fleet Street"
owns = ["Park Lane", "Mayfair", 5]
houses = { "Park Lane" = 4, "39" = 5 }
mortgaged = [5]

[[players]]
name = "Bo"
strategy = "passive"
cash = 80
square = 36
"#;

const RECORDS: &str = "{\"format\":\"monopoly game record\"}\n";

fn table() -> Folder {
    Folder::new().with("table.toml", TABLE)
}

#[test]
fn no_turns_show_the_position_as_it_was_given() {
    let trace = table().json("trace --position table.toml --turns 0");
    let ann = json!({
        "name": "Ann", "cash": 500, "square": 23, "in_jail": false, "jail_cards": 0,
        "bankrupt": false, "owns": [5, 37, 39], "mortgaged": [5], "houses": {"37": 4, "39": 5}
    });
    assert_eq!(trace["state"]["players"][0], ann);
    assert!(trace["state"]["pot"] == 0 && trace["state"]["winner"].is_null());
    assert!(list(&trace["events"]).iter().all(|event| event["type"] != "turn_began"));
}

#[test]
fn scripted_dice_play_a_position_to_its_end() {
    let command = "trace --position table.toml --dice 1+2,1+2";
    let state = &table().json(command)["state"];
    assert!(state["winner"] == "Ann" && state["players"][1]["bankrupt"] == true);
    assert_eq!(state["players"][0]["cash"], 500 + 80);

    let story = "\
Round 1: Bo, on Chance with £80
  Bo throws 1+2.
  Bo moves to Mayfair.
  Bo owes Ann £2,000 in rent for Mayfair, and lacks the cash.
  Bo pays Ann £80 as all that is left.
  Bo is bankrupt, over £2,000 owed to Ann.

Ann wins in round 1.
";
    let text = table().text(command);
    assert!(text.contains(story), "{text}");
    let csv = table().text(&format!("{command} --format csv"));
    assert!(csv.contains("\n1,2,paid,Bo,Ann,80,bankruptcy,"), "{csv}");
}

#[test]
fn turns_are_counted_whole() {
    let trace = Folder::new().json("trace --players passive,passive --dice 2+2,3+3 --turns 3");
    let turns = list(&trace["events"]).iter().filter(|event| event["type"] == "turn_began");
    assert_eq!(turns.count(), 3);
}

#[test]
fn every_balance_can_be_rebuilt_from_the_events_alone() {
    let games = [
        "--set free_parking=yes --set max_rounds=80",
        "--variant usa --set quick_game=yes --set cheating=yes --set max_rounds=80",
        "--variant simple --set initial_cash=40 --set go_salary=10 --set max_rounds=80",
        "--position table.toml --set free_parking=yes --turns 0",
    ];
    for game in games {
        let trace = table().json(&format!("trace --seed 1 {game}"));
        let mut balances: HashMap<String, i64> = HashMap::new();
        for paid in list(&trace["events"]).iter().filter(|event| event["type"] == "paid") {
            assert!(paid["reason"].is_string());
            let amount = paid["amount"].as_i64().unwrap();
            *balances.entry(paid["payer"].to_string()).or_default() -= amount;
            *balances.entry(paid["payee"].to_string()).or_default() += amount;
        }
        for (seat, player) in list(&trace["state"]["players"]).iter().enumerate() {
            assert_eq!(player["cash"], balances[&seat.to_string()], "{game}");
        }
        assert_eq!(trace["state"]["pot"], balances.get("\"pot\"").copied().unwrap_or(0), "{game}");
    }
}

#[test]
fn a_trace_ends_as_that_game_of_the_batch_did() {
    let players = "dos,dos,cautious,random";
    let rules = Ruleset::uk().with_setting("max_rounds", "80").unwrap();
    let batch = Batch::new(rules, Entrant::list(players).unwrap()).seed(11);
    let (mut wins, mut turns) = ([0; 4], 0);
    for game in 0..3 {
        let options =
            format!("--variant uk --set max_rounds=80 --players {players} --seed 11 --game {game}");
        let outcome = &Folder::new().json(&format!("trace {options}"))["outcome"];
        wins[outcome["winner"].as_u64().unwrap() as usize] += 1;
        turns += outcome["turns"].as_u64().unwrap();
        let so_far = batch.clone().games(game + 1).run().unwrap();
        assert_eq!(so_far.players().map(|player| player.wins).collect::<Vec<_>>(), wins);
        assert_eq!(so_far.turns(), turns);
    }
}

#[test]
fn a_fresh_seed_is_printed_and_plays_the_same_game_again() {
    let first = Folder::new().json("trace --turns 8");
    assert_eq!(Folder::new().json(&format!("trace --turns 8 --seed {}", first["seed"])), first);
    let run = Folder::new().run("trace --turns 8 --variant usa");
    assert_eq!(Folder::new().text(run.err.split_once("monopoly-inspect").unwrap().1), run.out);
}

#[test]
fn a_numbered_game_without_a_variant_says_that_a_batch_has_another_default() {
    let said =
        |flags: &str| Folder::new().run(&format!("trace --seed 7 --game 2 --turns 1 {flags}")).err;
    assert!(said("").contains("`--variant simple`") && said("--variant uk").is_empty());
}

#[test]
fn a_record_replaces_only_another() {
    let folder = table().with("mine/PROPERTY.CFG", "1,1,Mill").with("all.jsonl", RECORDS);
    for other in ["mine/PROPERTY.CFG", "all.jsonl"] {
        folder.assert_fails(&format!("trace --record {other}"), 1, "not replaced");
    }
    folder.assert_fails("trace --position table.toml --record table.toml", 2, "already read");
    for turns in [1, 2] {
        folder.text(&format!("trace --turns {turns} --record game.json"));
    }
    assert!(folder.text("replay game.json").contains("After 2 turns"));
}

#[test]
fn a_trace_whose_reader_has_left_keeps_the_earlier_record() {
    let folder = Folder::new();
    folder.text("trace --seed 1 --set max_rounds=30 --record game.json");
    let (whole, (reader, writer)) = (folder.text("replay game.json"), std::io::pipe().unwrap());
    drop(reader);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_monopoly-inspect"));
    command.args(["trace", "--seed=1", "--record=game.json"]).current_dir(&folder.0);
    command.stdout(writer).output().unwrap();
    assert_eq!(folder.text("replay game.json"), whole);
    folder.text("replay game.partial.json");
}

#[test]
fn a_game_without_end_is_cut_short_with_a_warning() {
    let run =
        Folder::new().run("trace --variant simple --players passive,passive --set max_rounds=0");
    assert_eq!(run.status, 0);
    assert!(run.out.contains("After 2,000 turns") && run.err.contains("--turns"));
}

#[test]
fn what_cannot_be_played_is_bad_usage() {
    table().assert_fails("trace --dice 7+1", 2, "7+1");
    table().assert_fails("trace --dice three", 2, "not a throw");
    table().assert_fails("trace --variant simple --dice 3+4", 2, "3+4");
    table().assert_fails("trace --game 3", 2, "--seed");
    table().assert_fails("trace --players dos", 2, "2 to 8");
    table().assert_fails("trace --players dos,nobody", 2, "cautious");
    table().assert_fails("trace --players dos,human", 2, "human");
}
