//! The Atlantic City edition: its names, and its cards in our own words.

use super::Names;
use crate::Effect::*;
use crate::{Card, Money, Square};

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
pub(super) fn chance() -> Vec<Card> {
    vec![
        Card::new("Every light turns green for you.", "Move on to GO.", MoveTo(Square::new(0))),
        Card::new("You have a ticket for the early train.", "Move on to Reading Railroad.", MoveTo(Square::new(5))),
        Card::new("An old friend invites you over.", "Move on to St. Charles Place.", MoveTo(Square::new(11))),
        Card::new("The parade is about to start.", "Move on to Illinois Avenue.", MoveTo(Square::new(24))),
        Card::new("The sea air will do you good.", "Move on to Boardwalk.", MoveTo(Square::new(39))),
        Card::new("You flag down the express.", "Next railroad, at twice the rent.", NearestStation(2)),
        Card::new("You travel first class for once.", "Next railroad, at twice the rent.", NearestStation(2)),
        Card::new("Your meter needs reading.", "Next utility, at ten times a throw.", NearestUtility(10)),
        Card::new("Your hat blows off.", "Step back three squares.", MoveBack(3)),
        Card::new("The sheriff knows your face.", "You are taken to jail.", GoToJail),
        Card::new("Your lawyer finds a loophole.", "Keep this to leave jail once.", GetOutOfJail),
        Card::new("Termites have moved in.", "Pay $25 a house, $100 a hotel.", Repairs { house: Money::new(25), hotel: Money::new(100) }),
        Card::new("You overstayed the parking meter.", "Pay $15.", Pay(Money::new(15))),
        Card::new("You promised dinner all round.", "Pay $50 to each player.", PayEach(Money::new(50))),
        Card::new("Your patent finds a buyer.", "Take $150.", Collect(Money::new(150))),
        Card::new("A long shot comes home.", "Take $50.", Collect(Money::new(50))),
    ]
}

#[rustfmt::skip]
pub(super) fn chest() -> Vec<Card> {
    vec![
        Card::new("You catch the last streetcar.", "Move on to GO.", MoveTo(Square::new(0))),
        Card::new("The jury is back in ten minutes.", "You are taken to jail.", GoToJail),
        Card::new("The governor signs your pardon.", "Keep this to leave jail once.", GetOutOfJail),
        Card::new("A storm strips your shingles.", "Pay $40 a house, $115 a hotel.", Repairs { house: Money::new(40), hotel: Money::new(115) }),
        Card::new("Your car needs a new gearbox.", "Pay $150.", Pay(Money::new(150))),
        Card::new("You slip on the ice.", "Pay $100.", Pay(Money::new(100))),
        Card::new("The dog needs its shots.", "Pay $50.", Pay(Money::new(50))),
        Card::new("There is oil under your yard.", "Take $200.", Collect(Money::new(200))),
        Card::new("Your pie wins at the state fair.", "Take $100.", Collect(Money::new(100))),
        Card::new("A magazine prints your story.", "Take $100.", Collect(Money::new(100))),
        Card::new("You return a lost wallet.", "Take $100.", Collect(Money::new(100))),
        Card::new("Your yard sale goes well.", "Take $45.", Collect(Money::new(45))),
        Card::new("You tune a neighbor's piano.", "Take $25.", Collect(Money::new(25))),
        Card::new("The phone company overcharged you.", "Take $20.", Collect(Money::new(20))),
        Card::new("You take back the empty bottles.", "Take $10.", Collect(Money::new(10))),
        Card::new("You host the block party.", "Take $50 from each player.", CollectFromEach(Money::new(50))),
    ]
}
