//! A board unlike any in training: 48 squares, colours of two and four streets in no order of
//! price, three stations, and rents that rise evenly with each house.

use monopoly_core::{Board, Deed, Money, Ruleset, RulesetError, Set, Space, SpaceKind};

/// A digit is a street of that colour, `s` a station and `u` a utility. The rest are Go, Community
/// Chest, Chance, Income Tax, Jail, Free Parking and the policeman.
const LAYOUT: &[u8; 48] = b"G00C00T1s1?22J22u33C33sF44?5555C6s6P7777?uTFC?FC";
/// The price of each colour's streets, and of its houses.
const COLOURS: [(i64, i64); 8] =
    [(300, 120), (90, 40), (420, 260), (150, 150), (520, 140), (70, 30), (240, 90), (180, 70)];

/// The rules of `edition` on that board.
pub(crate) fn rules(edition: &Ruleset) -> Result<Ruleset, RulesetError> {
    let usual = |index: usize| edition.board().spaces()[index].clone();
    let space = |(index, &sign): (usize, &u8)| {
        let deed = match sign {
            b'G' => return usual(0),
            b'C' => return usual(2),
            b'T' => return usual(4),
            b'?' => return usual(7),
            b'J' => return usual(10),
            b'F' => return usual(20),
            b'P' => return usual(30),
            b's' => Deed::station(Money::new(260), [60, 120, 300, 300].map(Money::new)),
            b'u' => Deed::utility(Money::new(110), [6, 20].map(Money::new)),
            digit => {
                let colour = usize::from(digit - b'0');
                let (price, house) = COLOURS[colour];
                let rents = [1, 8, 16, 24, 32, 40].map(|tenths| Money::new(price * tenths / 10));
                Deed::street(Set::ALL[colour], Money::new(price), rents, Money::new(house))
            }
        };
        Space::new(format!("Deed {index}"), SpaceKind::Deed(deed))
    };
    let board = Board::new(LAYOUT.iter().enumerate().map(space)).expect("no set is too large");
    edition.edit().board(board).build()
}
