//! The Speed Die: its numbers, the Bus, a triple and Mr. Monopoly.

use insta::assert_snapshot;
use monopoly_core::Square;

use crate::rig::*;

/// Ann throws `dice` from Go, with Bo owning King's Cross.
fn throwing(dice: &str) -> Rig {
    let position = [with(1000), with(1000).owning(KINGS_CROSS)];
    let rig = Rig::new(&[("preset", "speed-die")]);
    let mut rig = rig.seat_throwing(&ann_and_bo(), position, &format!("{dice} 4+5+1"));
    rig.shows("Dice  -   -   - ").keys("Space");
    rig
}

#[test]
fn a_number_adds_to_the_move() {
    throwing("2+4+3").shows("Dice  2   4   3 ").says("Ann throws 2+4+3 and moves to Pentonville");
}

#[test]
fn the_bus_goes_by_either_die_or_by_both() {
    assert_snapshot!(throwing("4+5+bus").screen());
    throwing("4+5+bus").keys("Space").shows("the Bus goes").keys("Enter").shows("buy Pentonville");
    assert_eq!(throwing("4+5+bus").keys("Down Enter").cash(ANN), 1000 - 200);
    let mut rig = throwing("4+5+bus").resumed();
    assert_eq!(rig.hint().shows("Move to").keys("Up Enter").cash(ANN), 1000 - 25);
}

#[test]
fn a_triple_goes_anywhere() {
    let mut rig = throwing("3+3+3").resumed();
    assert_snapshot!(rig.screen());
    rig.hint().shows("Move to").shows("Enter move there").shows("►");
    rig.keys("End Enter").shows("buy Mayfair").keys("y").shows("Bo throws");
    assert_eq!(rig.view().owner(MAYFAIR), Some(ANN));
}

#[test]
fn a_move_past_go_is_marked_unless_it_leads_to_jail() {
    let rig = Rig::new(&[("preset", "speed-die")]);
    let mut rig = rig.seat_throwing(&ann_and_bo(), [with(0).on(Square::new(31)), with(0)], "3+3+3");
    rig.keys("Space").shows("for sale, £60, salary").keys("End");
    let screen = rig.screen();
    let chosen = screen.lines().find(|row| row.contains("► 39")).unwrap();
    assert!(chosen.to_lowercase().contains("go to jail") && !chosen.contains("salary"), "{chosen}");
}

#[test]
fn mr_monopoly_sends_the_player_on_to_the_next_deed_for_sale() {
    let mut rig = throwing("2+3+m");
    rig.shows("Dice  2   3   Mr M ").says("Ann throws 2+3 and Mr. Monopoly, and moves to King's");
    rig.says("Mr. Monopoly sends Ann on to The Angel").hides("Ann moves to").shows("buy The Angel");
    assert_eq!(rig.resumed().keys("y").cash(ANN), 1000 - 25 - 100);
}

#[test]
fn a_large_screen_draws_the_third_die_too() {
    let screen = throwing("4+5+bus").screen_of(120, 40);
    assert!(screen.lines().any(|row| row.contains("●       Bus")), "{screen}");
}
