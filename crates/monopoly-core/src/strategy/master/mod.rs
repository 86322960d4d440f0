//! A small neural network that gives everyone's chance of winning, and the search for deals.

mod appraisal;
mod arithmetic;
mod drafting;
mod holdings;
mod inputs;
mod judge;
mod learning;
mod network;
mod pricing;
mod valuation;
mod weights;
mod yields;

pub use learning::{Episode, Learner};
pub use network::{Network, NetworkError};
pub use valuation::FairDeal;
pub(crate) use yields::Yields;
