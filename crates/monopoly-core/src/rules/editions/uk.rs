//! The London edition: its names, and its cards in our own words.

use super::Names;
use crate::Effect::*;
use crate::{Card, Money, Square};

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
pub(super) fn chance() -> Vec<Card> {
    vec![
        Card::new("A tailwind carries you along.", "Move on to GO.", MoveTo(Square::new(0))),
        Card::new("You are asked to dine at a club.", "Move on to Pall Mall.", MoveTo(Square::new(11))),
        Card::new("Your train will not wait.", "Move on to Marylebone Station.", MoveTo(Square::new(15))),
        Card::new("You want to see the fountains.", "Move on to Trafalgar Square.", MoveTo(Square::new(24))),
        Card::new("A grand party needs one more guest.", "Move on to Mayfair.", MoveTo(Square::new(39))),
        Card::new("You left your umbrella behind.", "Step back three squares.", MoveBack(3)),
        Card::new("The magistrate has heard enough.", "You are taken to jail.", GoToJail),
        Card::new("A friend at court owes you a favour.", "Keep this to leave jail once.", GetOutOfJail),
        Card::new("Your gutters are all blocked.", "Pay £25 a house, £100 a hotel.", Repairs { house: Money::new(25), hotel: Money::new(100) }),
        Card::new("The council wants new drains.", "Pay £40 a house, £115 a hotel.", Repairs { house: Money::new(40), hotel: Money::new(115) }),
        Card::new("Your nephew needs a tutor.", "Pay £150.", Pay(Money::new(150))),
        Card::new("You sang too loudly at midnight.", "Pay £20.", Pay(Money::new(20))),
        Card::new("You parked on the pavement.", "Pay £15.", Pay(Money::new(15))),
        Card::new("An old tenant settles his arrears.", "Take £150.", Collect(Money::new(150))),
        Card::new("Your marrow wins the county show.", "Take £100.", Collect(Money::new(100))),
        Card::new("A forgotten account turns up.", "Take £50.", Collect(Money::new(50))),
    ]
}

#[rustfmt::skip]
pub(super) fn chest() -> Vec<Card> {
    vec![
        Card::new("The night bus runs on time for once.", "Move on to GO.", MoveTo(Square::new(0))),
        Card::new("You miss the old neighbourhood.", "Step back to Old Kent Road.", MoveBackTo(Square::new(1))),
        Card::new("Your alibi falls apart.", "You are taken to jail.", GoToJail),
        Card::new("The warder is your cousin.", "Keep this to leave jail once.", GetOutOfJail),
        Card::new("The boiler gives up in January.", "Pay £100.", Pay(Money::new(100))),
        Card::new("A tooth needs filling.", "Pay £50.", Pay(Money::new(50))),
        Card::new("The cat swallowed a button.", "Pay £50.", Pay(Money::new(50))),
        Card::new("The attic holds a real painting.", "Take £200.", Collect(Money::new(200))),
        Card::new("Your memoirs find a publisher.", "Take £100.", Collect(Money::new(100))),
        Card::new("An old loan is repaid at last.", "Take £100.", Collect(Money::new(100))),
        Card::new("You sell your spare bicycle.", "Take £50.", Collect(Money::new(50))),
        Card::new("You mind the shop for a day.", "Take £25.", Collect(Money::new(25))),
        Card::new("The gas meter was misread.", "Take £20.", Collect(Money::new(20))),
        Card::new("There are coins down the sofa.", "Take £10.", Collect(Money::new(10))),
        Card::new("You pass the hat round.", "Take £10 from each player.", CollectFromEach(Money::new(10))),
        Card::new("Your library books are overdue.", "Pay £10, or draw a Chance card.", FineOrChance(Money::new(10))),
    ]
}
