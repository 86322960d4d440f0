//! The words that a saved game keeps for `dos`. Saved games last, so a layout never changes: a
//! new one takes the next version, and the old ones stay readable.
//!
//! Version 1, after the version word: the temper; cheat, sell, stupid and unmortgage; the number
//! of sets sought, and each set; whether he has made a request, its round and its deed transfers;
//! the round until which he leaves people alone; the deed transfers and the cash of the last
//! search; the turn of the last plea, the number of players asked, and each player; then the
//! partner, the wanted set and the offered set (the wanted one for cash) of each request.

use super::diary::Request;
use super::preference::Preference;
use super::{Character, Diary, Dos};
use crate::{Money, Set};

const VERSION: u64 = 1;

impl Dos {
    pub(super) fn to_words(&self) -> Vec<u64> {
        let Self { character, diary } = self;
        let mut words = vec![VERSION, character.temper];
        words.extend([character.cheat, character.sell].map(|share| u64::from(share.get())));
        words.extend([character.stupid, character.unmortgage].map(u64::from));
        words.push(character.preference.sought().len() as u64);
        words.extend(character.preference.order().map(|set| set.index() as u64));

        let (round, transfers) = diary.last_request.unwrap_or_default();
        words.push(diary.last_request.is_some().into());
        words.extend([round, transfers, diary.quiet_until, diary.last_search.0].map(u64::from));
        words.push(diary.last_search.1.get().cast_unsigned());
        let (turn, begged) = diary.last_plea;
        words.extend([turn, begged.len() as u64]);
        words.extend(begged.iter().map(|player| player.index() as u64));
        for Request { partner, wanted, offered } in diary.requests() {
            let request = [partner.index(), wanted.index(), offered.unwrap_or(wanted).index()];
            words.extend(request.map(|index| index as u64));
        }
        words
    }

    pub(super) fn from_words(words: &[u64]) -> Option<Self> {
        let mut reader = Reader(words.strip_prefix(&[VERSION])?.iter());
        let read = Self { character: reader.character()?, diary: reader.diary()? };
        // Anything out of order or repeated would be written back differently.
        (read.to_words() == words).then_some(read)
    }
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
        diary.last_search = (self.number()?, Money::new(self.number()?));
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
