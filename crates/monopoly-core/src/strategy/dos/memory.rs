//! The words that a saved game keeps for `dos`. Saved games last, so a layout never changes: a
//! new one takes the next version, and the old ones stay readable.
//!
//! A list is its length and then its items. Version 1, after the version word:
//!
//! 1. The character: seed, cheat, sell, stupid, unmortgage, and the list of sets sought.
//! 2. The last request: whether there is one, its round and its deed transfers.
//! 3. The round until which it makes people no offer.
//! 4. The last search: its deed transfers, the cash to search again at, and the list of deeds unowned.
//! 5. The last offers made to escape bankruptcy: their turn, and the list of players asked.
//! 6. To the end, each request: partner, wanted set, and offered set (the wanted one for cash).

use super::character::Character;
use super::history::{DealHistory, EmptySearch, Request};
use super::preference::Preference;
use crate::{Money, PlayerId, Set, Square};

const VERSION: u64 = 1;

pub(super) fn write(character: &Character, history: &DealHistory) -> Vec<u64> {
    let mut words = vec![VERSION, character.seed];
    words.extend([character.cheat, character.sell].map(|share| u64::from(share.get())));
    words.extend([character.stupid, character.unmortgage].map(u64::from));
    push_list(&mut words, character.preference.order().map(Set::index));

    let (round, transfers) = history.last_request.unwrap_or_default();
    words.push(history.last_request.is_some().into());
    words.extend([round, transfers, history.quiet_until].map(u64::from));
    let EmptySearch { transfers, unowned, again_at } = history.last_search;
    words.extend([transfers.into(), again_at.get().cast_unsigned()]);
    push_list(&mut words, unowned.iter().map(Square::index));
    let (turn, asked) = history.last_rescue;
    words.push(turn);
    push_list(&mut words, asked.iter().map(PlayerId::index));
    for Request { partner, wanted, offered } in history.requests() {
        let request = [partner.index(), wanted.index(), offered.unwrap_or(wanted).index()];
        words.extend(request.map(|index| index as u64));
    }
    words
}

pub(super) fn read(words: &[u64]) -> Option<(Character, DealHistory)> {
    let mut reader = Reader(words.strip_prefix(&[VERSION])?.iter());
    let (character, history) = (reader.character()?, reader.history()?);
    // Anything out of order or repeated would be written back differently.
    (write(&character, &history) == words).then_some((character, history))
}

fn push_list(words: &mut Vec<u64>, items: impl Iterator<Item = usize>) {
    let items: Vec<u64> = items.map(|item| item as u64).collect();
    words.push(items.len() as u64);
    words.extend(items);
}

struct Reader<'a>(std::slice::Iter<'a, u64>);

impl Reader<'_> {
    fn character(&mut self) -> Option<Character> {
        Some(Character {
            seed: self.word()?,
            cheat: self.number()?,
            sell: self.number()?,
            stupid: self.flag()?,
            unmortgage: self.flag()?,
            preference: Preference::new(self.list::<_, Vec<_>>(Self::set)?),
        })
    }

    fn history(&mut self) -> Option<DealHistory> {
        let mut history = DealHistory::default();
        history.last_request = self.flag()?.then_some((self.number()?, self.number()?));
        history.quiet_until = self.number()?;
        history.last_search = EmptySearch {
            transfers: self.number()?,
            again_at: Money::new(self.word()?.cast_signed()),
            unowned: self.list(Self::number)?,
        };
        history.last_rescue = (self.word()?, self.list(Self::number)?);
        while self.0.len() > 0 {
            let (partner, wanted, offered) = (self.number()?, self.set()?, self.set()?);
            history.insert(Request {
                partner,
                wanted,
                offered: (offered != wanted).then_some(offered),
            });
        }
        Some(history)
    }

    fn word(&mut self) -> Option<u64> {
        self.0.next().copied()
    }

    fn flag(&mut self) -> Option<bool> {
        self.word().map(|word| word != 0)
    }

    fn number<T: TryFrom<i64>>(&mut self) -> Option<T> {
        i64::try_from(self.word()?).ok()?.try_into().ok()
    }

    fn set(&mut self) -> Option<Set> {
        Set::ALL.get(self.number::<usize>()?).copied()
    }

    fn list<T, L: FromIterator<T>>(&mut self, item: fn(&mut Self) -> Option<T>) -> Option<L> {
        (0..self.number::<u8>()?).map(|_| item(self)).collect()
    }
}
