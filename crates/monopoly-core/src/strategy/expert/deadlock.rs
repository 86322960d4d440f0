//! What the expert does differently once a game has stalled.
//!
//! With many players most colours are split three ways, so no single deal completes one. In a
//! deadlock the expert also buys and swaps parts of such colours, and settles for any gain.

use super::situation::Situation;
use crate::{PerPlayer, Sets};

/// From this round, a game is deadlocked if the bank has sold out and no good set is built on.
const ROUND_OF_A_DEADLOCK: u32 = 40;
/// From this round any game is, since the sets that are built on have failed to end it.
const ROUND_OF_A_LONG_GAME: u32 = 100;
/// The points of win chance that are worth a deal in a deadlock.
const LEAST_GAIN_IN_A_DEADLOCK: f32 = 0.002;

impl Situation<'_> {
    #[inline]
    pub(super) fn is_deadlocked(&self) -> bool {
        let view = self.view;
        let is_quiet = || {
            view.unowned().is_empty() && !view.board().sets_of(view.built()).overlaps(Sets::WINNING)
        };
        view.round() >= ROUND_OF_A_LONG_GAME || (view.round() >= ROUND_OF_A_DEADLOCK && is_quiet())
    }

    /// The points of win chance that a deal must gain, where `usual` is the number for a game that
    /// is moving.
    pub(super) fn margin(&self, usual: f32) -> f32 {
        if self.is_deadlocked() { LEAST_GAIN_IN_A_DEADLOCK.min(usual) } else { usual }
    }

    /// By partner: the colours of which both that partner and the expert have a part.
    pub(super) fn shared_colours(&self) -> PerPlayer<Sets> {
        let mine = self.view.sets_held(self.me) & Sets::COLOURS;
        PerPlayer::from_fn(|partner| mine & self.view.sets_held(partner))
    }
}
