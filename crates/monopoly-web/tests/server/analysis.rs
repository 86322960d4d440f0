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
