//! What the page is sent. It holds no rules and no words, so it is given both.
//!
//! Everything is made from a `View`, which has no secrets.

mod board;
mod narration;
mod protocol;
mod recap;
mod rules;
mod scene;
mod table;

pub(crate) use board::BoardPicture;
pub(crate) use narration::{Beat, Narration, Narrator};
pub(crate) use protocol::ToPage;
pub(crate) use rules::RulesForm;
pub(crate) use scene::Scene;
pub(crate) use table::{Private, Public};
