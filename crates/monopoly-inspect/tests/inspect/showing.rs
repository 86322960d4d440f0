//! `board`, `cards`, `rules` and `strategies`.

use monopoly_core::{BuiltIn, Ruleset, Setting};
use serde_json::json;

use crate::{Folder, line_with, list};

#[test]
fn the_board_has_prices_and_rents_on_its_deeds_only() {
    let board = Folder::new().json("board");
    let squares = list(&board["squares"]);
    assert_eq!(squares.len(), 40);
    assert_eq!((&squares[39]["index"], &squares[39]["name"]), (&json!(39), &json!("Mayfair")));
    assert_eq!(squares[39]["price"], 400);
    assert_eq!(squares[39]["rents"], json!([50, 200, 600, 1400, 1700, 2000]));
    assert_eq!(squares[5]["rents"], json!([25, 50, 100, 200]));
    assert!(squares[0].get("price").is_none() && squares[0].get("rents").is_none());
}

#[test]
fn the_board_is_a_table_in_text_and_in_csv() {
    let text = Folder::new().text("board --variant usa");
    let boardwalk = "39 Boardwalk dark blue $400 $200 50 200 600 1400 1700 2000";
    assert_eq!(line_with(&text, "Boardwalk"), boardwalk);
    let csv = Folder::new().text("board --format csv");
    assert_eq!(
        csv.lines().last(),
        Some("39,Mayfair,street,dark blue,400,200,50,200,600,1400,1700,2000,May-,fair,,")
    );
}

#[test]
fn the_board_in_csv_loads_back_the_same() {
    let village = "name,kind,price,rent,h1,h2,h3,h4,hotel,set,house cost,tax,tax_percent\n\
                   Home,go\nCells,jail\nFate,chance\nRaffle,chest\nToll,super_tax,,,,,,,,,,35\n\
                   Tithe,income_tax,,,,,,,,,,0,15\nDam,utility,150,28x,70x\n\
                   '''t Zand',street,60,1,2,3,4,5,6,red,10\n'=1+1, or 007',station,200,25\n";
    let folder = Folder::new().with("village.csv", village);
    let editions = Ruleset::BUILT_IN.iter().map(|name| format!("--variant {name}"));
    for game in editions.chain(["--board village.csv".into()]) {
        let csv = folder.text(&format!("board {game} --format csv"));
        let copy = Folder::new().with("b.csv", &csv);
        assert_eq!(copy.text("board --board b.csv --format csv"), csv, "{game}");
        let squares = copy.json("board --board b.csv")["squares"].take();
        assert_eq!(squares, folder.json(&format!("board {game}"))["squares"], "{game}");
    }
    let csv = folder.text("board --board village.csv --format csv");
    assert!(csv.contains("Toll,,35,\n") && csv.contains("Tithe,,0,15\n"), "{csv}");
}

#[test]
fn a_board_of_any_size_is_drawn_whole_within_80_columns() {
    for size in [2, 3, 5, 20, 41, 64] {
        let folder = Folder::new().with("board.txt", &"777 10\n".repeat(size));
        let text = folder.text("board --board board.txt");
        let drawn: Vec<&str> = text.lines().filter(|line| line.contains('│')).collect();
        assert_eq!(drawn.concat().matches("777").count(), size, "{text}");
        assert!(drawn.iter().all(|line| line.chars().count() <= 80), "{text}");
    }
}

#[test]
fn colour_is_for_terminals_and_no_color_turns_it_off() {
    let has_colour = |variables| Folder::new().run_with("board", variables).out.contains('\u{1b}');
    assert!(has_colour(&[("CLICOLOR_FORCE", "1")]));
    assert!(!has_colour(&[]));
    assert!(!has_colour(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_card_is_listed_with_what_it_really_does() {
    let folder =
        Folder::new().with("game/CHANCE.CFG", "'Your roof leaks.','Pay up.',House,25,100\n");
    let cards = folder.json("cards --config-dir game");
    assert_eq!((list(&cards["chance"]).len(), list(&cards["chest"]).len()), (1, 16));
    assert_eq!(cards["chance"][0]["text"], "Your roof leaks. Pay up.");
    assert_eq!(cards["chance"][0]["effect"], "Pay £25 a house and £100 a hotel");
    assert!(Folder::new().text("cards --variant simple").contains("no cards"));
}

#[test]
fn each_rule_says_where_its_value_came_from() {
    let folder = Folder::new().with("game/MONOPOLY.CFG", "\ngo_salary = 400\nauto_pause = 5\n");
    let rules = folder.json("rules --config-dir game --set jail_fine=75");
    let find = |key: &str| list(&rules["settings"]).iter().find(|rule| rule["key"] == key).unwrap();
    assert!(Setting::ALL.iter().all(|setting| find(setting.key())["meaning"].is_string()));
    assert_eq!([&find("go_salary")["value"], &find("jail_fine")["value"]], [400, 75]);
    assert!(find("go_salary")["from"].as_str().unwrap().contains("MONOPOLY.CFG"));
    assert!(find("auto_pause")["value"] == 5 && find("auto_pause")["from"] != "default");
    assert_ne!(find("jail_fine")["from"], find("auctions")["from"]);
    assert!(!folder.text("rules --variant simple").contains("jail_fine"));
}

#[test]
fn every_strategy_is_listed_with_its_parameters() {
    let listed = Folder::new().json("strategies");
    let listed = list(&listed["strategies"]);
    assert_eq!(listed.len(), BuiltIn::ALL.len());
    let cautious = listed.iter().find(|strategy| strategy["name"] == "cautious").unwrap();
    assert_eq!(cautious["parameters"][0]["key"], "reserve");
    assert!(Folder::new().text("strategies --format csv").contains("\ncautious,reserve,80,"));
}

#[test]
fn what_is_built_in_fits_80_columns() {
    for command in ["board", "board --variant usa", "cards", "rules", "odds", "payback"] {
        let text = Folder::new().text(command);
        assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
    }
}
