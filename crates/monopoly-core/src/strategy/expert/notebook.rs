//! The deals that the expert has yet to try with each partner, and when to try them all again.

use super::tuning::Tuning;
use crate::{PerPlayer, PlayerId, Set, Sets};

/// The strikes after which a partner counts as shrewd. A plain refusal is one: it may only mean that
/// he will not part with that deed.
const SHREWD: u8 = 8;
const STRIKES_TO_DOUBLE_THE_WAIT: f32 = 4.0;

/// A deal in outline: the colour that it completes for the expert, and the one for the partner.
/// With neither, it is a deal in lesser deeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Outline {
    pub(super) wanted: Option<Set>,
    pub(super) offered: Option<Set>,
}

/// A set of outlines, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Outlines(pub(super) u128);

/// Either side of an outline is one of the eight colours, or none.
const CHOICES: usize = Sets::COLOURS.len() + 1;

impl Outlines {
    pub(super) const NONE: Self = Self(0);

    /// Every outline that completes only sets among `sets`.
    pub(super) fn among(sets: Sets) -> Self {
        let choices = sets.iter().fold(1_u128, |choices, set| choices | 2 << set.index());
        let with_wanted =
            |set: Set| (choices & !(2 << set.index())) << ((set.index() + 1) * CHOICES);
        Self(sets.iter().map(with_wanted).fold(choices, |all, row| all | row))
    }

    /// Those that complete a set for both sides or for neither.
    fn balanced(self) -> Self {
        const ONE_SIDED: u128 = {
            let (mut bits, mut choice) = (0, 1);
            while choice < CHOICES {
                bits |= 1 << choice | 1 << (choice * CHOICES);
                choice += 1;
            }
            bits
        };
        Self(self.0 & !ONE_SIDED)
    }

    pub(super) fn remove(&mut self, outline: Outline) {
        self.0 &= !(1 << outline.number());
    }
}

impl Iterator for Outlines {
    type Item = Outline;

    fn next(&mut self) -> Option<Outline> {
        let number = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(Outline::numbered(number))
    }
}

impl Outline {
    pub(super) fn number(self) -> usize {
        let choice = |set: Option<Set>| set.map_or(0, |set| set.index() + 1);
        choice(self.wanted) * CHOICES + choice(self.offered)
    }

    pub(super) fn numbered(number: usize) -> Self {
        let set = |choice: usize| Set::ALL.get((choice % CHOICES).wrapping_sub(1)).copied();
        Self { wanted: set(number / CHOICES), offered: set(number) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Page {
    pub(super) untried: Outlines,
    /// The colours that the two could complete between them.
    pub(super) completable: Sets,
    /// The round in which every outline is worth another look.
    pub(super) review_in: u32,
    /// The signs, since his last deal at a going price, that he will make no more.
    pub(super) strikes: u8,
    /// Whether he has ever made a counter-offer. If so, his plain no is not about the price.
    pub(super) haggles: bool,
}

/// One try at an outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Attempt {
    pub(super) partner: PlayerId,
    pub(super) outline: Outline,
    /// How often it has raised its offer.
    pub(super) raises: u8,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Notebook {
    pub(super) pages: PerPlayer<Page>,
    /// The deed transfers that the pages reflect.
    pub(super) transfers: u32,
    /// The last talks that it opened, until their result is noted.
    pub(super) asked: Option<Attempt>,
}

impl Page {
    /// Whether he has shown that only an even split will tempt him.
    pub(super) fn is_shrewd(&self) -> bool {
        self.strikes >= SHREWD
    }

    /// Notes that talks which the expert opened ended in a deal.
    pub(super) fn note_deal(&mut self) {
        self.strikes = if self.is_shrewd() { SHREWD } else { 0 };
    }

    /// Notes that they came to nothing, after that many `raises`.
    pub(super) fn note_refusal(&mut self, raises: u8) {
        self.strikes = self.strikes.saturating_add(raises.max(1));
    }

    /// Notes that he named terms that would have left the expert no better off, which settles it.
    pub(super) fn note_hard_bargain(&mut self) {
        self.strikes = self.strikes.max(SHREWD);
        self.untried.0 &= self.outlines().0;
    }

    /// The wait grows with every refusal, so that a player who never deals is left in peace.
    pub(super) fn rounds_between_reviews(&self, tuning: &Tuning) -> u32 {
        let wariness = f32::from(self.strikes) / STRIKES_TO_DOUBLE_THE_WAIT;
        (tuning.patience * (1.0 + wariness * wariness)) as u32
    }

    /// The outlines that could tempt him. A shrewd player's price for a set is another set.
    pub(super) fn outlines(&self) -> Outlines {
        let all = Outlines::among(self.completable);
        if self.is_shrewd() { all.balanced() } else { all }
    }

    /// Adds the outlines that have become possible, and drops those that no longer are.
    pub(super) fn set_completable(&mut self, sets: Sets) {
        if sets != self.completable {
            let before = Outlines::among(std::mem::replace(&mut self.completable, sets));
            self.untried.0 = (self.untried.0 | !before.0) & self.outlines().0;
        }
    }
}
