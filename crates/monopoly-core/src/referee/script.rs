//! What is settled in advance: scripted throws, and in a replay all that chance decided.

use std::collections::VecDeque;

use crate::state::Pile;
use crate::{Deck, Deeds, Dice, PlayerId, RecordEntry, Square, Throw};

/// What the referee uses in place of chance.
///
/// A replay still draws each random number, and then overrules it. So it needs no generator to
/// follow its record, and with the same generator it leaves the game with the same dice to come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Script {
    /// Throws to use before any random ones.
    pub(crate) throws: VecDeque<Throw>,
    pub(crate) recorded: Option<Box<RecordedChance>>,
}

/// What chance decided between one action of a record and the next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RecordedChance {
    pub(crate) entries: VecDeque<RecordEntry>,
    /// What the game needed when the next entry was something else. No entry is used after that.
    pub(crate) missing: Option<String>,
}

impl Script {
    /// Whether any throw may be other than the dice show.
    pub(crate) fn decides_throws(&self) -> bool {
        !self.throws.is_empty() || self.recorded.is_some()
    }

    /// The throw of `player`, whose `dice` have just shown `thrown`.
    pub(super) fn throw(&mut self, player: PlayerId, dice: Dice, thrown: Throw) -> Throw {
        let Some(recorded) = &mut self.recorded else { return thrown };
        let throw = recorded.take(|entry| match *entry {
            RecordEntry::Throw { player: thrower, dice: throw } => {
                let has_same_dice = throw.speed_die().is_some() == thrown.speed_die().is_some();
                (thrower == player && has_same_dice && dice.can_show(throw)).then_some(throw)
            }
            _ => None,
        });
        throw.unwrap_or_else(|| {
            recorded.lacks(format!("a throw by {player} that his dice can show"));
            thrown
        })
    }

    /// Takes the next card from the `pile` of `deck`.
    #[inline(always)]
    pub(super) fn draw(&mut self, deck: Deck, pile: &mut Pile) -> Option<u8> {
        match &mut self.recorded {
            None => pile.draw(),
            Some(recorded) => recorded.draw(deck, pile),
        }
    }

    /// Whether an owner sees that his rent is being dodged, where chance says that he `does`.
    pub(super) fn is_dodge_seen(&mut self, does: bool) -> bool {
        let Some(recorded) = &mut self.recorded else { return does };
        recorded.take(|entry| (*entry == RecordEntry::DodgeUnseen).then_some(())).is_none()
    }

    /// Which of a player's `deeds` the stalemate reset takes, where chance has `drawn` one.
    pub(super) fn deed_lost(&mut self, deeds: Deeds, drawn: Square) -> Square {
        let Some(recorded) = &mut self.recorded else { return drawn };
        let deed = recorded.take(|entry| match *entry {
            RecordEntry::DeedLost { deed } => deeds.contains(deed).then_some(deed),
            _ => None,
        });
        deed.unwrap_or_else(|| {
            recorded.lacks("a deed that a player loses to the stalemate reset".into());
            drawn
        })
    }
}

impl RecordedChance {
    #[cold]
    fn draw(&mut self, deck: Deck, pile: &mut Pile) -> Option<u8> {
        pile.cards().next()?;
        let card = self.take(|entry| match *entry {
            RecordEntry::Card { deck: from, card } if from == deck => pile.draw_named(card),
            _ => None,
        });
        if card.is_none() {
            self.lacks(format!("a card that can come next in the {deck} deck"));
        }
        card
    }

    /// Uses up the next entry, if `read` can make something of it.
    fn take<T>(&mut self, read: impl FnOnce(&RecordEntry) -> Option<T>) -> Option<T> {
        let value = self.entries.front().filter(|_| self.missing.is_none()).and_then(read)?;
        self.entries.pop_front();
        Some(value)
    }

    fn lacks(&mut self, what: String) {
        self.missing.get_or_insert(what);
    }
}
