//! The words that a saved game keeps for `expert`. Saved games last, so a layout never changes: a
//! new one takes the next version, and the old ones stay readable.
//!
//! Version 4, after the version word:
//!
//! 1. The deed transfers seen. From version 3, the round until which it is idle. From version 4,
//!    whether it has seen a blunder.
//! 2. The last attempt: 1 more than its partner (all 0 for none), its goal, its raises, its
//!    deeds as bits by square, and its payment. Version 1 lacks the last two.
//! 3. For each of the eight seats: the untried goals (high word first), the completable sets
//!    as bits, the round of the next review, its refusals, and whether it haggles.
//! 4. Once it has made an offer to a person, the words of its [`Manners`].

use super::goals::{DealGoal, DealGoals};
use super::history::{Attempt, DealHistory, PartnerHistory};
use crate::strategy::manners::{Manners, from_bits, to_bits};
use crate::{Money, PlayerId, Set, Sets};

const VERSION: u64 = 4;
const WORDS_A_PARTNER: usize = 6;
type PartnerWords = [u64; WORDS_A_PARTNER];

fn words_of_an_attempt(version: u64) -> usize {
    if version == 1 { 3 } else { 5 }
}

fn seats() -> impl Iterator<Item = PlayerId> {
    (0..PlayerId::LIMIT).map(PlayerId::new)
}

impl DealHistory {
    pub(super) fn to_words(&self) -> Vec<u64> {
        self.words_of(VERSION)
    }

    fn words_of(&self, version: u64) -> Vec<u64> {
        let attempt = self.asked.map(|Attempt { partner, goal, raises, deeds, payment }| {
            let [partner, goal] = [partner.index() + 1, goal.number()].map(|word| word as u64);
            [partner, goal, raises.into(), to_bits(deeds), payment.get().cast_unsigned()]
        });
        let partners = seats().flat_map(|partner| self.partners[partner].to_words());
        [version, self.transfers.into()]
            .into_iter()
            .chain((version >= 3).then_some(self.idle_until.into()))
            .chain((version >= 4).then_some(self.has_seen_a_blunder.into()))
            .chain(attempt.unwrap_or_default().into_iter().take(words_of_an_attempt(version)))
            .chain(partners)
            .chain(self.manners.to_words())
            .collect()
    }

    pub(super) fn from_words(words: &[u64]) -> Option<Self> {
        let &[version @ 1..=VERSION, transfers, ref rest @ ..] = words else { return None };
        let (idle, rest) = rest.split_at_checked((version >= 3).into())?;
        let (blunder, rest) = rest.split_at_checked((version >= 4).into())?;
        let (attempt, rest) = rest.split_at_checked(words_of_an_attempt(version))?;
        let [partner, goal, raises, deeds, payment] =
            std::array::from_fn(|index| attempt.get(index).copied().unwrap_or_default());
        let asked =
            seats().find(|seat| seat.index() as u64 + 1 == partner).map(|partner| Attempt {
                partner,
                goal: DealGoal::numbered(goal as usize),
                raises: raises as u8,
                deeds: from_bits(deeds),
                payment: Money::new(payment.cast_signed())
                    .clamp(-Money::BANK_LIMIT, Money::BANK_LIMIT),
            });
        let (pasts, manners) = rest.split_at_checked(PlayerId::LIMIT * WORDS_A_PARTNER)?;
        let manners = Manners::from_words(manners)?;
        let (transfers, idle_until) =
            (transfers as u32, idle.first().map_or(0, |&round| round as u32));
        let has_seen_a_blunder = blunder == [1];
        let mut history =
            Self { transfers, idle_until, asked, has_seen_a_blunder, manners, ..Self::default() };
        for (partner, past) in seats().zip(pasts.as_chunks().0) {
            history.partners[partner] = PartnerHistory::from_words(*past);
        }
        // A word that is missing or out of range would be written back differently.
        (history.words_of(version) == words).then_some(history)
    }
}

impl PartnerHistory {
    fn to_words(self) -> PartnerWords {
        let completable = self.completable.iter().map(|set| 1 << set.index()).sum();
        let (high, low) = ((self.untried.0 >> 64) as u64, self.untried.0 as u64);
        [
            high,
            low,
            completable,
            self.review_round.into(),
            self.refusals.into(),
            self.haggles.into(),
        ]
    }

    fn from_words([high, low, completable, review_round, refusals, haggles]: PartnerWords) -> Self {
        let is_listed = |set: &Set| completable >> set.index() & 1 == 1;
        let completable: Sets = Sets::COLOURS.iter().filter(is_listed).collect();
        let untried = (u128::from(high) << 64 | u128::from(low)) & DealGoals::among(completable).0;
        Self {
            untried: DealGoals(untried),
            completable,
            review_round: review_round as u32,
            refusals: refusals as u8,
            haggles: haggles == 1,
        }
    }
}
