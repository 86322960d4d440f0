//! Reading a network of the first format, which had fewer inputs and narrower layers.
//!
//! Its weights go to the same units of today's shape. No added input or unit reaches the score, so
//! the network gives the chances that it always gave.

use super::inputs::{DEEDS, GAME, INPUTS, MONEY, PLACE};
use super::weights::{HALF, ROWS, Weights};

const OLD_WIDTH: usize = 32;
const OLD_HALF: usize = OLD_WIDTH / 2;
/// For each group of its inputs: where that group begins today, and how many inputs it had.
const OLD_GROUPS: [(usize, usize); 4] = [(GAME, 14), (PLACE, 14), (DEEDS, 28), (MONEY, 13)];

/// The `numbers` of such a file in today's shape, or `None` if there are too few or too many. The
/// added units take their inputs as `untrained` does, so that further training can use them.
pub(super) fn widened(numbers: &[f32], untrained: &Weights) -> Option<Weights> {
    let (old_rows, []) = numbers.as_chunks::<OLD_WIDTH>() else { return None };
    let (mut old_rows, mut weights) = (old_rows.iter(), untrained.clone());
    weights.0[..INPUTS].iter_mut().for_each(|row| row[..OLD_WIDTH].fill(0.0));
    for (first, count) in OLD_GROUPS {
        for row in &mut weights.0[first..first + count] {
            row[..OLD_WIDTH].copy_from_slice(old_rows.next()?);
        }
    }
    weights.0[ROWS - 1].fill(0.0);
    for (unit, row) in weights.0[INPUTS..].iter_mut().enumerate() {
        let is_old = unit < OLD_WIDTH || INPUTS + unit == ROWS - 1;
        let old = if is_old { old_rows.next()? } else { &[0.0; OLD_WIDTH] };
        row[..OLD_HALF].copy_from_slice(&old[..OLD_HALF]);
        row[HALF..HALF + OLD_HALF].copy_from_slice(&old[OLD_HALF..]);
    }
    old_rows.next().is_none().then_some(weights)
}
