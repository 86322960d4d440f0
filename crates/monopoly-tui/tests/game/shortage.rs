//! Scarce houses and hotels: how many are wanted, their auction, and where they go.

use insta::assert_snapshot;
use monopoly_core::{Level, Square};

use crate::rig::*;

const BROWN: [Square; 2] = [OLD_KENT_ROAD, WHITECHAPEL];

/// Ann, with the dark blue set, has asked for a house on Mayfair. Bo, a person too, has the brown.
fn asking_with(houses: &str) -> Rig {
    let position = [with(1000).owning(DARK_BLUE), with(300).owning(BROWN)];
    let rig = Rig::new(&[("preset", "printed"), ("houses", houses)]);
    let mut rig = rig.seat(&[human("Ann"), human("Bo")], position, &[]);
    rig.keys("b Enter");
    rig
}

fn houses(rig: &Rig) -> [[u32; 2]; 2] {
    [DARK_BLUE, BROWN].map(|set| set.map(|street| rig.view().level(street).get()))
}

#[test]
fn where_there_are_enough_each_places_his_own_at_the_printed_cost() {
    let mut rig = asking_with("4").resumed();
    assert_snapshot!(rig.screen());
    rig.hint().keys("9 Enter").shows("Sorry").keys("Backspace 1 Up Enter");
    rig.shows("Bo, how many houses").says("Ann has asked for one").keys("2 Enter");
    // Ann's first has gone where she asked, and her second can go only on Park Lane.
    rig.shows("Ann, where does your next house go?").keys("Enter");
    let mut rig = rig.resumed();
    assert_snapshot!("placing", rig.screen());
    rig.hint().keys("Up Enter n").shows("Ann, your throw");
    assert_eq!((houses(&rig), rig.cash(ANN), rig.cash(BO)), ([[1, 1], [1, 0]], 600, 250));
}

#[test]
fn the_list_of_deeds_opens_again_so_that_enter_never_throws_by_mistake() {
    let mut rig = asking_with("2");
    rig.keys("Enter n").shows("Enter build one").keys("Enter Enter n Enter").shows("no houses");
    assert_eq!((houses(&rig), rig.view().last_throw()), ([[1, 1], [0, 0]], None));
}

#[test]
fn the_last_house_is_auctioned_and_the_bidder_chooses_its_street() {
    let mut rig = asking_with("1");
    rig.keys("Enter Enter").shows("Ann, your bid for a house on Mayfair: £200");
    rig.keys("150 Enter").shows("the least bid is £200").keys("Up Up Up Up Up Enter");
    let mut rig = rig.resumed();
    assert_snapshot!(rig.screen());
    rig.hint().keys("Tab").shows("a house on Old Kent Road: £210");
    rig.keys("301 Enter").shows("needs £1 more").keys("Down Enter").shows("Bo leads at £291");
    rig.keys("n").says("Bo wins the house for £291");
    assert_eq!((houses(&rig), rig.cash(ANN), rig.cash(BO)), ([[0, 0], [1, 0]], 1000, 9));
}

#[test]
fn a_top_bid_for_a_hotel_pays_only_what_it_takes() {
    let built = |cash, set| with(cash).owning(set).built(set, Level::FOUR_HOUSES);
    let rig = Rig::new(&[("preset", "printed"), ("hotels", "1")]);
    let mut rig =
        rig.seat(&[human("Ann"), human("Bo")], [built(1000, DARK_BLUE), built(300, BROWN)], &[]);
    rig.keys("b Enter").shows("how many hotels").keys("Enter Enter 900 t 250 t");
    assert_eq!((rig.view().level(MAYFAIR), rig.cash(ANN)), (Level::HOTEL, 1000 - 251));
}
