//! The Atlantic City edition: its names, and its cards in our own words.

use super::Names;
use super::Story;
use crate::Effect::*;
use crate::{Money, Square};

pub(super) const TOP_YELLOW_RENT: i64 = 24;

pub(super) const NAMES: [Names; 40] = [
    ["GO", "GO", ""],
    ["Mediterranean Avenue", "Medit.", "Avenue"],
    ["Community Chest", "Comm.", "Chest"],
    ["Baltic Avenue", "Baltic", "Avenue"],
    ["Income Tax", "Income", "Tax"],
    ["Reading Railroad", "Read'g", "R.R."],
    ["Oriental Avenue", "Orient", "Avenue"],
    ["Chance", "Chance", ""],
    ["Vermont Avenue", "Verm.", "Avenue"],
    ["Connecticut Avenue", "Conn.", "Avenue"],
    ["Jail / Just Visiting", "Jail", ""],
    ["St. Charles Place", "St.", "Chas."],
    ["Electric Company", "Elec.", "Co."],
    ["States Avenue", "States", "Avenue"],
    ["Virginia Avenue", "Virg.", "Avenue"],
    ["Pennsylvania Railroad", "Penn.", "R.R."],
    ["St. James Place", "St.", "James"],
    ["Community Chest", "Comm.", "Chest"],
    ["Tennessee Avenue", "Tenn.", "Avenue"],
    ["New York Avenue", "New", "York"],
    ["Free Parking", "Free", "Park."],
    ["Kentucky Avenue", "Kent'y", "Avenue"],
    ["Chance", "Chance", ""],
    ["Indiana Avenue", "Ind.", "Avenue"],
    ["Illinois Avenue", "Ill.", "Avenue"],
    ["B&O Railroad", "B&O", "R.R."],
    ["Atlantic Avenue", "Atlan.", "Avenue"],
    ["Ventnor Avenue", "Vent.", "Avenue"],
    ["Water Works", "Water", "Works"],
    ["Marvin Gardens", "Marvin", "Gdns"],
    ["Go to Jail", "Go to", "Jail"],
    ["Pacific Avenue", "Pacif.", "Avenue"],
    ["North Carolina Avenue", "North", "Carol."],
    ["Community Chest", "Comm.", "Chest"],
    ["Pennsylvania Avenue", "Penn.", "Avenue"],
    ["Short Line", "Short", "Line"],
    ["Chance", "Chance", ""],
    ["Park Place", "Park", "Place"],
    ["Luxury Tax", "Luxury", "Tax"],
    ["Boardwalk", "Board-", "walk"],
];

#[rustfmt::skip]
pub(super) const CHANCE: &[Story] = &[
    ("Every light turns green for you.", MoveTo(Square::new(0))),
    ("You have a ticket for the early train.", MoveTo(Square::new(5))),
    ("An old friend invites you over.", MoveTo(Square::new(11))),
    ("The parade is about to start.", MoveTo(Square::new(24))),
    ("The sea air will do you good.", MoveTo(Square::new(39))),
    ("You flag down the express.", NearestStation(2)),
    ("You travel first class for once.", NearestStation(2)),
    ("Your meter needs reading.", NearestUtility(10)),
    ("Your hat blows off.", MoveBack(3)),
    ("The sheriff knows your face.", GoToJail),
    ("Your lawyer finds a loophole.", GetOutOfJail),
    ("Termites have moved in.", Repairs { house: Money::new(25), hotel: Money::new(100) }),
    ("You overstayed the parking meter.", Pay(Money::new(15))),
    ("You promised dinner all round.", PayEach(Money::new(50))),
    ("Your patent finds a buyer.", Collect(Money::new(150))),
    ("A long shot comes home.", Collect(Money::new(50))),
];

#[rustfmt::skip]
pub(super) const CHEST: &[Story] = &[
    ("You catch the last streetcar.", MoveTo(Square::new(0))),
    ("The jury is back in ten minutes.", GoToJail),
    ("The governor signs your pardon.", GetOutOfJail),
    ("A storm strips your shingles.", Repairs { house: Money::new(40), hotel: Money::new(115) }),
    ("Your car needs a new gearbox.", Pay(Money::new(150))),
    ("You slip on the ice.", Pay(Money::new(100))),
    ("The dog needs its shots.", Pay(Money::new(50))),
    ("There is oil under your yard.", Collect(Money::new(200))),
    ("Your pie wins at the state fair.", Collect(Money::new(100))),
    ("A magazine prints your story.", Collect(Money::new(100))),
    ("You return a lost wallet.", Collect(Money::new(100))),
    ("Your yard sale goes well.", Collect(Money::new(45))),
    ("You tune a neighbor's piano.", Collect(Money::new(25))),
    ("The phone company overcharged you.", Collect(Money::new(20))),
    ("You take back the empty bottles.", Collect(Money::new(10))),
    ("You host the block party.", CollectFromEach(Money::new(50))),
];
