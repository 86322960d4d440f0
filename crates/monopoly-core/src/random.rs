//! Seeds, and the separate streams of random numbers that a game draws from one.
//!
//! Only the generator comes from a crate. Ranges and shuffles are drawn here, because a seed
//! must give the same game in every release and rand's distributions change between versions.

use std::hash::{BuildHasher, RandomState};

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng as _;
use serde::{Deserialize, Serialize};

use crate::{Deck, Percent, PlayerId};

/// Names one game: a batch's seed, and the game's number in that batch.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Seed {
    batch: u64,
    game: u64,
}

/// What a stream is for. Streams are apart so that two strategies can face the same dice.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Dice(PlayerId),
    Strategy(PlayerId),
    Deck(Deck),
    /// Turn order, the quick game's deal, luck, noticing and the stalemate reset.
    Fate,
}

impl Seed {
    /// Game 0 of the batch with that seed.
    pub const fn new(batch: u64) -> Self {
        Self { batch, game: 0 }
    }

    /// Game 0 of a batch that nobody chose. The seed has at most 15 digits, which is what
    /// spreadsheets keep of a number.
    ///
    /// `wasm32-unknown-unknown` has no source of chance, so there take a seed from the host.
    pub fn fresh() -> Self {
        Self::new(RandomState::new().hash_one(()) % 10_u64.pow(15))
    }

    /// Game `number`, from 0, of the same batch.
    #[must_use]
    pub const fn game(self, number: u64) -> Self {
        Self { game: number, ..self }
    }

    /// The seed of the whole batch.
    pub const fn batch(self) -> u64 {
        self.batch
    }

    /// The game's number in its batch.
    pub const fn game_number(self) -> u64 {
        self.game
    }

    #[inline]
    pub(crate) fn stream(self, stream: Stream) -> Rng {
        let label = match stream {
            Stream::Fate => 0,
            Stream::Deck(deck) => 1 + deck.index() as u64,
            Stream::Dice(player) => 8 + player.index() as u64,
            Stream::Strategy(player) => 16 + player.index() as u64,
        };
        Rng::new(mix(mix(self.batch) ^ self.game) ^ label)
    }
}

impl From<u64> for Seed {
    fn from(batch: u64) -> Self {
        Self::new(batch)
    }
}

/// One step of Steele, Lea and Flood's `SplitMix64`: close inputs give unrelated outputs.
const fn mix(input: u64) -> u64 {
    let mut bits = input.wrapping_add(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

/// A stream of random numbers that is the same in every release. Each strategy is given its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Pcg64Mcg);

impl Rng {
    /// The stream with that seed.
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self::from_words([mix(seed), mix(!seed)])
    }

    /// The stream that [`Rng::to_words`] saved.
    #[inline]
    pub fn from_words([high, low]: [u64; 2]) -> Self {
        Self(Pcg64Mcg::new(u128::from(high) << 64 | u128::from(low)))
    }

    /// The stream's state, for [`Strategy::memory`](crate::Strategy::memory).
    #[inline]
    pub fn to_words(&self) -> [u64; 2] {
        let state = self.0.state();
        [(state >> 64) as u64, state as u64]
    }

    /// Sixty-four random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `limit` - 1, or 0 if `limit` is 0.
    #[inline]
    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.bits()) * limit as u128) >> 64) as usize
    }

    /// A number from 0 up to, but not including, 1.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// True that share of the time.
    #[inline]
    pub fn chance(&mut self, chance: Percent) -> bool {
        self.below(100) < chance.get().into()
    }

    /// Puts `items` in a random order.
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A stream that works one draw ahead. A turn's branches wait for the dice, so they are decided
/// sooner if the bits are ready.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DiceStream {
    next: u64,
    /// The rest of the stream, as words, since an `Rng` here would need padding.
    rest: [u64; 2],
}

impl DiceStream {
    /// The inverse of the generator's multiplier, which takes its state back by one draw.
    const ONE_DRAW_BACK: u128 = 0x07DD_A22B_9397_9860_98AB_C8B0_716E_AC8D;

    #[inline]
    pub(crate) fn new(mut rng: Rng) -> Self {
        Self { next: rng.bits(), rest: rng.to_words() }
    }

    /// The stream with the same draws to come.
    pub(crate) fn to_rng(&self) -> Rng {
        let state = Rng::from_words(self.rest).0.state();
        Rng(Pcg64Mcg::new(state.wrapping_mul(Self::ONE_DRAW_BACK)))
    }

    /// Makes the next draw give `bits`.
    pub(crate) fn rig(&mut self, bits: u64) {
        self.next = bits;
    }

    #[inline(always)]
    pub(crate) fn bits(&mut self) -> u64 {
        std::mem::replace(self, Self::new(Rng::from_words(self.rest))).next
    }
}
