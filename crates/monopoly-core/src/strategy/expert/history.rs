//! How each partner has dealt so far, and which deals the expert has yet to try with them.

use super::goals::{DealGoal, DealGoals};
use super::tuning::Tuning;
use crate::strategy::manners::Manners;
use crate::{Deeds, Money, Offer, PerPlayer, PlayerId, Sets, View};

/// A partner counts as shrewd after this many refusals. A single one may only mean that they want
/// to keep that deed.
const REFUSALS_OF_A_SHREWD_PARTNER: u8 = 8;
const REFUSALS_TO_DOUBLE_THE_WAIT: f32 = 4.0;

#[derive(Default)]
pub(super) struct DealHistory {
    pub(super) partners: PerPlayer<PartnerHistory>,
    /// [`View::deed_transfers`] when the history was last brought up to date.
    pub(super) transfers: u32,
    /// The last talks that the expert opened, until their result is noted.
    pub(super) asked: Option<Attempt>,
    /// Up to this round there is nothing to try, unless a deed moves.
    pub(super) idle_until: u32,
    /// Whether a computer has put terms to the expert by which that computer would lose.
    pub(super) has_seen_a_blunder: bool,
    pub(super) manners: Manners,
}

#[derive(Clone, Copy, Default)]
pub(super) struct PartnerHistory {
    pub(super) untried: DealGoals,
    /// The colours that the partner and the expert could complete between them. In a deadlock,
    /// all the colours that they share.
    pub(super) completable: Sets,
    /// After this round every goal counts as untried again.
    pub(super) review_round: u32,
    /// The offers that the partner has refused since their last deal at a going price.
    pub(super) refusals: u8,
    /// Whether the partner has ever made a counter-offer. When such a partner declines without one,
    /// a better price will not persuade them.
    pub(super) haggles: bool,
}

/// One try at a goal.
#[derive(Clone, Copy)]
pub(super) struct Attempt {
    pub(super) partner: PlayerId,
    pub(super) goal: DealGoal,
    /// How often the expert has raised its offer.
    pub(super) raises: u8,
    /// The deeds on both sides of the latest offer, and what the expert offered to pay.
    pub(super) deeds: Deeds,
    pub(super) payment: Money,
}

impl Attempt {
    pub(super) fn new(offer: &Offer, goal: DealGoal, raises: u8) -> Self {
        let deeds = offer.give.deeds | offer.take.deeds;
        Self { partner: offer.to, goal, raises, deeds, payment: offer.payment() }
    }

    /// The latest offer, if it moved the same deeds as `terms`.
    pub(super) fn offer_of(self, terms: &Offer) -> Option<Offer> {
        (self.deeds == terms.give.deeds | terms.take.deeds).then(|| terms.paying(self.payment))
    }
}

impl DealHistory {
    /// Whether it is already known that there is no deal to look for.
    #[inline]
    pub(super) fn is_idle(&self, view: View<'_>) -> bool {
        view.round() <= self.idle_until && view.deed_transfers() == self.transfers
    }
}

impl PartnerHistory {
    /// Whether the partner has shown that only an even split of the gain will tempt them.
    pub(super) fn is_shrewd(&self) -> bool {
        self.refusals >= REFUSALS_OF_A_SHREWD_PARTNER
    }

    /// Notes that talks which the expert opened ended in a deal.
    pub(super) fn note_deal(&mut self) {
        self.refusals = if self.is_shrewd() { REFUSALS_OF_A_SHREWD_PARTNER } else { 0 };
    }

    /// Notes that talks which the expert opened came to nothing, after that many `raises`.
    pub(super) fn note_refusal(&mut self, raises: u8) {
        self.refusals = self.refusals.saturating_add(raises.max(1));
    }

    /// Marks the partner as shrewd, because they named terms that leave the expert no better off.
    pub(super) fn note_hard_bargain(&mut self) {
        self.refusals = self.refusals.max(REFUSALS_OF_A_SHREWD_PARTNER);
        self.untried = self.untried.balanced();
    }

    /// Sets the next review. The wait grows with every refusal, so that a player who never deals
    /// is left in peace.
    pub(super) fn put_off_review(&mut self, round: u32, tuning: &Tuning) {
        let wariness = f32::from(self.refusals) / REFUSALS_TO_DOUBLE_THE_WAIT;
        let wait = tuning.patience * (1.0 + wariness * wariness);
        self.review_round = round.saturating_add(wait as u32);
    }

    /// The goals that could tempt the partner. A shrewd player gives up a set only for another set,
    /// unless the game is deadlocked.
    pub(super) fn goals(&self, is_deadlocked: bool) -> DealGoals {
        let all = DealGoals::among(self.completable);
        if self.is_shrewd() && !is_deadlocked { all.balanced() } else { all }
    }

    /// Adds the goals that have become possible, and drops those that no longer are.
    pub(super) fn set_completable(&mut self, sets: Sets, is_deadlocked: bool) {
        if sets != self.completable {
            let before = DealGoals::among(std::mem::replace(&mut self.completable, sets));
            self.untried.0 = (self.untried.0 | !before.0) & self.goals(is_deadlocked).0;
        }
    }
}
