//! The analysis board.

use monopoly_cfg::{PositionFile, Source};
use monopoly_core::{Level, Money, Ruleset, Square};

use crate::rig::*;

/// Ann has hotels on the dark blues, and Bo, who has next to nothing, is coming up to them.
pub(crate) fn layout() -> Value {
    let player = |name, cash, square| json!({ "name": name, "cash": cash, "square": square, "jail_misses": null, "jail_cards": 0 });
    json!({
        "rules": { "edition": "uk", "settings": { "max_rounds": "0", "time_limit": "90" } },
        "players": [player("Ann", 3000, 0), player("Bo", 20, 31)],
        "deeds": [[37, 0, 5, false], [39, 0, 5, false], [1, 1, 0, true]],
        "next": 0, "round": 30, "landed": false, "pot": null, "advised": null,
    })
}

#[test]
fn a_layout_downloads_as_a_position_file() {
    let file = Rig::new().post("/api/position", &layout()).json()["file"].clone();
    let source = Source::from_bytes("position.toml", file.as_str().unwrap()).unwrap();
    let read = PositionFile::read(&source, &Ruleset::uk()).unwrap().value;
    let [ann, bo] = &read.position().players[..] else { panic!("there are two players") };
    assert_eq!(read.names(), ["Ann", "Bo"]);
    assert!(ann.buildings.contains(&(Square::new(39), Level::HOTEL)));
    assert_eq!((bo.cash, bo.mortgaged), (Money::new(20), Square::new(1).into()));
}

#[test]
fn an_impossible_layout_is_drawn_but_not_analysed() {
    let (rig, mut uneven) = (Rig::new(), layout());
    uneven["deeds"][0][2] = 1.into();
    let laid_out = rig.post("/api/position", &uneven).json();
    assert!(laid_out["problem"].as_str().unwrap().contains("even"), "{}", laid_out["problem"]);
    assert!(laid_out["file"].is_null() && laid_out["board"].is_object());
    assert_eq!(
        rig.post("/api/analysis", &uneven).json()["refusal"]["message"],
        laid_out["problem"]
    );
}

#[test]
fn the_analysis_gives_everyones_chances_and_advises_any_player() {
    let (rig, mut layout) = (Rig::new(), layout());
    layout["advised"] = 1.into();
    let analysis = rig.post("/api/analysis", &layout).json();
    let share = |player: usize| analysis["chances"][player]["share"].as_f64().unwrap();
    assert!(share(0) > 0.9 && (share(0) + share(1) - 1.0).abs() < 1e-9, "{analysis}");
    assert!(analysis["advice"]["heading"].as_str().unwrap().starts_with("Bo may"), "{analysis}");
    assert!(analysis["advice"]["moves"][0]["text"].is_string());
}

#[test]
fn a_layout_is_refused_where_a_position_file_would_be() {
    let rig = Rig::new();
    let file = rig.post("/api/position", &layout()).json()["file"].as_str().unwrap().to_owned();
    let rules = Ruleset::uk().with_setting("max_rounds", "0").unwrap();
    for (place, value, line, is_allowed) in [
        ("/round", json!(1_000_000_000), "round = 30", true),
        ("/round", json!(1_000_000_001), "round = 30", false),
        ("/round", json!(u32::MAX), "round = 30", false),
        ("/players/1/name", json!("ann"), "name = \"Bo\"", true),
        ("/players/1/name", json!("Ann\u{200b}"), "name = \"Bo\"", false),
        ("/players/1/name", json!("\u{2800}"), "name = \"Bo\"", false),
        ("/players/1/cash", json!(-1), "cash = 20", false),
    ] {
        let mut layout = layout();
        let file = file.replace(line, &format!("{} = {value}", line.split(' ').next().unwrap()));
        *layout.pointer_mut(place).unwrap() = value;
        let read = PositionFile::read(&Source::from_bytes("position.toml", file).unwrap(), &rules);
        let status = rig.post("/api/analysis", &layout).status;
        assert_eq!(
            (read.is_ok(), status),
            (is_allowed, if is_allowed { 200 } else { 400 }),
            "{layout}"
        );
    }
}

#[test]
fn a_link_holds_its_whole_rules_and_follows_the_public_address() {
    let dearer = Ruleset::usa().with_setting("go_salary", "400").unwrap();
    let own = dearer.edit().currency("¤").build().unwrap();
    for rules in [dearer, own] {
        let (mut link, elsewhere) = (layout(), Rig::new());
        link["rules"] = json!({});
        let rig = Rig::with(|options| {
            (options.rules, options.public_url) = (rules, "https://games.test".parse().ok());
        });
        let here = rig.post("/api/position", &link).json();
        assert_eq!(here["address"], "https://games.test");
        // A link of the last release has no rules of its own, and takes the server's.
        assert_ne!(elsewhere.post("/api/position", &link).json()["board"], here["board"]);
        link["home"] = here["home"].clone();
        let there = elsewhere.post("/api/position", &link).json();
        assert_eq!(
            [&there["board"], &there["form"]["settings"]],
            [&here["board"], &here["form"]["settings"]]
        );
    }
}

#[test]
fn a_deal_gets_a_verdict_and_a_fair_price() {
    let (rig, mut layout) = (Rig::with(|it| it.limits.analysis_time *= 10), layout());
    layout["deeds"] =
        json!([[16, 0, 0, false], [18, 0, 0, false], [19, 1, 0, false], [5, 1, 0, false]]);
    layout["players"][1]["cash"] = 1500.into();
    let bundle = |deeds: &[u8], cash: u32| json!({ "deeds": deeds, "cash": cash, "jail_cards": 0 });
    let bargain = json!({ "from": 0, "to": 1, "give": bundle(&[], 10), "take": bundle(&[19], 0) });
    let verdict = rig.post("/api/verdict", &json!([layout, bargain])).json();
    // Vine Street completes Ann's oranges, so it is worth far more than the £200 on the board.
    assert!(verdict["fair"]["give"]["cash"].as_u64().unwrap() > 200, "{verdict}");
    assert!(verdict["lines"].to_string().contains("fair if Ann pays"), "{verdict}");
}
