//! Animation, pauses, speed and the system settings behind them.

use insta::assert_snapshot;
use monopoly_core::{Level, Square};
use monopoly_tui::Key;
use ratatui::style::Color;

use crate::rig::*;

const AT_ONCE: [(&str, &str); 5] = [
    ("auto_pause", "0"),
    ("dice_spin", "0"),
    ("move_pause", "0"),
    ("countdown_cash", "0"),
    ("conversation_pause", "0"),
];

/// How many milliseconds it takes Ann to go five squares and pay 25, and Bo to go ten.
fn length_of_a_round(setting: (&str, &str), first_keys: &str) -> u128 {
    let rig = Rig::new(&[&AT_ONCE[..], &[setting]].concat());
    let mut rig =
        rig.seat(&ann_and_bo(), [with(100), with(100).owning(KINGS_CROSS)], &[(2, 3), (4, 6)]);
    rig.keys(first_keys).keys("Space").shows("round 2").now.as_millis()
}

#[test]
fn each_pause_takes_the_time_that_is_set() {
    assert_eq!(length_of_a_round(("dice_spin", "0"), ""), 0);
    assert_eq!(length_of_a_round(("dice_spin", "300"), ""), 2 * 300);
    assert_eq!(length_of_a_round(("move_pause", "20"), ""), (5 + 10) * 20);
    assert_eq!(length_of_a_round(("countdown_cash", "4"), ""), 25 * 4);
    // One pause after each move, and two for Ann to see that she has paid.
    assert_eq!(length_of_a_round(("auto_pause", "600"), ""), (2 + 2) * 600);
}

#[test]
fn plus_and_minus_change_the_speed() {
    assert_eq!(length_of_a_round(("auto_pause", "600"), "+ + + -"), 2400 / 4);
    assert_eq!(length_of_a_round(("auto_pause", "600"), "+++++"), 0);
}

#[test]
fn a_conversation_takes_its_time() {
    let rig = Rig::new(&[&AT_ONCE[..], &[("conversation_pause", "900")]].concat());
    let mut rig = rig.seat(&[human("Ann"), human("Bo")], [with(100), with(100)], &[]);
    assert_eq!(rig.keys("d 5 Enter y").now.as_millis(), 900);
}

#[test]
fn the_token_walks_and_the_cash_counts_down() {
    let rig =
        Rig::new(&[&AT_ONCE[..], &[("move_pause", "100"), ("countdown_cash", "40")]].concat());
    let mut rig = rig.seat(&ann_and_bo(), [with(100), with(100).owning(KINGS_CROSS)], &[(2, 3)]);
    rig.press(Key::Char(' ')).wait(150).shows("Ke[A]").hides("moves to");
    rig.wait(350 + 400).shows("Cro[A]").shows("£90").shows("£110");
}

fn watching(settings: &[(&str, &str)], dice: &[(u8, u8)]) -> Rig {
    let players = [computer("Ann", "passive"), computer("Bo", "passive")];
    Rig::new(settings).seat(&players, [with(1500), with(1500)], dice)
}

#[test]
fn a_watched_game_can_be_paused() {
    let mut rig = watching(&[], &[(4, 6)]);
    rig.run_until(|screen| screen.contains("moves to")).press(Key::Char('p'));
    assert_eq!(rig.app.next_tick(), None);
    assert_snapshot!(rig.wait(60_000).screen());
    assert!(rig.press(Key::Char('p')).wait(60_000).view().turns() > 2);
}

#[test]
fn nothing_is_due_while_a_person_thinks() {
    let mut rig = Rig::new(&[]);
    assert_eq!(rig.app.next_tick(), None);
    rig = rig.seat(&ann_and_bo(), [with(100), with(100)], &[]);
    assert_eq!(rig.shows("your throw").app.next_tick(), None);
}

#[test]
fn computers_can_wait_for_a_key_between_goes() {
    let mut rig = watching(&[("pause_between_goes", "yes")], &[(4, 6), (4, 6)]);
    assert_eq!(rig.settle().shows("PRESS A KEY").view().turns(), 1);
    assert_eq!(rig.keys("x").view().turns(), 2);
}

#[test]
fn computers_can_wait_for_a_key_on_a_double() {
    let mut rig = watching(&[("pause_on_double", "yes")], &[(4, 6), (5, 5)]);
    assert_eq!(rig.settle().shows("PRESS A KEY").view().turns(), 2);
}

#[test]
fn the_game_can_wait_for_a_key_when_a_player_goes_out() {
    let bo = with(0).owning(DARK_BLUE).built(DARK_BLUE, Level::HOTEL);
    let rig = Rig::new(&[("pause_when_out", "yes")]);
    let mut rig = rig.seat(&ann_and_bo(), [with(5).on(Square::new(36)), bo], &[(1, 2)]);
    rig.keys("Space").shows("Ann is bankrupt").shows("PRESS A KEY").keys("x").shows("Game over");
}

#[test]
fn a_space_too_many_does_not_throw() {
    let mut rig = Rig::new(&[]).seat(&ann_and_bo(), [with(100), with(100)], &[(4, 6); 4]);
    for _ in 0..40 {
        rig.press(Key::Char(' '));
    }
    assert_eq!(rig.shows("your throw").view().square(ANN), Square::new(10));
    assert_eq!(rig.wait(400).keys("Space").view().square(ANN), Square::new(20));
}

#[test]
fn the_background_and_the_owners_colours_are_settings() {
    let colours = |settings| {
        let rig =
            Rig::new(settings).seat(&ann_and_bo(), [with(0).owning(OLD_KENT_ROAD), with(0)], &[]);
        let buffer = rig.buffer(80, 24);
        // The middle of the board; Old Kent Road; and Whitechapel Road, which nobody owns.
        [(40, 5), (65, 22), (51, 22)].map(|place| buffer[place].bg)
    };
    let [middle, owned, unowned] = colours(&[]);
    assert!(middle == Color::Indexed(16) && owned != unowned);
    let [middle, owned, unowned] =
        colours(&[("background_colour", "blue"), ("display_owner", "no")]);
    assert!(middle == Color::Indexed(17) && owned == unowned);
}
