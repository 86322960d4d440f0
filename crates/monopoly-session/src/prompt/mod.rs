//! What the person who must decide is shown: all that they can do, and why they cannot do the rest.

mod parts;
mod questions;

pub use parts::{BidForm, Choice, DealPreview, Dealing, Lifting, Plan, Prompt};
pub use questions::is_request_to_sell;
