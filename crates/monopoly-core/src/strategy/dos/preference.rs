//! The order in which a player likes the sets.

use crate::{PerSet, Set, Sets};

/// The text for an order with no set in it.
const NO_SETS: &str = "none";

/// The premium on the favourite set is scaled by this percentage, and on each after it by 4 less.
const BEST_LIKING: u32 = 120;
const LIKING_PER_PLACE: u32 = 4;

/// Each set's place in a player's order, and the sets that it never seeks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Preference {
    place: PerSet<u8>,
    left_out: Sets,
}

impl Preference {
    /// The place of a set that is left out: behind all the others.
    const LEFT_OUT: u8 = Set::ALL.len() as u8;

    /// Seeks every set, and likes each at its plain worth.
    pub(super) const INDIFFERENT: Self = Self {
        place: PerSet::filled(((BEST_LIKING - 100) / LIKING_PER_PLACE) as u8),
        left_out: Sets::NONE,
    };

    /// These sets, best first. A repeat counts at its first place.
    pub(super) fn new(order: impl IntoIterator<Item = Set>) -> Self {
        let (mut place, mut next) = (PerSet::filled(Self::LEFT_OUT), 0);
        let mut left_out = Sets::from(Set::ALL);
        for set in order {
            if left_out.contains(set) {
                (place[set], next) = (next, next + 1);
                left_out.remove(set);
            }
        }
        Self { place, left_out }
    }

    /// Reads `8+7+orange`: sets by name or by their number in the DOS files, each at most once.
    pub(super) fn parse(text: &str) -> Option<Self> {
        if text.eq_ignore_ascii_case(NO_SETS) {
            return Some(Self::new([]));
        }
        let named = |word: &str| match word.trim().parse::<usize>() {
            Ok(number) => Set::ALL.get(number.checked_sub(1)?).copied(),
            Err(_) if word.contains(|c: char| c.is_ascii_digit()) => None,
            Err(_) => Set::named(word),
        };
        let order: Vec<Set> = text.split('+').map(named).collect::<Option<_>>()?;
        Some(Self::new(order.iter().copied())).filter(|read| read.sought().len() == order.len())
    }

    /// The text that [`Preference::parse`] reads back.
    pub(super) fn text(&self) -> String {
        let numbers: Vec<_> = self.order().map(|set| (set.index() + 1).to_string()).collect();
        if numbers.is_empty() { NO_SETS.into() } else { numbers.join("+") }
    }

    #[inline]
    pub(super) fn sought(&self) -> Sets {
        Sets::from(Set::ALL) - self.left_out
    }

    #[inline]
    pub(super) fn place(&self, set: Set) -> usize {
        self.place[set].into()
    }

    /// How much of the usual premium the bot puts on `set`, in percent.
    #[inline]
    pub(super) fn liking(&self, set: Set) -> u32 {
        let liking = BEST_LIKING - LIKING_PER_PLACE * u32::from(self.place[set]);
        if self.left_out.contains(set) { 0 } else { liking }
    }

    /// The sets that the bot seeks, best first.
    pub(super) fn order(&self) -> impl Iterator<Item = Set> {
        self.best_first(self.sought())
    }

    /// Those of `sets` that the bot seeks, best first.
    #[inline]
    pub(super) fn best_first(&self, sets: Sets) -> impl Iterator<Item = Set> {
        let mut left = sets - self.left_out;
        std::iter::from_fn(move || {
            left.iter().min_by_key(|&set| self.place[set]).inspect(|&best| left.remove(best))
        })
    }
}
