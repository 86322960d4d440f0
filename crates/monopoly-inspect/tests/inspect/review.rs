//! `review`.

use std::fs;

use monopoly_cfg::write_record;
use monopoly_core::{
    Action, Entrant, Match, Money, Offer, PlayerId, PlayerPosition, Position, Ruleset, Setup,
    Square,
};

use crate::{Folder, line_with, list, number};

const REVIEW: &str = "review game.json --playouts 300 --games-per-chance 12";
const SLY_NAME: &str = "=<b>Bo";

/// Ann begins by giving Bo her set and most of her cash.
fn folder_with_a_blunder() -> Folder {
    let (ann, bo) = (PlayerId::new(0), PlayerId::new(1));
    let sets = [[16, 18, 19], [21, 23, 24]].map(|set| set.map(Square::new));
    let players = sets.map(|set| PlayerPosition::new(Money::new(1000)).owning(set));
    let rules = Ruleset::uk().with_setting("max_rounds", "12").unwrap();
    let entrants = ["Ann", SLY_NAME].map(|name| "expert".parse::<Entrant>().unwrap().named(name));
    let setup = Setup::new(&rules).from_position(Position::new(players));
    let mut game = Match::new(&setup, &entrants, 1).unwrap();
    let gift = Offer::new(ann, bo).giving(sets[0]).paying(Money::new(800));
    for (player, action) in [(ann, Action::Propose(gift)), (bo, Action::Accept)] {
        game.step(&mut ());
        game.act(player, action, &mut ()).unwrap();
    }
    game.play(&mut ()).unwrap();
    let folder = Folder::new();
    write_record(&game.record().unwrap(), folder.0.path().join("game.json")).unwrap();
    folder
}

#[test]
fn the_json_has_the_rounds_and_the_mistakes() {
    let review = folder_with_a_blunder().json(REVIEW);
    assert_eq!(review["winner"], SLY_NAME);
    let last = list(&review["rounds"]).last().unwrap();
    assert_eq!(last["win_chances"], serde_json::json!([0.0, 1.0]));
    assert_eq!(last["round"], list(&review["rounds"]).len());

    let worst = &review["mistakes"][0];
    assert!(worst["player"] == "Ann" && worst["round"] == 1 && worst["severity"] == "blunder");
    assert!(worst["played"].as_str().unwrap().ends_with("Vine Street and £800 for nothing"));
    assert!(worst["better"].is_string() && (0.15..=1.0).contains(&number(&worst["cost"])));
    let ann = &review["players"][0];
    let parts = ["start", "luck", "own_choices", "others_choices"];
    assert!(parts.iter().map(|&part| number(&ann[part])).sum::<f64>().abs() < 1e-9);
}

#[test]
fn the_text_tells_the_story_within_80_columns() {
    let text = folder_with_a_blunder().text(REVIEW);
    assert!(line_with(&text, "Worst move").contains("Ann. The blunder in round 1 cost"), "{text}");
    assert!(text.contains("Ann gives") && text.contains("Throws against the odds"), "{text}");
    assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
}

#[test]
fn a_name_stays_text_in_the_page_and_in_csv() {
    let folder = folder_with_a_blunder();
    let csv = folder.text(&format!("{REVIEW} --format csv --report page.html"));
    assert!(csv.starts_with("round,Ann,'=<b>Bo\n1,"), "{csv}");
    let page = fs::read_to_string(folder.0.path().join("page.html")).unwrap();
    assert!(page.contains("=&lt;b&gt;Bo") && !page.contains("<b>") && !page.contains("<script"));
    assert_eq!(page.matches("<polyline").count(), 2);
}

#[test]
fn an_unfinished_game_with_no_move_yet_has_a_review() {
    let folder = Folder::new();
    folder.text("trace --seed 1 --turns 0 --record game.json");
    let text = folder.text(&format!("{REVIEW} --report page.html"));
    assert!(text.contains("Nobody yet.") && !text.contains("NaN"), "{text}");
}

#[test]
fn what_cannot_be_read_or_written_is_refused_and_nothing_is_lost() {
    let folder = folder_with_a_blunder().with("notes.txt", "not a game");
    folder.assert_fails("review missing.json", 1, "missing.json");
    folder.assert_fails("review notes.txt", 1, "notes.txt");
    folder.assert_fails(&format!("{REVIEW} --report game.json"), 2, "already read");
    folder.assert_fails(&format!("{REVIEW} --report nowhere/page.html"), 1, "page.html");
    folder.text("replay game.json");
}
