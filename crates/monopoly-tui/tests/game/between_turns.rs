//! Stepping in between turns.

use insta::assert_snapshot;
use monopoly_cfg::Player;
use monopoly_core::{Level, Square};
use monopoly_tui::Key;

use crate::rig::*;

/// Ann has the dark blue set. She and then Bo go to Just Visiting, and Cy is about to reach Mayfair.
fn three(preset: &str, bo: Player) -> Rig {
    let players = [human("Ann"), bo, computer("Cy", "passive")];
    let position = [with(400).owning(DARK_BLUE), with(500), with(500).on(Square::new(36))];
    Rig::new(&[("preset", preset)]).seat(&players, position, &[(4, 6), (4, 6), (1, 2)])
}

fn during_bos_turn(preset: &str) -> Rig {
    let mut rig = three(preset, computer("Bo", "passive"));
    rig.press(Key::Char(' ')).run_until(|screen| screen.contains("Bo throws"));
    rig
}

#[test]
fn a_person_who_says_nothing_is_not_asked() {
    let mut rig = during_bos_turn("printed");
    assert_eq!(rig.settle().shows("your throw").cash(ANN), 400 + 100);
}

#[test]
fn a_person_steps_in_to_build_just_before_a_rival_arrives() {
    let mut rig = during_bos_turn("printed");
    rig.press(Key::Char('i')).shows("A steps in").shows("Ann may act as soon as a turn ends");
    assert_snapshot!(rig.settle().press(Key::Char('x')).screen());
    let mut rig = rig.resumed();
    rig.hint().keys("b Enter Esc Space").shows("your throw");
    assert_eq!((rig.view().level(MAYFAIR), rig.cash(ANN)), (Level::new(1), 400 - 200 + 200));
    // She is asked only the once.
    rig.hides("steps in");
}

#[test]
fn the_key_to_build_steps_in_while_others_move() {
    during_bos_turn("printed").keys("b").shows("Ann, you may act before Cy's turn");
    during_bos_turn("dos").press(Key::Char('b')).shows("must wait").hides("step in");
}

#[test]
fn a_wish_to_step_in_is_saved() {
    let mut rig = three("printed", computer("Bo", "passive"));
    rig.keys("i x");
    rig.resumed().shows("A steps in").keys("Space").shows("Ann, you may act before Bo's turn");
}

#[test]
fn of_several_people_one_is_chosen_and_can_deal() {
    let mut rig = three("printed", human("Bo"));
    rig.keys("i").shows("Who steps in").hides("3  Cy").keys("2 Space").shows("Bo, you may act");
    rig.keys("d 1 25 Enter y").shows("Bo, you may act before your turn");
    assert_eq!([rig.cash(ANN), rig.cash(BO)], [425, 475]);
}
