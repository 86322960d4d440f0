//! The London edition: its names, and its cards in our own words.

use super::Names;
use super::Story;
use crate::Effect::*;
use crate::{Money, Square};

/// Piccadilly's bare rent. Some printings give 24.
pub(super) const TOP_YELLOW_RENT: i64 = 22;

pub(super) const NAMES: [Names; 40] = [
    ["GO", "GO", ""],
    ["Old Kent Road", "Old", "Kent"],
    ["Community Chest", "Comm.", "Chest"],
    ["Whitechapel Road", "White-", "chapel"],
    ["Income Tax", "Income", "Tax"],
    ["King's Cross Station", "King's", "Cross"],
    ["The Angel Islington", "The", "Angel"],
    ["Chance", "Chance", ""],
    ["Euston Road", "Euston", "Road"],
    ["Pentonville Road", "Penton", "-ville"],
    ["Jail / Just Visiting", "Jail", ""],
    ["Pall Mall", "Pall", "Mall"],
    ["Electric Company", "Elec.", "Co."],
    ["Whitehall", "White-", "hall"],
    ["Northumberland Avenue", "North-", "umber."],
    ["Marylebone Station", "Maryle", "-bone"],
    ["Bow Street", "Bow", "Street"],
    ["Community Chest", "Comm.", "Chest"],
    ["Marlborough Street", "Marlb.", "Street"],
    ["Vine Street", "Vine", "Street"],
    ["Free Parking", "Free", "Park."],
    ["Strand", "Strand", ""],
    ["Chance", "Chance", ""],
    ["Fleet Street", "Fleet", "Street"],
    ["Trafalgar Square", "Trafal", "Square"],
    ["Fenchurch Street Station", "Fench.", "Street"],
    ["Leicester Square", "Leic.", "Square"],
    ["Coventry Street", "Covent", "Street"],
    ["Water Works", "Water", "Works"],
    ["Piccadilly", "Picca-", "dilly"],
    ["Go to Jail", "Go to", "Jail"],
    ["Regent Street", "Regent", "Street"],
    ["Oxford Street", "Oxford", "Street"],
    ["Community Chest", "Comm.", "Chest"],
    ["Bond Street", "Bond", "Street"],
    ["Liverpool Street Station", "L'pool", "Street"],
    ["Chance", "Chance", ""],
    ["Park Lane", "Park", "Lane"],
    ["Super Tax", "Super", "Tax"],
    ["Mayfair", "May-", "fair"],
];

#[rustfmt::skip]
pub(super) const CHANCE: &[Story] = &[
    ("A tailwind carries you along.", MoveTo(Square::new(0))),
    ("You are asked to dine at a club.", MoveTo(Square::new(11))),
    ("Your train will not wait.", MoveTo(Square::new(15))),
    ("You want to see the fountains.", MoveTo(Square::new(24))),
    ("A grand party needs one more guest.", MoveTo(Square::new(39))),
    ("You left your umbrella behind.", MoveBack(3)),
    ("The magistrate has heard enough.", GoToJail),
    ("A friend at court owes you a favour.", GetOutOfJail),
    ("Your gutters are all blocked.", Repairs { house: Money::new(25), hotel: Money::new(100) }),
    ("The council wants new drains.", Repairs { house: Money::new(40), hotel: Money::new(115) }),
    ("Your nephew needs a tutor.", Pay(Money::new(150))),
    ("You sang too loudly at midnight.", Pay(Money::new(20))),
    ("You parked on the pavement.", Pay(Money::new(15))),
    ("An old tenant settles his arrears.", Collect(Money::new(150))),
    ("Your marrow wins the county show.", Collect(Money::new(100))),
    ("A forgotten account turns up.", Collect(Money::new(50))),
];

#[rustfmt::skip]
pub(super) const CHEST: &[Story] = &[
    ("The night bus runs on time for once.", MoveTo(Square::new(0))),
    ("You miss the old neighbourhood.", MoveBackTo(Square::new(1))),
    ("Your alibi falls apart.", GoToJail),
    ("The warder is your cousin.", GetOutOfJail),
    ("The boiler gives up in January.", Pay(Money::new(100))),
    ("A tooth needs filling.", Pay(Money::new(50))),
    ("The cat swallowed a button.", Pay(Money::new(50))),
    ("The attic holds a real painting.", Collect(Money::new(200))),
    ("Your memoirs find a publisher.", Collect(Money::new(100))),
    ("An old loan is repaid at last.", Collect(Money::new(100))),
    ("You sell your spare bicycle.", Collect(Money::new(50))),
    ("You mind the shop for a day.", Collect(Money::new(25))),
    ("The gas meter was misread.", Collect(Money::new(20))),
    ("There are coins down the sofa.", Collect(Money::new(10))),
    ("You pass the hat round.", CollectFromEach(Money::new(10))),
    ("Your library books are overdue.", FineOrChance(Money::new(10))),
];
