//! What a deal gains each side, and how master thinks that the gain should be shared.

/// A gain in the chance of winning that is less than this is within the network's error.
pub(super) const LEAST_GAIN: f32 = 0.01;
/// The gain that master holds out for. A small deal often spoils a larger one later.
pub(super) const MARGIN: f32 = 0.025;
/// The share of its partner's gain that master must gain itself.
pub(super) const LEAST_SHARE: f32 = 0.8;

/// The chance of winning that a deal adds for its proposer, and for the partner.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gains {
    pub(super) mine: f32,
    pub(super) theirs: f32,
}

impl Gains {
    /// How much more the proposer gains than the partner.
    pub(super) fn edge(self) -> f32 {
        self.mine - self.theirs
    }

    /// What each side may hope for. It lies between the mean gain and the smaller, since other
    /// terms may even out a lopsided deal.
    pub(super) fn promise(self) -> f32 {
        (self.mine + self.theirs) * 0.5 - self.edge().abs() * 0.25
    }
}

/// Whether two masters would agree on a deal with these `gains`.
pub(super) fn suits_both(Gains { mine, theirs }: Gains) -> bool {
    mine.min(theirs) >= MARGIN.max(mine.max(theirs) * LEAST_SHARE)
}
