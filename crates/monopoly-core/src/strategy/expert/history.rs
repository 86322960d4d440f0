//! The deals that the expert has yet to try with each partner, and when to try them all again.

use super::goals::{DealGoal, DealGoals};
use super::tuning::Tuning;
use crate::{PerPlayer, PlayerId, Sets};

/// The refusals after which a partner counts as shrewd. A plain refusal is one: it may only mean that
/// he will not part with that deed.
const SHREWD: u8 = 8;
const REFUSALS_TO_DOUBLE_THE_WAIT: f32 = 4.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PartnerHistory {
    pub(super) untried: DealGoals,
    /// The colours that the two could complete between them.
    pub(super) completable: Sets,
    /// The round in which every goal is worth another look.
    pub(super) review_round: u32,
    /// The signs, since his last deal at a going price, that he will make no more.
    pub(super) refusals: u8,
    /// Whether he has ever made a counter-offer. If so, his plain no is not about the price.
    pub(super) haggles: bool,
}

/// One try at an goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Attempt {
    pub(super) partner: PlayerId,
    pub(super) goal: DealGoal,
    /// How often it has raised its offer.
    pub(super) raises: u8,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct DealHistory {
    pub(super) partners: PerPlayer<PartnerHistory>,
    /// The deed transfers that the partners reflect.
    pub(super) transfers: u32,
    /// The last talks that it opened, until their result is noted.
    pub(super) asked: Option<Attempt>,
}

impl PartnerHistory {
    /// Whether he has shown that only an even split will tempt him.
    pub(super) fn is_shrewd(&self) -> bool {
        self.refusals >= SHREWD
    }

    /// Notes that talks which the expert opened ended in a deal.
    pub(super) fn note_deal(&mut self) {
        self.refusals = if self.is_shrewd() { SHREWD } else { 0 };
    }

    /// Notes that they came to nothing, after that many `raises`.
    pub(super) fn note_refusal(&mut self, raises: u8) {
        self.refusals = self.refusals.saturating_add(raises.max(1));
    }

    /// Notes that he named terms that would have left the expert no better off, which settles it.
    pub(super) fn note_hard_bargain(&mut self) {
        self.refusals = self.refusals.max(SHREWD);
        self.untried.0 &= self.goals().0;
    }

    /// The wait grows with every refusal, so that a player who never deals is left in peace.
    pub(super) fn rounds_between_reviews(&self, tuning: &Tuning) -> u32 {
        let wariness = f32::from(self.refusals) / REFUSALS_TO_DOUBLE_THE_WAIT;
        (tuning.patience * (1.0 + wariness * wariness)) as u32
    }

    /// The goals that could tempt him. A shrewd player's price for a set is another set.
    pub(super) fn goals(&self) -> DealGoals {
        let all = DealGoals::among(self.completable);
        if self.is_shrewd() { all.balanced() } else { all }
    }

    /// Adds the goals that have become possible, and drops those that no longer are.
    pub(super) fn set_completable(&mut self, sets: Sets) {
        if sets != self.completable {
            let before = DealGoals::among(std::mem::replace(&mut self.completable, sets));
            self.untried.0 = (self.untried.0 | !before.0) & self.goals().0;
        }
    }
}
