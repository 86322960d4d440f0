//! Making a strategy afresh for each game.

use std::sync::Arc;

use crate::{Rng, Seat, Strategy};

/// Makes a strategy for one game from its random stream, and says what seat goes with it.
#[derive(Clone)]
pub(super) struct Maker(Arc<dyn Fn(Rng) -> Seated + Send + Sync>);

pub(crate) type Seated = (Seat, Box<dyn Strategy>);

impl Maker {
    pub(super) fn of<S: Strategy + 'static>(
        make: impl Fn(Rng) -> S + Send + Sync + 'static,
    ) -> Self {
        Self::with_seat(move |rng| (Seat::COMPUTER, make(rng)))
    }

    pub(super) fn with_seat<S: Strategy + 'static>(
        make: impl Fn(Rng) -> (Seat, S) + Send + Sync + 'static,
    ) -> Self {
        Self(Arc::new(move |rng| {
            let (seat, strategy) = make(rng);
            (seat, Box::new(strategy))
        }))
    }

    pub(super) fn make(&self, rng: Rng) -> Seated {
        (self.0)(rng)
    }
}
