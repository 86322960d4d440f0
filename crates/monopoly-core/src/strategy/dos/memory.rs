//! The words that a saved game keeps for `dos`. Saved games last, so a layout never changes: a
//! new one takes the next version, and the old ones stay readable.
//!
//! A list is its length and then its items. Version 1, after the version word:
//!
//! 1. The character: temper, cheat, sell, stupid, unmortgage, and the list of sets sought.
//! 2. The last request: whether there is one, its round and its deed transfers.
//! 3. The round until which he leaves people alone.
//! 4. The last search: its deed transfers, the cash to search again at, and the list of deeds unowned.
//! 5. The last plea: its turn, and the list of players asked.
//! 6. To the end, each request: partner, wanted set, and offered set (the wanted one for cash).

use super::diary::{Request, VainSearch};
use super::preference::Preference;
use super::{Character, Diary, Dos};
use crate::{Money, PlayerId, Set, Square};

const VERSION: u64 = 1;

impl Dos {
    pub(super) fn to_words(&self) -> Vec<u64> {
        let Self { character, diary, .. } = self;
        let mut words = vec![VERSION, character.temper];
        words.extend([character.cheat, character.sell].map(|share| u64::from(share.get())));
        words.extend([character.stupid, character.unmortgage].map(u64::from));
        push_list(&mut words, character.preference.order().map(Set::index));

        let (round, transfers) = diary.last_request.unwrap_or_default();
        words.push(diary.last_request.is_some().into());
        words.extend([round, transfers, diary.quiet_until].map(u64::from));
        let VainSearch { transfers, unowned, again_at } = diary.last_search;
        words.extend([transfers.into(), again_at.get().cast_unsigned()]);
        push_list(&mut words, unowned.iter().map(Square::index));
        let (turn, begged) = diary.last_plea;
        words.push(turn);
        push_list(&mut words, begged.iter().map(PlayerId::index));
        for Request { partner, wanted, offered } in diary.requests() {
            let request = [partner.index(), wanted.index(), offered.unwrap_or(wanted).index()];
            words.extend(request.map(|index| index as u64));
        }
        words
    }

    pub(super) fn from_words(words: &[u64]) -> Option<Self> {
        let mut reader = Reader(words.strip_prefix(&[VERSION])?.iter());
        let read = Self { character: reader.character()?, jail: None, diary: reader.diary()? };
        // Anything out of order or repeated would be written back differently.
        (read.to_words() == words).then_some(read)
    }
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
            temper: self.word()?,
            cheat: self.number()?,
            sell: self.number()?,
            stupid: self.flag()?,
            unmortgage: self.flag()?,
            preference: Preference::new(self.list::<_, Vec<_>>(Self::set)?),
        })
    }

    fn diary(&mut self) -> Option<Diary> {
        let mut diary = Diary::default();
        diary.last_request = self.flag()?.then_some((self.number()?, self.number()?));
        diary.quiet_until = self.number()?;
        diary.last_search = VainSearch {
            transfers: self.number()?,
            again_at: Money::new(self.word()?.cast_signed()),
            unowned: self.list(Self::number)?,
        };
        diary.last_plea = (self.word()?, self.list(Self::number)?);
        while self.0.len() > 0 {
            let (partner, wanted, offered) = (self.number()?, self.set()?, self.set()?);
            diary.insert(Request { partner, wanted, offered: Some(offered) });
        }
        Some(diary)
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
