//! Recording a trace, and replaying it.

use monopoly_cfg::SavedGame;
use monopoly_core::{Entrant, Match, Ruleset, Seat};
use serde_json::json;

use crate::{Folder, list};

const GAME: &str =
    "trace --variant usa --set free_parking=yes --players dos,expert,random --seed 3";

#[test]
fn a_replay_shows_what_its_trace_did() {
    let folder = Folder::new();
    folder.text(&format!("{GAME} --record game.json"));
    for turns in ["", "--turns 0", "--turns 7"] {
        let traced = folder.json(&format!("{GAME} {turns}"));
        let replayed = folder.json(&format!("replay game.json {turns}"));
        for field in ["events", "outcome", "state", "settings", "turn_order", "seed", "variant"] {
            assert!(traced.get(field).is_some() && traced[field] == replayed[field], "{field}");
        }
    }
    let after_heading = |text: String| text.split_once('\n').unwrap().1.to_owned();
    assert_eq!(after_heading(folder.text("replay game.json")), after_heading(folder.text(GAME)));
}

#[test]
fn a_trace_names_its_settings_and_turn_order() {
    let traced = Folder::new().json(&format!("{GAME} --turns 3"));
    assert_eq!(traced["settings"]["free_parking"], json!(true));
    let turns = list(&traced["events"]).iter().filter(|event| event["type"] == "turn_began");
    assert!(turns.map(|event| &event["player"]).eq(list(&traced["turn_order"])));
}

#[test]
fn the_record_of_a_trace_that_was_stopped_ends_there() {
    let folder = Folder::new();
    for turns in [0, 5] {
        let traced = folder.json(&format!("{GAME} --dice 1+2 --turns {turns} --record game.json"));
        assert_eq!(folder.json("replay game.json")["events"], traced["events"]);
    }
}

#[test]
fn a_file_that_is_no_record_is_refused_by_name() {
    let folder = Folder::new().with("notes.txt", "cash = 5");
    folder.assert_fails("replay notes.txt", 1, "neither the record of a game nor a saved game");
    folder.assert_fails("replay missing.json", 1, "missing.json");
    for command in ["replay", "review"] {
        folder.assert_fails(&format!("{command} notes.txt --variant usa"), 2, "from its file");
    }
}

#[test]
fn a_computer_plays_on_for_the_person_in_a_saved_game() {
    let mut entrants = Entrant::list("dos,dos").unwrap();
    entrants[0] = entrants[0].clone().named("Ann").with_seat(Seat::HUMAN);
    let game = Match::new(&Ruleset::uk().into(), &entrants, 1).unwrap();
    let folder = Folder::new().with("save.json", &SavedGame::of(&game).unwrap().to_json().unwrap());
    let traced = folder.json("trace --position save.json --turns 4");
    assert!(list(&traced["state"]["players"]).iter().any(|player| player["name"] == "Ann"));
}
