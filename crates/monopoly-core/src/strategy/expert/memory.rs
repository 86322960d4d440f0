//! The words that a saved game keeps for `expert`. Saved games last, so a layout never changes: a
//! new one takes the next version, and the old ones stay readable.
//!
//! Version 1, after the version word:
//!
//! 1. The deed transfers seen.
//! 2. The last attempt: 1 more than its partner (all 0 for none), its outline and its raises.
//! 3. For each of the eight seats: the untried outlines (high word first), the completable sets
//!    as bits, the round of the next review, the strikes, and whether he haggles.

use super::notebook::{Attempt, Notebook, Outline, Outlines, Page};
use crate::{PlayerId, Set, Sets};

const VERSION: u64 = 1;
type PageWords = [u64; 6];

fn seats() -> impl Iterator<Item = PlayerId> {
    (0..PlayerId::LIMIT).map(PlayerId::new)
}

impl Notebook {
    pub(super) fn to_words(&self) -> Vec<u64> {
        let attempt = self.asked.map(|Attempt { partner, outline, raises }| {
            [partner.index() + 1, outline.number(), raises.into()].map(|word| word as u64)
        });
        let pages = seats().flat_map(|partner| self.pages[partner].to_words());
        [VERSION, self.transfers.into()]
            .into_iter()
            .chain(attempt.unwrap_or_default())
            .chain(pages)
            .collect()
    }

    pub(super) fn from_words(words: &[u64]) -> Option<Self> {
        let &[VERSION, transfers, partner, outline, raises, ref pages @ ..] = words else {
            return None;
        };
        let (outline, raises) = (Outline::numbered(outline as usize), raises as u8);
        let partner = seats().find(|seat| seat.index() as u64 + 1 == partner);
        let asked = partner.map(|partner| Attempt { partner, outline, raises });
        let mut notebook = Self { transfers: transfers as u32, asked, ..Self::default() };
        for (partner, page) in seats().zip(pages.as_chunks().0) {
            notebook.pages[partner] = Page::from_words(*page);
        }
        // Anything missing or out of range would be written back differently.
        (notebook.to_words() == words).then_some(notebook)
    }
}

impl Page {
    fn to_words(self) -> PageWords {
        let completable = self.completable.iter().map(|set| 1 << set.index()).sum();
        let (high, low) = ((self.untried.0 >> 64) as u64, self.untried.0 as u64);
        [high, low, completable, self.review_in.into(), self.strikes.into(), self.haggles.into()]
    }

    fn from_words([high, low, completable, review_in, strikes, haggles]: PageWords) -> Self {
        let is_listed = |set: &Set| completable >> set.index() & 1 == 1;
        let completable: Sets = Sets::COLOURS.iter().filter(is_listed).collect();
        let untried = (u128::from(high) << 64 | u128::from(low)) & Outlines::among(completable).0;
        Self {
            untried: Outlines(untried),
            completable,
            review_in: review_in as u32,
            strikes: strikes as u8,
            haggles: haggles == 1,
        }
    }
}
