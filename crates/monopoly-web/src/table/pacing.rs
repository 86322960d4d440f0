//! Where a table's pages and clocks have got to.

use std::time::Instant;

pub(super) struct Pacing {
    /// When the pages will have shown all that they were sent.
    pub(super) shown_at: Instant,
    /// When the decision at hand was first on the pages, and its step.
    pub(super) asked: Option<(Instant, u64)>,
    /// Up to when the game's playing time has been counted.
    pub(super) counted_to: Instant,
    /// Whether somebody has asked to skip to a person's next decision.
    pub(super) is_hurried: bool,
    /// Whether a player has said that the game may go on with no person playing.
    pub(super) is_left_to_computers: bool,
}

impl Pacing {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            shown_at: now,
            asked: None,
            counted_to: now,
            is_hurried: false,
            is_left_to_computers: false,
        }
    }
}
