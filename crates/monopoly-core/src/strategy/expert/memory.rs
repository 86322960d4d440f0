//! The words that a saved game keeps for `expert`. Saved games last, so a layout never changes: a
//! new one takes the next version, and the old ones stay readable.
//!
//! Version 1, after the version word: the deed transfers seen; 1 more than the partner last asked,
//! or 0; then for each of the eight seats the untried outlines (high word first), the completable
//! sets as bits, the round of the next review, and the strikes.

use super::notebook::{Notebook, Outlines, Page};
use crate::{PlayerId, Set, Sets};

const VERSION: u64 = 1;
const WORDS_PER_PAGE: usize = 5;

fn seats() -> impl Iterator<Item = PlayerId> {
    (0..PlayerId::LIMIT).map(PlayerId::new)
}

impl Notebook {
    pub(super) fn to_words(&self) -> Vec<u64> {
        let asked = self.asked.map_or(0, |partner| partner.index() as u64 + 1);
        let pages = seats().flat_map(|partner| self.pages[partner].to_words());
        [VERSION, self.transfers.into(), asked].into_iter().chain(pages).collect()
    }

    pub(super) fn from_words(words: &[u64]) -> Option<Self> {
        let &[VERSION, transfers, asked, ref pages @ ..] = words else { return None };
        let asked = seats().find(|partner| partner.index() as u64 + 1 == asked);
        let mut notebook = Self { transfers: transfers as u32, asked, ..Self::default() };
        for (partner, page) in seats().zip(pages.as_chunks().0) {
            notebook.pages[partner] = Page::from_words(*page);
        }
        // Anything missing or out of range would be written back differently.
        (notebook.to_words() == words).then_some(notebook)
    }
}

impl Page {
    fn to_words(self) -> [u64; WORDS_PER_PAGE] {
        let completable = self.completable.iter().map(|set| 1 << set.index()).sum();
        let untried = self.untried.0;
        [
            (untried >> 64) as u64,
            untried as u64,
            completable,
            self.review_in.into(),
            self.strikes.into(),
        ]
    }

    fn from_words([high, low, completable, review_in, strikes]: [u64; WORDS_PER_PAGE]) -> Self {
        let is_listed = |set: &Set| completable >> set.index() & 1 == 1;
        let completable: Sets = Sets::COLOURS.iter().filter(is_listed).collect();
        let untried = (u128::from(high) << 64 | u128::from(low)) & Outlines::among(completable).0;
        Self {
            untried: Outlines(untried),
            completable,
            review_in: review_in as u32,
            strikes: strikes as u8,
        }
    }
}
