//! Checking files of every kind in one run.

use monopoly_cfg::GameChoice;

use crate::fixture::*;

#[test]
fn every_kind_of_file_is_checked_once() {
    let folder = folder(&[
        ("MONOPOLY.CFG", "sound = 1"),
        ("BAD.AI", "SELL 200"),
        ("e.toml", "games = 0\nboard = 'b.txt'"),
        ("b.txt", "1 2\n3"),
        ("p.toml", &format!("{TWO_PLAYERS}owns = [0]")),
        ("chest.usa", "To Boardwalk,,Move,40,0"),
    ]);
    let others = ["BAD.AI", "e.toml", "b.txt", "p.toml", "chest.usa", "gone.ai"];
    let others = others.map(|name| folder.path().join(name));
    let checked = GameChoice::new().config_dir(folder.path()).check(others).unwrap();
    assert!(checked.has_errors());
    assert_eq!(checked.files().len(), 7);
    assert_says(
        checked.diagnostics(),
        &[
            "MONOPOLY.CFG:1:1: warning",
            "BAD.AI:1:6: error",
            "e.toml:1:9: error",
            "b.txt:2:1: error",
            "p.toml:7:9: error*GO cannot be owned",
            "chest.usa:1:20: error",
            "gone.ai: error: cannot be read",
        ],
    );
}

#[test]
fn warnings_alone_are_no_failure() {
    let folder = folder(&[("MONOPOLY.CFG", "sound = 1")]);
    let checked = GameChoice::new().check([folder.path()]).unwrap();
    assert_eq!((checked.has_errors(), checked.diagnostics().len()), (false, 1));
}

#[test]
fn a_folder_of_ai_files_alone_can_be_checked() {
    let folder = folder(&[("A.AI", "SELL 5"), ("B.AI", "SELL 6")]);
    let checked = GameChoice::new().check([folder.path()]).unwrap();
    assert_eq!((checked.files().len(), checked.diagnostics()), (2, &[][..]));
}

#[test]
fn a_deck_named_alone_is_checked_with_the_files_beside_it() {
    let folder = folder(&[("MONOPOLY.CFG", "first_square = 1"), ("CHEST.CFG", "a,b,Move,40,0")]);
    let checked = GameChoice::new().check([folder.path().join("CHEST.CFG")]).unwrap();
    assert_says(checked.diagnostics(), &[]);
}

#[test]
fn a_position_with_a_slip_in_its_toml_is_still_told_from_an_experiment() {
    let folder = folder(&[("p.toml", &format!("{TWO_PLAYERS}square = Mayfair"))]);
    let checked = GameChoice::new().check([folder.path().join("p.toml")]).unwrap();
    assert_says(checked.diagnostics(), &["p.toml:7:10: error"]);
}

#[test]
fn an_error_in_a_board_table_hides_none_in_the_decks() {
    let board = "name,kind,price,rent\nGo,go,,\nHalt,tram,200,25";
    let folder = folder(&[("BOARD.CSV", board), ("CHEST.CFG", "a,b,Move,63,0\na,b,Colect,5,0")]);
    let checked = GameChoice::new().config_dir(folder.path()).check([""; 0]).unwrap();
    assert_says(checked.diagnostics(), &["BOARD.CSV:1:1: error", "CHEST.CFG:2:5: error*`Colect`"]);
}
