//! Pasted text, which is never taken for keys.

use crate::rig::*;

#[test]
fn pasted_text_plays_no_move() {
    let mut rig = Rig::new(&[]).seat(&ann_and_bo(), [with(1500), with(1500)], &[]);
    rig.paste("  yes and no, qy\n").shows("pasted text is not taken as keys").shows("your throw");
    assert_eq!((rig.view().last_throw(), rig.app.has_quit()), (None, false));
}

#[test]
fn a_name_can_be_pasted_whole_or_not_at_all() {
    let mut rig = Rig::new(&[]);
    rig.paste("Ann\nBo").shows("only one line").shows("Player 1");
    rig.paste("Ann, who has a long name").shows("too long").shows("Player 1");
    rig.paste("Who? Ann!\n").keys("F5").shows("Who? Ann!, your throw");
    rig.keys("F2").paste("sunday").keys("Enter");
    assert!(rig.save_file("sunday").exists());
}

#[test]
fn an_amount_takes_only_digits_and_still_needs_enter() {
    let mut rig = Rig::new(&[]).seat(&ann_and_bo(), [with(1500), with(1500)], &[(2, 3), (4, 6)]);
    rig.keys("Space n").paste("12.50").shows("only digits").paste("125\n");
    assert_eq!(rig.view().owner(KINGS_CROSS), None);
    assert_eq!(rig.keys("Enter").cash(ANN), 1500 - 125);
}
