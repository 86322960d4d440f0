//! The network's shape, and the way from its inputs to everyone's chance of winning.
//!
//! All players share one set of weights. Two layers turn a player's inputs into a [`Portrait`]. One
//! half of it feeds the player's own score, and the other half feeds each rival's score. A softmax
//! turns the scores into chances. So valuing a deal needs new portraits only for the players whom
//! it affects.

use super::arithmetic::{activate, add_rows, add_times, dot, exp};
use super::inputs::INPUTS;
use crate::{PerPlayer, PlayerId, Players};

pub(super) const WIDTH: usize = 48;
pub(super) const HALF: usize = WIDTH / 2;
/// A row for each input, a row for each unit of the first layer, and one for the scoring.
pub(super) const ROWS: usize = INPUTS + WIDTH + 1;

pub(super) type Row = [f32; WIDTH];
pub(super) type Half = [f32; HALF];
pub(super) type Portrait = Row;
pub(super) type Chances = PerPlayer<f32>;

pub(super) const BLANK: Row = [0.0; WIDTH];

#[derive(Clone, PartialEq)]
#[repr(align(64))]
pub(super) struct Weights(pub(super) [Row; ROWS]);

#[inline(always)]
pub(super) fn halves(row: &Row) -> (&Half, &Half) {
    let halves = row.as_chunks().0;
    (&halves[0], &halves[1])
}

/// The weight of each rival's portrait, which keeps their sum about the same size at any table.
#[inline(always)]
pub(super) fn rivals_weight(players: Players) -> f32 {
    1.0 / (players.len().max(2) as f32 - 1.0).sqrt()
}

impl Weights {
    pub(super) const ZERO: Self = Self([BLANK; ROWS]);

    /// The first layer's `sums`, with the `inputs` that are numbered from `first` added.
    #[inline(always)]
    pub(super) fn add_inputs(&self, sums: &Row, first: usize, inputs: &[f32]) -> Row {
        add_rows(*sums, inputs, &self.0[first..])
    }

    #[inline(always)]
    pub(super) fn portrait(&self, sums: &Row) -> Portrait {
        add_rows(BLANK, &activate(*sums), self.second_layer())
    }

    #[inline(always)]
    pub(super) fn second_layer(&self) -> &[Row] {
        &self.0[INPUTS..INPUTS + WIDTH]
    }

    /// The bias of each scoring unit, and what it adds to the score.
    #[inline(always)]
    pub(super) fn scoring(&self) -> (&Half, &Half) {
        halves(&self.0[ROWS - 1])
    }

    /// Calls `each` with every player and the outputs of their scoring units.
    #[inline(always)]
    pub(super) fn score_units<'a>(
        &self,
        portrait: impl Fn(PlayerId) -> &'a Portrait,
        players: Players,
        mut each: impl FnMut(PlayerId, Half),
    ) {
        let (weight, mut context) = (rivals_weight(players), *self.scoring().0);
        for player in players {
            add_times(&mut context, weight, halves(portrait(player)).1);
        }
        for player in players {
            let ((own, as_rival), mut sums) = (halves(portrait(player)), context);
            add_times(&mut sums, -weight, as_rival);
            add_times(&mut sums, 1.0, own);
            each(player, activate(sums));
        }
    }

    #[inline(always)]
    pub(super) fn chances<'a>(
        &self,
        portrait: impl Fn(PlayerId) -> &'a Portrait,
        players: Players,
    ) -> Chances {
        let (mut scores, mut best) = ([f32::MIN; PlayerId::LIMIT], f32::MIN);
        // This is a separate loop so that the compiler vectorises it fully.
        let mut units = PerPlayer::filled([0.0; HALF]);
        self.score_units(portrait, players, |player, own| units[player] = own);
        for player in players {
            let score = dot(&units[player], self.scoring().1);
            (scores[player.index()], best) = (score, if score > best { score } else { best });
        }
        for score in &mut scores {
            *score = if *score > f32::MIN { exp(*score - best) } else { 0.0 };
        }
        let total = dot(&scores, &[1.0; _]);
        Chances::from_fn(|player| scores[player.index()] / total)
    }
}
