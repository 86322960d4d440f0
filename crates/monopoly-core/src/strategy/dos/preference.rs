//! The order in which a player likes the sets.

use crate::{PerSet, Set, Sets, spelling};

/// The text for an order with no set in it.
const NO_SETS: &str = "none";

/// Each set's place in a player's order, and the sets that he seeks at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Preference {
    place: PerSet<u8>,
    sought: Sets,
}

impl Preference {
    /// The place of a set that is left out: behind all the others.
    const LEFT_OUT: u8 = Set::ALL.len() as u8;

    /// These sets, best first. A repeat counts at its first place.
    pub(super) fn new(order: impl IntoIterator<Item = Set>) -> Self {
        let (mut place, mut sought, mut next) = (PerSet::filled(Self::LEFT_OUT), Sets::NONE, 0);
        for set in order {
            if !sought.contains(set) {
                (place[set], next) = (next, next + 1);
                sought.insert(set);
            }
        }
        Self { place, sought }
    }

    /// Reads `8+7+orange`: sets by name or by their number in the DOS files, each at most once.
    pub(super) fn parse(text: &str) -> Option<Self> {
        if text.eq_ignore_ascii_case(NO_SETS) {
            return Some(Self::new([]));
        }
        let named = |word: &str| match word.trim().parse::<usize>() {
            Ok(number) => Set::ALL.get(number.checked_sub(1)?).copied(),
            Err(_) if word.contains(|c: char| c.is_ascii_digit()) => None,
            Err(_) => {
                Set::ALL.into_iter().find(|set| spelling::fold(set.name()) == spelling::fold(word))
            }
        };
        Self::without_repeats(&text.split('+').map(named).collect::<Option<Vec<_>>>()?)
    }

    /// As [`Preference::new`], unless a set is repeated.
    pub(super) fn without_repeats(order: &[Set]) -> Option<Self> {
        Some(Self::new(order.iter().copied())).filter(|read| read.sought.len() == order.len())
    }

    /// The text that [`Preference::parse`] reads back.
    pub(super) fn text(&self) -> String {
        let numbers: Vec<_> = self.order().map(|set| (set.index() + 1).to_string()).collect();
        if numbers.is_empty() { NO_SETS.into() } else { numbers.join("+") }
    }

    /// The sets that he seeks, best first.
    pub(super) fn order(&self) -> impl Iterator<Item = Set> {
        (0..Self::LEFT_OUT)
            .filter_map(|place| self.sought.iter().find(|&set| self.place[set] == place))
    }
}
