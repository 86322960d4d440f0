//! The review of a finished game, stepping through it, and playing on from it.
//!
//! No figure of the learned valuation is pinned: any decent one knows what these tests rely on.

use std::fs;

use insta::assert_snapshot;
use monopoly_core::{Money, Square};
use monopoly_tui::Key;

use crate::records::assert_record_replays;
use crate::rig::*;

/// Two rounds in which nobody lands on anything: to Just Visiting, and on to Free Parking.
fn two_rounds() -> Rig {
    let position = [with(3000).owning(MAYFAIR), with(1500)];
    Rig::new(&[("max_rounds", "2")]).seat(&[human("Ann"), human("Bo")], position, &[(4, 6); 4])
}

/// Ann is far ahead until the last round, when she gives Bo nearly all her cash.
fn thrown_away() -> Rig {
    let mut rig = two_rounds();
    rig.keys("Space Space d 2900 Enter y Space Space").shows("Bo is the richest");
    rig
}

/// Presses `key`, which opens a review, and waits for it.
fn reviewing(rig: &mut Rig, key: Key) -> &mut Rig {
    rig.press(key).wait_while("Valuing every throw").shows("[Chances of winning]")
}

fn reviewed() -> Rig {
    let mut rig = thrown_away();
    reviewing(rig.shows("R review"), Key::Char('r'));
    rig
}

/// The screen without the chances, which come later, from play-outs.
fn without_chances(rig: &Rig) -> String {
    let screen = rig.screen();
    let rows = screen.lines().map(|row| if row.contains("To win:") { "(chances)" } else { row });
    rows.collect::<Vec<_>>().join("\n")
}

#[test]
fn the_review_shows_its_progress_and_esc_cancels_it() {
    let mut rig = thrown_away();
    // With no tick after the key, nothing can have been collected yet.
    rig.app.press(Key::Char('r'), rig.now);
    rig.shows("Valuing every throw").shows("0%").shows("Esc cancel");
    assert!(rig.app.next_tick().is_some());
    rig.press(Key::Esc).shows("Game over");
    assert_eq!(rig.app.next_tick(), None);
}

#[test]
fn a_gift_is_the_turning_point_and_the_worst_decision() {
    let mut rig = reviewed();
    rig.shows("100%").shows("Turning points").choose("Ann gives Bo £2,900");
    rig.keys("Right").shows("Round 2, a blunder by Ann").shows("None was found for: Bo.");
    rig.keys("Right").shows("[Missed deals]").shows("None was found.");
    rig.keys("Right").shows("The dice look fair");
    let screen = rig.screen();
    let row = screen.lines().find(|row| row.starts_with(" Ann ")).unwrap();
    let figures: Vec<&str> = row.split_whitespace().collect();
    assert!(figures[2].parse::<i32>().unwrap() < -15 && figures[4] == "2", "{screen}");
    // Each threw 10 twice, and fair dice show it once in twelve throws.
    let screen = rig.keys("Right").shows("[Throws]").screen();
    let row = screen.lines().find(|row| row.trim_start().starts_with("10 ")).unwrap();
    assert!(row.split_whitespace().eq(["10", "2", "(0)", "2", "(0)"]), "{screen}");
    rig.keys("Right").shows("Turning points").keys("Esc").shows("Game over");
}

#[test]
fn a_mistake_is_shown_just_before_it_and_a_turning_point_just_after() {
    let mut rig = reviewed();
    rig.keys("Right Enter").says("a blunder by Ann").shows("During Ann's turn").shows("£3,000");
    rig.keys("t").says("Bo goes from").shows("£4,400");
    rig.keys("End m").says("a blunder by Ann").keys("Right").hides("blunder");
    rig.shows("After Ann's turn").keys("Esc").shows("[Worst decisions]");
}

#[test]
fn the_board_steps_by_turn_and_by_round_and_stops_at_the_ends() {
    let mut rig = reviewed();
    rig.keys("b Left Up").shows("The start").keys("Right").shows("After Ann's turn");
    rig.shows("round 1 of 2").shows("Ann throws 4+6").keys("Down").shows("After Bo's turn");
    rig.shows("round 1 of 2").hides("Ann throws").keys("Right");
    assert_snapshot!(without_chances(&rig));
    rig.keys("Down Down Right").shows("The end").shows("[B] 100%");
    rig.keys("p").shows("the game is over here").keys("Up").shows("round 1 of 2");
    rig.keys("Left").shows("After Ann's turn").keys("Home").shows("The start");
}

#[test]
fn a_missed_deal_is_listed_and_shown_on_the_board() {
    // Ann and Bo could swap for orange and red, and so catch up with Cy, but never do.
    let deeds = |squares: [usize; 3]| squares.map(Square::new);
    let position = [
        with(1500).owning(deeds([16, 18, 21])),
        with(1500).owning(deeds([19, 23, 24])),
        with(3000),
    ];
    let players = [human("Ann"), human("Bo"), computer("Cy", "passive")];
    let mut rig = Rig::new(&[("max_rounds", "15")]).seat(&players, position, &[(4, 6); 6]);
    crate::whole_games::play_to_the_end(&mut rig);
    reviewing(&mut rig, Key::Char('r')).keys("Right Right").says("a deal missed");
    rig.keys("Enter").shows("To win:").says("a deal missed");
    rig.keys("Home").hides("a deal missed").keys("d").says("a deal missed");
}

#[test]
fn a_game_with_no_mistake_says_so() {
    let mut rig = two_rounds();
    reviewing(rig.keys("Space Space Space Space"), Key::Char('r'));
    rig.keys("Right").shows("None was found for: Ann, Bo.").keys("Down Enter m");
    rig.shows("the review found no mistake");
}

#[test]
fn playing_on_is_a_new_game_with_its_own_autosave_and_record() {
    let mut rig = reviewed();
    let first = rig.folder.path().join("saves/records/game-1.json");
    let recorded = fs::read(&first).unwrap();
    rig.keys("b m p").shows("Ann, your throw").shows("This is a new game").shows("round 2 of 2");
    assert_eq!((rig.cash(ANN), rig.view().square(ANN)), (3000, Square::new(10)));
    assert!(rig.save_file("autosave-1").exists());

    let mut rig = rig.restarted();
    rig.keys("F4 Enter").shows("Ann, your throw");
    crate::whole_games::play_to_the_end(&mut rig);
    assert!(rig.shows("Ann is the richest").screen_of(200, 24).contains("game-2.json"));
    let start = assert_record_replays(&mut rig).start;
    assert_eq!((start.view().round(), start.view().cash(ANN)), (2, Money::new(3000)));
    assert_eq!(fs::read(&first).unwrap(), recorded);
}

#[test]
fn playing_on_draws_the_dice_afresh_and_keeps_the_computers() {
    let mut rig = Rig::new(&[("max_rounds", "6")]);
    rig.app.start(&rig.app.setup(), &[computer("Ann", "dos"), computer("Bo", "passive")]).unwrap();
    let first = assert_record_replays(rig.settle());
    rig.press(Key::Char('r')).press(Key::Char('b')).press(Key::Char('p'));
    let second = assert_record_replays(rig.settle());
    assert_eq!(first.players, second.players);
    assert_ne!(first.moves, second.moves);
}

#[test]
fn a_past_game_is_reopened_from_the_set_up_screen() {
    Rig::new(&[]).keys("F6").shows("no game has been played to its end yet");
    let mut rig = thrown_away().restarted();
    rig.shows("1 finished game").keys("F6").shows("round 2: Bo beat Ann");
    reviewing(&mut rig, Key::Enter).keys("Esc").shows("Past games");
    reviewing(&mut rig, Key::Enter).keys("b p").shows("Ann, your throw").shows("round 1 of 2");
}

#[test]
fn a_damaged_record_is_refused_with_the_reason() {
    let mut rig = thrown_away().restarted();
    let file = rig.folder.path().join("saves/records/game-1.json");
    let text = fs::read_to_string(&file).unwrap();
    fs::write(&file, text.replace("2900", "2800")).unwrap();
    rig.keys("F6 Enter").shows("Past games").shows("Sorry: ");
    fs::write(&file, &text[..text.len() / 2]).unwrap();
    rig.keys("Esc F6").shows("cannot be read").keys("Enter").shows("Sorry: ");
}

#[test]
fn every_page_fits_eight_long_names_at_any_size() {
    let mut rig = Rig::new(&[("max_rounds", "2"), ("quick_game", "yes")]);
    let players = vec![computer("A very long name indeed 界", "random"); 8];
    rig.app.start(&rig.app.setup(), &players).unwrap();
    reviewing(rig.settle(), Key::Char('r'));
    for key in ["Down", "Right", "End", "Right", "Right", "Right", "End", "b", "t", "m", "d", "End"]
    {
        rig.keys(key);
        for (width, height) in [(80, 24), (120, 40), (260, 80)] {
            assert!(rig.screen_of(width, height).contains("Esc back"), "{}", rig.screen());
        }
    }
}
