//! Each screen, as a stored picture.

use insta::assert_snapshot;
use monopoly_cfg::{GameChoice, Player};
use monopoly_core::{Board, Level, Luck, Money, Ruleset, Seat, Setup, Square, Throw};
use ratatui::style::Color;
use tempfile::TempDir;

use crate::rig::*;

/// A game well under way, with every mark that the board and the deeds can bear.
fn well_under_way(rig: Rig) -> Rig {
    let orange = [16, 18, 19].map(Square::new);
    let ann = with(620).on(Square::new(24)).owning(DARK_BLUE).built(PARK_LANE, Level::FOUR_HOUSES);
    let ann =
        ann.built(MAYFAIR, Level::HOTEL).owning([KINGS_CROSS, Square::new(11), Square::new(21)]);
    let bo =
        with(340).in_jail(1).owning(orange).built(orange, Level::new(2)).owning(Square::new(23));
    let players = [human("Ann"), computer("Bo", "passive"), human("Cy")];
    let position =
        [ann.mortgaging(KINGS_CROSS).holding_jail_cards(1), bo, with(1500).on(Square::new(10))];
    rig.seat(&players, position, &[])
}

fn with_a_pot() -> Rig {
    well_under_way(Rig::new(&[("free_parking", "yes")]))
}

#[test]
fn the_board() {
    assert_snapshot!(with_a_pot().screen());
}

#[test]
fn the_board_on_a_large_screen() {
    assert_snapshot!(with_a_pot().screen_of(150, 42));
}

#[test]
fn the_board_without_colour() {
    let rig = well_under_way(Rig::choosing(GameChoice::new(), TempDir::new().unwrap(), false));
    assert!(
        rig.buffer(80, 24)
            .content
            .iter()
            .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
    );
    assert_snapshot!(rig.screen());
}

#[test]
fn a_window_that_is_too_small() {
    assert_snapshot!(with_a_pot().screen_of(40, 5));
}

#[test]
fn the_menu() {
    assert_snapshot!(with_a_pot().keys("Esc").screen());
}

#[test]
fn the_help() {
    assert_snapshot!(with_a_pot().keys("?").screen_of(80, 44));
}

#[test]
fn a_deeds_card() {
    assert_snapshot!(with_a_pot().keys("c End").screen());
}

#[test]
fn mortgaging() {
    assert_snapshot!(with_a_pot().keys("m").screen());
}

#[test]
fn choosing_a_partner() {
    assert_snapshot!(with_a_pot().keys("d").screen());
}

#[test]
fn switching_seats() {
    assert_snapshot!(with_a_pot().keys("Esc a").screen());
}

#[test]
fn quitting() {
    let mut rig = with_a_pot();
    assert_snapshot!(rig.keys("q").screen());
    assert!(!rig.keys("n").app.has_quit());
    assert!(rig.keys("q y").app.has_quit());
}

#[test]
fn the_log_scrolls() {
    let dice = [(4, 6); 30];
    let mut rig = Rig::new(&[]).seat(&ann_and_bo(), [with(1500), with(1500)], &dice);
    rig.keys("Space Space Space f Space Space f Space Space l").hides("A new game");
    assert_snapshot!(rig.keys("Home").screen());
}

#[test]
fn six_players_and_every_deed_fit_the_smallest_screen() {
    let players = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"].map(human);
    let ann = with(1500).owning(Ruleset::uk().board().deeds());
    let rig = Rig::new(&[]).seat(&players, [ann].into_iter().chain(vec![with(1500); 5]), &[]);
    assert_snapshot!(rig.screen());
}

fn simple_game(rules: &Ruleset) -> Rig {
    let mut rig = Rig::new(&[]);
    rig.app.start(&Setup::new(rules).dice([2, 2, 1].map(Throw::single)), &ann_and_bo()).unwrap();
    rig.settle().keys("Space y Space");
    rig
}

#[test]
fn the_simple_game() {
    assert_snapshot!(simple_game(&Ruleset::simple()).screen());
}

#[test]
fn every_square_of_any_simple_board_is_on_the_smallest_screen() {
    for size in [2, 3, 5, 20, 41, 64] {
        let board =
            Board::from_prices_and_rents(vec![(Money::new(60), Money::new(5)); size]).unwrap();
        let mut rig = simple_game(&Ruleset::simple().edit().board(board).build().unwrap());
        let screen = rig.keys("Esc").screen().replace("Property ", "#").replace('\n', " ");
        // A token may stand on a number where a square has a single row.
        let missing = (1..=size).filter(|number| !screen.contains(&format!("#{number} ")));
        assert!(missing.count() <= 2, "a board of {size}:\n{}", rig.screen());
    }
}

#[test]
fn the_end_shows_net_worth_and_reveals_luck() {
    let Player::Computer(bo) = computer("Bo", "passive") else { unreachable!() };
    let players =
        [human("Ann"), Player::Computer(bo.with_seat(Seat::COMPUTER.with_luck(Luck::new(-30))))];
    let ann = with(500).owning(DARK_BLUE).built(DARK_BLUE, Level::HOTEL);
    let choice = GameChoice::new().set("random_luck", "no");
    let rig = Rig::choosing(choice, TempDir::new().unwrap(), false);
    // Bo rests on Free Parking, then on his own Water Works, and then comes to Mayfair.
    let bo = with(900).on(Square::new(14)).owning(Square::new(28));
    let dice = [(4, 6), (2, 4), (4, 6), (3, 5), (4, 6), (5, 6)];
    let mut rig = rig.seat(&players, [ann, bo], &dice);
    let screen = rig.keys("Space Space Space").screen_of(140, 24);
    assert_snapshot!(screen.replace(rig.folder.path().to_str().unwrap(), "FOLDER"));
}

#[test]
fn the_usual_names_fit_beside_their_cash_three_abreast() {
    let players = ["Player 1", "Player 2", "Player 3"].map(human);
    let mut rig = Rig::new(&[]).seat(&players, [1500; 3].map(with), &[]);
    rig.shows("[2] Player 2 £1,500 [3] Player 3 £1,500");
}
