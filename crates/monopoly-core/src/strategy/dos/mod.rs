//! The computer player of Monopoly for DOS: rules of thumb, steered by a character.
//!
//! It sees only what any [`Strategy`] sees. An [`Outlook`] makes the judgements and remembers
//! nothing; the [`Diary`] holds what it has asked for.

mod building;
mod buying;
mod character;
mod diary;
mod funds;
mod haggling;
mod jail;
mod memory;
mod parameters;
mod personality;
mod preference;
mod rescue;
mod seeking;
mod terms;
#[cfg(test)]
mod tests;
mod worth;

pub(super) use parameters::DOS;
pub use personality::Personality;

use crate::{
    Action, Bill, ForeignMemory, JailPolicy, Lot, Money, Negotiation, Offer, PlayerId, Square,
    Strategy, View,
};
use character::Character;
use diary::Diary;

#[derive(Debug, PartialEq, Eq)]
struct Dos {
    character: Character,
    /// The `jail` parameter, which overrules its judgement.
    jail: Option<JailPolicy>,
    diary: Diary,
}

/// The game as one character sees it from one seat.
#[derive(Clone, Copy)]
struct Outlook<'a> {
    view: View<'a>,
    me: PlayerId,
    character: &'a Character,
}

impl Dos {
    fn new(character: Character, jail: Option<JailPolicy>) -> Self {
        Self { character, jail, diary: Diary::default() }
    }
}

impl Character {
    #[inline(always)]
    fn at<'a>(&'a self, view: View<'a>, me: PlayerId) -> Outlook<'a> {
        Outlook { view, me, character: self }
    }
}

impl Strategy for Dos {
    #[inline]
    fn buy(&mut self, view: View<'_>, me: PlayerId, deed: Square) -> bool {
        self.character.at(view, me).buys(deed)
    }

    fn top_bid(&mut self, view: View<'_>, me: PlayerId, lot: &Lot) -> Money {
        self.character.at(view, me).top_bid(lot.deed)
    }

    #[inline]
    fn propose(&mut self, view: View<'_>, me: PlayerId) -> Option<Offer> {
        self.diary.skip_idle_news(view, me);
        if view.cash(me) < self.diary.next_search(view) {
            return None;
        }
        self.character.at(view, me).seek_deal(&mut self.diary)
    }

    #[inline]
    fn manage(&mut self, view: View<'_>, me: PlayerId) -> Action {
        match self.character.at(view, me).develop() {
            Action::ThrowAndRest(until) => {
                Action::ThrowAndRest(until.min(self.diary.next_search(view)))
            }
            action => action,
        }
    }

    #[inline]
    fn leave_jail(&mut self, view: View<'_>, me: PlayerId) -> bool {
        match self.jail {
            Some(policy) => policy == JailPolicy::Short,
            None => self.character.at(view, me).leaves_jail(),
        }
    }

    fn raise_money(&mut self, view: View<'_>, me: PlayerId, _: Money) -> Action {
        self.character.at(view, me).next_to_raise().unwrap_or_else(|| view.default_action())
    }

    fn propose_in_debt(&mut self, view: View<'_>, me: PlayerId, bill: &Bill) -> Option<Offer> {
        self.character.at(view, me).seek_rescue(bill, &mut self.diary)
    }

    fn consider(&mut self, view: View<'_>, me: PlayerId, talks: &Negotiation) -> Action {
        self.character.at(view, me).answer(talks)
    }

    fn lift_received(&mut self, view: View<'_>, me: PlayerId, deed: Square) -> bool {
        self.character.at(view, me).lifts_at_once(deed)
    }

    /// Chance is worth a try until there are houses to be sent to, or to repair.
    fn take_chance(&mut self, view: View<'_>, me: PlayerId, fine: Money) -> bool {
        view.built().is_empty() || !view.can_raise(me, fine)
    }

    fn dodge_rent(&mut self, view: View<'_>, me: PlayerId, _: &Bill) -> bool {
        self.character.cheats(view.turns(), view.square(me))
    }

    fn memory(&self) -> Vec<u64> {
        self.to_words()
    }

    fn restore(&mut self, memory: &[u64]) -> Result<(), ForeignMemory> {
        *self = Self { jail: self.jail, ..Self::from_words(memory).ok_or(ForeignMemory)? };
        Ok(())
    }
}
