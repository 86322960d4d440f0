//! Naming players.

use std::fmt;

use crate::index::{bit_set, index_type, table};

index_type! {
    /// A player: his place in the list of seats that the game began with, not in the turn order.
    PlayerId, below 8, "a player from 0 to 7"
}

bit_set! {
    /// A set of players.
    Players(u8) of PlayerId, PlayersIter
}

table! {
    /// A value for each player, without a heap.
    PerPlayer by PlayerId
}

impl PlayerId {
    /// The fewest players that a game can have. The most is [`PlayerId::LIMIT`].
    pub const FEWEST: usize = 2;
}

impl Players {
    /// All eight seats, taken or not.
    pub const EVERYONE: Self = Self(u8::MAX);

    /// The seats that pass `test`, taken or not. It is faster than a filter, since trying every
    /// seat needs no branch.
    #[inline(always)]
    pub fn that(test: impl Fn(PlayerId) -> bool) -> Self {
        let bit = |index: usize| u8::from(test(PlayerId::new(index))) << index;
        Self((0..PlayerId::LIMIT).map(bit).fold(0, |bits, bit| bits | bit))
    }

    /// Players 0 to `count` - 1.
    #[inline]
    pub(crate) fn seated(count: usize) -> Self {
        Self(((1_u32 << count.min(PlayerId::LIMIT)) - 1) as u8)
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "player {}", self.index())
    }
}
