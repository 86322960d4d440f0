//! Copies of a game for look-ahead, with everything hidden drawn afresh.

use std::collections::VecDeque;

use crate::random::Stream;
use crate::{Deck, Game, Players, Seat, Seed, View};

impl View<'_> {
    /// A game that looks the same from the table, to play out and see what might happen.
    ///
    /// Its dice and the order of its cards come from `seed` alone. Every seat is a computer's,
    /// without luck, and a leader's secret top bid is forgotten: he will be asked again.
    #[inline]
    pub fn imagine(self, seed: impl Into<Seed>) -> Game {
        let seed = seed.into();
        let mut game =
            Game { rules: self.rules.clone(), state: self.state.clone(), script: VecDeque::new() };
        let state = &mut game.state;
        for id in self.players() {
            let player = &mut state.players[id];
            (player.dice, player.seat) = (seed.stream(Stream::Dice(id)), Seat::COMPUTER);
        }
        for deck in Deck::ALL {
            state.piles[deck.index()].reshuffle(seed.stream(Stream::Deck(deck)));
        }
        state.fate = seed.stream(Stream::Fate);
        state.loaded_dice = Players::NONE;
        state.wake(self.rules, self.players());
        if let Some(auction) = &mut state.agenda.auction {
            auction.leaders_limit = auction.lot.price;
            auction.bidders |= auction.lot.leader.map_or(Players::NONE, Players::from);
        }
        game
    }
}
