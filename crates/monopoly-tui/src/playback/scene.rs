//! The game at one instant, perhaps with dice in the air or a token on its way.

use std::cmp::Ordering;

use monopoly_core::{Money, Party, PlayerId, SpeedFace, Square, View};

use super::animation::Motion;

/// How many faces a die shows while it spins.
const TUMBLES: f64 = 9.0;

/// What to draw.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    /// The game once the motion is over.
    pub(crate) view: View<'a>,
    pub(super) motion: Motion,
    /// The share of the motion that is still to come.
    pub(super) left: f64,
}

impl<'a> Scene<'a> {
    pub(crate) fn at_rest(view: View<'a>) -> Self {
        Self { view, motion: Motion::None, left: 0.0 }
    }

    pub(crate) fn square(&self, of: PlayerId) -> Square {
        match self.motion {
            Motion::Walk { player, to, squares, backwards } if player == of => {
                let size = self.view.board().size();
                let short = (squares as f64 * self.left).ceil() as usize % size;
                Square::new((to.index() + if backwards { short } else { size - short }) % size)
            }
            _ => self.view.square(of),
        }
    }

    pub(crate) fn cash(&self, of: PlayerId) -> Money {
        self.view.cash(of) - Money::from_estimate(self.gain(of).to_f64() * self.left)
    }

    /// Whether the cash of `player` is going up or down.
    pub(crate) fn trend(&self, player: PlayerId) -> Ordering {
        self.gain(player).cmp(&Money::ZERO)
    }

    /// What each white die shows. Before the first throw they are blank.
    pub(crate) fn dice(&self) -> Vec<Option<u8>> {
        let dice = self.view.ruleset().dice();
        let Some(throw) = self.view.last_throw() else { return vec![None; dice.count().into()] };
        let face = |(last, stride): (u8, u8)| match self.tumbles_left() {
            0 => last,
            tumbles => (last + tumbles * stride) % dice.sides() + 1,
        };
        throw.faces().zip([5, 7]).map(face).map(Some).collect()
    }

    /// What the Speed Die shows, if it was thrown.
    pub(crate) fn speed_die(&self) -> Option<SpeedFace> {
        let last = self.view.last_throw()?.speed_die()?;
        Some(match self.tumbles_left() {
            0 => last,
            tumbles => SpeedFace::DIE[usize::from(tumbles) % SpeedFace::DIE.len()],
        })
    }

    fn tumbles_left(&self) -> u8 {
        if self.motion == Motion::Dice { (self.left * TUMBLES).ceil() as u8 } else { 0 }
    }

    fn gain(&self, player: PlayerId) -> Money {
        match self.motion {
            Motion::Cash { payer, amount, .. } if payer == Party::Player(player) => -amount,
            Motion::Cash { payee, amount, .. } if payee == Party::Player(player) => amount,
            _ => Money::ZERO,
        }
    }
}
