//! What a deal gains each side, and what master must gain to agree to it.
//!
//! That depends on the position and the terms alone, and every deal must raise master's own chance.
//! So no talk lowers master's price, and no series of deals leaves it worse off than it began.

use std::ops::Add;

use crate::{Offer, View};

/// A gain in the chance of winning that is less than this is within the network's error.
pub(super) const LEAST_GAIN: f32 = 0.01;
/// The gain that master holds out for. A small deal often spoils a larger one later.
pub(super) const MARGIN: f32 = 0.025;
/// The same with two players. One's gain is then the other's loss, so a partner who agrees to a
/// deal may well know better.
const MARGIN_IN_A_DUEL: f32 = 0.04;
/// The share of its partner's gain that master must gain itself. It is just under 1, so that two
/// masters can meet at an even split.
const LEAST_SHARE: f32 = 0.9;
/// The gain that is put down to an error of the network, for each set beyond those of a plain deal.
/// The more ways there are to draw up a deal, the easier it is to find one that the network gets
/// wrong.
const DOUBT_OF_A_SET: f32 = 0.002;
/// A swap of set for set moves deeds of this many sets.
const SETS_IN_A_PLAIN_DEAL: usize = 2;

/// The chance of winning that a deal adds for its proposer, and for the partner.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gains {
    pub(super) mine: f32,
    pub(super) theirs: f32,
}

impl Gains {
    /// The same gains, as the partner sees them.
    pub(super) fn reversed(self) -> Self {
        Self { mine: self.theirs, theirs: self.mine }
    }

    /// What the two sides gain in all.
    pub(super) fn joint(self) -> f32 {
        self.mine + self.theirs
    }

    /// How much more the proposer gains than the partner.
    pub(super) fn edge(self) -> f32 {
        self.mine - self.theirs
    }

    /// The mean gain, less a little for the cash that would have to even it out.
    pub(super) fn hope(self) -> f32 {
        self.joint() * 0.5 - self.edge().abs() * 0.05
    }

    /// What each side may hope for. It lies between the mean gain and the smaller, since other
    /// terms may even out a lopsided deal.
    pub(super) fn promise(self) -> f32 {
        self.joint() * 0.5 - self.edge().abs() * 0.25
    }
}

impl Add for Gains {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { mine: self.mine + other.mine, theirs: self.theirs + other.theirs }
    }
}

/// What a player must gain by a deal to agree to it.
#[derive(Clone, Copy)]
pub(super) struct Demand {
    pub(super) margin: f32,
    /// The share of the partner's gain that the player must gain too.
    pub(super) share: f32,
    /// The part of the gain that is put down to an error of the network.
    pub(super) doubt: f32,
}

impl Demand {
    /// What master demands for the deeds of `terms`, from either side.
    pub(super) fn of(view: View<'_>, terms: &Offer) -> Self {
        let sets = view.board().sets_of(terms.give.deeds | terms.take.deeds).len();
        let is_a_duel = view.players_in().len() == 2;
        Self {
            margin: if is_a_duel { MARGIN_IN_A_DUEL } else { MARGIN },
            share: LEAST_SHARE,
            doubt: DOUBT_OF_A_SET * sets.saturating_sub(SETS_IN_A_PLAIN_DEAL) as f32,
        }
    }

    /// How far the proposer's gain is above the demand.
    pub(super) fn excess(self, Gains { mine, theirs }: Gains) -> f32 {
        mine - self.doubt - self.margin.max(theirs * self.share)
    }

    pub(super) fn is_met(self, gains: Gains) -> bool {
        self.excess(gains) >= 0.0
    }

    /// Whether two masters would agree on a deal with these `gains`.
    pub(super) fn is_met_for_both(self, gains: Gains) -> bool {
        self.is_met(gains) && self.is_met(gains.reversed())
    }
}
