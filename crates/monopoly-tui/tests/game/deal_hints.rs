//! Hints about deals, in positions where any decent valuation gives the same answer.

use monopoly_cfg::GameChoice;
use monopoly_core::{Deeds, Level, Ruleset, Square};
use monopoly_tui::Key;
use tempfile::TempDir;

use crate::rig::*;

/// Ann and Bo each hold the street that the other needs, for orange and for red. Cy has the only
/// set, and wins unless they swap.
fn swap_or_lose() -> Rig {
    let deeds = |squares: &[usize]| squares.iter().copied().map(Square::new).collect::<Deeds>();
    let (anns, bos, light_blue) = (deeds(&[16, 18, 21]), deeds(&[19, 23, 24]), deeds(&[6, 8, 9]));
    let others = Ruleset::uk().board().deeds() - anns - bos - light_blue;
    let share = |turn| others.iter().skip(turn).step_by(3).collect::<Deeds>();
    let position = [
        with(1200).owning(anns | share(0)),
        with(1200).owning(bos | share(1)),
        with(600).owning(light_blue | share(2)).built(light_blue, Level::HOTEL),
    ];
    let players = [human("Ann"), human("Bo"), human("Cy")];
    let choice = GameChoice::new().set("random_luck", "no").set("max_rounds", "60");
    Rig::hinting(choice, TempDir::new().unwrap(), true, 150).seat(&players, position, &[])
}

/// In the one round that there is, the richest wins: Ann, unless she gives much away.
fn last_round() -> Rig {
    let position = [with(3000).owning(MAYFAIR), with(1500).owning(VINE_STREET)];
    Rig::new(&[("max_rounds", "1")]).seat(&[human("Ann"), human("Bo")], position, &[])
}

fn hint_on_terms(rig: &mut Rig) -> &mut Rig {
    rig.shows("H hint").press(Key::Char('h')).wait_while("You need not wait")
}

#[test]
fn the_usual_hint_shows_a_deal() {
    swap_or_lose().hint().says("Offer Bo");
}

#[test]
fn one_key_fills_in_a_hinted_deal_or_plays_a_hinted_move() {
    let mut rig = swap_or_lose();
    hint_on_terms(rig.keys("d 2")).says("F5 Try this").press(Key::Function(5));
    rig.hides("Try this").shows("[x]").keys("Enter").says("Bo, do you accept");

    let mut rig = last_round();
    rig.hint()
        .says("Throw the dice")
        .press(Key::Function(5))
        .hides("Throw the dice")
        .shows("Space hurry");
}

#[test]
fn on_a_blank_form_it_suggests_a_deal_with_that_partner() {
    let mut rig = swap_or_lose();
    hint_on_terms(rig.keys("d 2")).says("Try this: Offer Bo").says("Your chance of winning");
    rig.keys("Down Space").shows("Try this").keys("Esc").hides("Try this");
    // Between two players, what one gains the other loses.
    hint_on_terms(last_round().keys("d")).says("No deal with Bo stands out.");
}

#[test]
fn it_judges_the_terms_until_they_change() {
    let mut rig = last_round();
    hint_on_terms(rig.keys("d 2900")).says("It is bad for Ann. It is good for Bo.");
    rig.shows("Cash: 2900").keys("Down").shows("bad for Ann").keys("Space").hides("bad for Ann");
    hint_on_terms(&mut rig).shows("bad for Ann").keys("Esc").hides("bad for Ann");
}

#[test]
fn terms_that_cannot_be_offered_get_the_reason() {
    hint_on_terms(last_round().keys("d 3001")).says("There is no hint: that needs £1 more");
}

#[test]
fn a_price_an_exchange_and_a_counter_offer_are_judged_too() {
    for answer in ["y", "y 2900", "e", "o"] {
        let mut rig = last_round();
        rig.keys("d 100 Right Down Space Enter").keys(answer);
        hint_on_terms(&mut rig).says("The chance of winning: Bo: ");
    }
}
