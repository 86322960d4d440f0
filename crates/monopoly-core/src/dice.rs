//! The dice, and what they can show.

use std::fmt;
use std::str::FromStr;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Rng;

/// What the dice showed: two of them, or the simple game's one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Throw {
    first: u8,
    /// 0 with one die, so that totals and doubles need no special case.
    second: u8,
}

impl Throw {
    /// Stands for no throw at all, so that a turn need not test for one.
    pub(crate) const NONE: Self = Self::new(0, 0);

    /// A throw of two dice.
    pub const fn new(first: u8, second: u8) -> Self {
        Self { first, second }
    }

    /// A throw of one die.
    pub const fn single(die: u8) -> Self {
        Self::new(die, 0)
    }

    /// What each die showed.
    pub fn faces(self) -> impl Iterator<Item = u8> {
        [self.first, self.second].into_iter().filter(|&face| face > 0)
    }

    /// The number of squares that it moves.
    #[inline]
    pub const fn total(self) -> u8 {
        self.first.wrapping_add(self.second)
    }

    /// Whether two dice showed the same.
    #[inline]
    pub const fn is_double(self) -> bool {
        self.first == self.second
    }
}

impl From<(u8, u8)> for Throw {
    fn from((first, second): (u8, u8)) -> Self {
        Self::new(first, second)
    }
}

/// As a list of its faces.
impl Serialize for Throw {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.faces().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Throw {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        match Vec::<u8>::deserialize(input)?[..] {
            [die @ 1..=u8::MAX] => Ok(Self::single(die)),
            [first @ 1..=u8::MAX, second @ 1..=u8::MAX] => Ok(Self::new(first, second)),
            _ => Err(D::Error::custom("a throw is one or two numbers above 0")),
        }
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.second {
            0 => write!(f, "{}", self.first),
            second => write!(f, "{}+{second}", self.first),
        }
    }
}

/// Text that is not a throw.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a throw: write two dice as 3+4, or one as 5")]
pub struct ParseThrowError(String);

impl FromStr for Throw {
    type Err = ParseThrowError;

    fn from_str(text: &str) -> Result<Self, ParseThrowError> {
        let face = |die: &str| {
            let face = die.trim().parse().ok().filter(|&face| face > 0);
            face.ok_or_else(|| ParseThrowError(text.to_owned()))
        };
        match text.split_once('+') {
            Some((first, second)) => Ok(Self::new(face(first)?, face(second)?)),
            None => face(text).map(Self::single),
        }
    }
}

/// The dice that a game is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dice {
    sides: u8,
    /// 0 where there is no second die.
    second_sides: u8,
}

impl Dice {
    pub(crate) const fn one(sides: u8) -> Self {
        Self { sides, second_sides: 0 }
    }

    pub(crate) const fn two(sides: u8) -> Self {
        Self { sides, second_sides: sides }
    }

    /// How many dice there are.
    pub const fn count(self) -> u8 {
        1 + (self.second_sides > 0) as u8
    }

    /// The highest number on a die.
    pub const fn sides(self) -> u8 {
        self.sides
    }

    /// The mean total of a throw.
    pub fn mean(self) -> f64 {
        f64::from(self.count()) * f64::from(self.sides + 1) / 2.0
    }

    /// Every throw, each as likely as the next.
    pub fn throws(self) -> impl Iterator<Item = Throw> + Clone {
        let seconds = self.count() - 1..=self.second_sides;
        (1..=self.sides)
            .flat_map(move |first| seconds.clone().map(move |second| Throw::new(first, second)))
    }

    /// Whether these dice can show `throw`.
    pub(crate) fn can_show(self, throw: Throw) -> bool {
        self.throws().any(|possible| possible == throw)
    }

    /// Scales each half of one draw to a die, which needs no division.
    #[inline(always)]
    pub(crate) fn throw(self, rng: &mut Rng) -> Throw {
        let bits = rng.bits();
        let scale = |half: u64, sides: u8| ((half * u64::from(sides)) >> 32) as u8;
        Throw::new(
            scale(bits >> 32, self.sides) + 1,
            scale(bits & 0xFFFF_FFFF, self.second_sides) + self.count() - 1,
        )
    }
}
