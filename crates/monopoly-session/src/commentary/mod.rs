//! Which message tells each thing in a game.
//!
//! Some of the engine's enums are open to later releases, so a match on one needs a last arm. Where every
//! variant must have its words, a lint keeps that arm from hiding one that exists.

mod actions;
mod advice;
mod bids;
mod events;
mod facts;
mod reasons;
mod refusals;
mod review;
mod speech;
mod things;

pub use bids::LatestBid;
pub use facts::{Tone, Upshot};
