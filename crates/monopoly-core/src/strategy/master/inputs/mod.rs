//! What the network is told of a player, in six groups. A search keeps the sums of the first two,
//! and for each price of a deal adds only the last two.
//!
//! Each input is squashed or bounded, so no board can make one large. Beside each group stands the
//! usual size of its values.

mod assets;
mod context;
mod money;
mod standing;

pub(super) use assets::Assets;
pub(super) use context::Context;
pub(super) use standing::{Part, Shares, Standing};

use super::yields::TRAITS;

/// Where the inputs about the game as a whole begin.
pub(super) const GAME: usize = 0;
/// The player's square, and the buildings ahead of them and of their rivals.
pub(super) const PLACE: usize = GAME + context::GAME_SIZES.len();
/// The player's deeds. The first are two rents for each way of holding part of a colour.
pub(super) const DEEDS: usize = PLACE + context::PLACE_SIZES.len();
const NEAR_SETS: usize = DEEDS + 2 * Part::Swappable as usize;
const COMPLETE_SETS: usize = NEAR_SETS + 2;
const OTHER_DEEDS: usize = COMPLETE_SETS + 5;
/// The traits of the colours that the player has a part of.
pub(super) const PARTS: usize = OTHER_DEEDS + assets::SIZES.len() - 2;
/// The player's money, and what they could build with it.
pub(super) const MONEY: usize = PARTS + Part::ALL.len() * TRAITS;
/// The traits of the player's complete colours, by how much of each they can build.
pub(super) const BUILT: usize = MONEY + money::SIZES.len();
pub(super) const INPUTS: usize = BUILT + TRAITS;

#[inline(always)]
fn flag(is_so: bool) -> f32 {
    u8::from(is_so).into()
}
