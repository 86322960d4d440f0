//! What the network is told of a player, in four groups. They are ordered by how often a search
//! changes them, so that it can keep the sums of the earlier ones.
//!
//! Each input is squashed, so no board can make one large. Beside each group stands the usual size
//! of its values.

mod assets;
mod context;

pub(super) use assets::Assets;
pub(super) use context::Context;

/// Where the inputs about the game as a whole begin.
pub(super) const GAME: usize = 0;
/// Where he stands, and the buildings ahead of him and of his rivals.
pub(super) const PLACE: usize = GAME + context::GAME_SIZES.len();
/// His deeds.
pub(super) const DEEDS: usize = PLACE + context::PLACE_SIZES.len();
/// His money, and what he could build with it.
pub(super) const MONEY: usize = DEEDS + assets::DEED_SIZES.len();
pub(super) const INPUTS: usize = MONEY + assets::MONEY_SIZES.len();

#[inline(always)]
fn flag(is_so: bool) -> f32 {
    u8::from(is_so).into()
}
