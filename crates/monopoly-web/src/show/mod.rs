//! What the page is sent. It holds no rules and none of the game's words, so all of both is here.
//!
//! Everything is made from a `View`, which has no secrets. `page/protocol.d.ts` has the same shapes.

mod board;
mod deal;
mod narration;
mod prompt;
mod rules;
mod scene;
mod table;

pub(crate) use board::BoardPicture;
pub(crate) use deal::DealPreview;
pub(crate) use narration::{Beat, Narration, Narrator};
pub(crate) use rules::RulesForm;
pub(crate) use scene::Scene;
pub(crate) use table::{Company, board_message, log_message, private_part, public_part};
