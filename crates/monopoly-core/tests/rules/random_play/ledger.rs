//! The game as its events alone tell it, to hold against the game itself.

use std::collections::VecDeque;

use monopoly_core::{Level, Observer, PerPlayer, PerSquare, Players, View};

use crate::story::*;

#[derive(Default)]
pub(crate) struct Ledger {
    cash: PerPlayer<Money>,
    pot: Money,
    squares: PerPlayer<Square>,
    owners: PerSquare<Option<PlayerId>>,
    levels: PerSquare<Level>,
    mortgaged: Deeds,
    prisoners: Players,
    bankrupts: Players,
    decks: [DeckLedger; 2],
    is_over: bool,
}

#[derive(Default)]
struct DeckLedger {
    /// One bit for each card that has been drawn.
    seen: u64,
    /// The cards that have gone underneath. Jail cards, which are all alike, are `None`.
    under: VecDeque<Option<u8>>,
    held: PerPlayer<u8>,
}

impl DeckLedger {
    fn draw(&mut self, size: usize, card: u8, effect: Effect) {
        let face = (effect != Effect::GetOutOfJail).then_some(card);
        if (self.seen.count_ones() as usize) < size {
            assert_eq!(self.seen >> card & 1, 0, "a card came round before all had been drawn");
            self.seen |= 1 << card;
        } else {
            assert_eq!(self.under.pop_front(), Some(face), "a card was lost, or came out of turn");
        }
        self.under.extend(face.map(Some));
    }

    fn pass_jail_card(&mut self, from: Option<PlayerId>, to: Option<PlayerId>) {
        from.into_iter().for_each(|giver| self.held[giver] -= 1);
        match to {
            Some(taker) => self.held[taker] += 1,
            None => self.under.push_back(None),
        }
    }
}

impl Observer for Ledger {
    fn observe(&mut self, event: &Event, view: View<'_>) {
        assert!(!self.is_over, "{event:?} after the end");
        match *event {
            Event::Paid { payer, payee, amount, .. } => {
                assert!(amount > Money::ZERO && payer != payee, "{event:?}");
                self.credit(payer, -amount);
                self.credit(payee, amount);
            }
            Event::TurnBegan { player, .. } | Event::Threw { player, .. } => self.acts(player),
            Event::Bid { player, .. } => self.acts(player),
            Event::Moved { player, from, to, .. } => {
                self.acts(player);
                assert_eq!(std::mem::replace(&mut self.squares[player], to), from);
            }
            Event::Jailed { player, .. } => {
                self.prisoners.insert(player);
                self.squares[player] = view.board().jail().unwrap();
            }
            Event::LeftJail { player, .. } => self.prisoners.remove(player),
            Event::DeedMoved { deed, from, to, .. } => {
                assert_eq!(std::mem::replace(&mut self.owners[deed], to), from);
                if to.is_none() {
                    self.mortgaged.remove(deed);
                }
            }
            Event::Built { street, level, .. } | Event::SoldBuildings { street, level, .. } => {
                self.levels[street] = level;
            }
            Event::Mortgaged { deed, .. } => self.mortgaged.insert(deed),
            Event::Lifted { deed, .. } => self.mortgaged.remove(deed),
            Event::CardDrawn { deck, card, effect, .. } => {
                self.decks[deck as usize].draw(view.ruleset().cards(deck).len(), card, effect);
            }
            Event::JailCardMoved { deck, from, to, .. } => {
                self.decks[deck as usize].pass_jail_card(from, to);
            }
            Event::Bankrupt { bill, .. } => {
                self.acts(bill.debtor);
                self.bankrupts.insert(bill.debtor);
                self.prisoners.remove(bill.debtor);
            }
            Event::GameOver { .. } => self.is_over = true,
            _ => {}
        }
    }
}

impl Ledger {
    fn acts(&self, player: PlayerId) {
        assert!(!self.bankrupts.contains(player), "{player} is in play after going out");
    }

    fn credit(&mut self, party: Party, amount: Money) {
        match party {
            Party::Bank => {}
            Party::Pot => self.pot += amount,
            Party::Player(player) => {
                self.acts(player);
                self.cash[player] += amount;
            }
        }
    }

    pub(crate) fn assert_agrees_with(&self, view: View<'_>) {
        for player in view.players() {
            let jail_cards = self.decks.iter().map(|deck| deck.held[player]).sum();
            assert_eq!(
                (view.cash(player), view.square(player), view.jail_cards(player)),
                (self.cash[player], self.squares[player], jail_cards),
            );
            assert_eq!(view.is_in_jail(player), self.prisoners.contains(player));
        }
        for square in view.board().squares() {
            assert_eq!(view.owner(square), self.owners[square]);
            assert_eq!(view.level(square), self.levels[square]);
        }
        assert_eq!((view.pot(), view.mortgaged()), (self.pot, self.mortgaged));
        assert_eq!(view.players_in(), view.players() - self.bankrupts);
        assert_eq!(view.outcome().is_some(), self.is_over);
    }
}
