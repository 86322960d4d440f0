//! Back-propagation: how each weight bears on the cross-entropy of one example.

use multiversion::multiversion;

use super::super::arithmetic::{activate, add_times, dot, slope};
use super::super::inputs::{GAME, INPUTS};
use super::super::weights::{BLANK, HALF, Half, ROWS, Row, Weights, rivals_weight};
use super::episode::Example;
use crate::PerPlayer;

fn joined(first: &Half, second: &Half) -> Row {
    std::array::from_fn(|unit| if unit < HALF { first[unit] } else { second[unit - HALF] })
}

/// Adds the gradient of each example. Like the network itself, this is also compiled for AVX2.
#[multiversion(targets("x86_64+avx2+bmi1+popcnt"))]
pub(super) fn add_gradients(weights: &Weights, examples: &[Example], gradient: &mut Weights) {
    for example in examples {
        weights.add_gradient(example, gradient);
    }
}

impl Weights {
    #[inline(always)]
    fn add_gradient(&self, example: &Example<'_>, gradient: &mut Self) {
        let &Example { players, inputs, target } = example;
        let (mut sums, mut portraits) = (PerPlayer::filled(BLANK), PerPlayer::filled(BLANK));
        for (player, inputs) in players.iter().zip(inputs) {
            sums[player] = self.add_inputs(&BLANK, GAME, inputs);
            portraits[player] = self.portrait(&sums[player]);
        }
        let chances = self.chances(|it| &portraits[it], players);

        // The blame of a unit is the slope of the loss against its sum.
        let (mut blames, mut all_blame) = (PerPlayer::filled([0.0; HALF]), [0.0; HALF]);
        self.score_units(
            |it| &portraits[it],
            players,
            |player, units| {
                let error = chances[player] - target[player];
                let by_unit =
                    std::array::from_fn(|unit| self.scoring().1[unit] * slope(units[unit]));
                add_times(&mut gradient.0[ROWS - 1], error, &joined(&by_unit, &units));
                add_times(&mut blames[player], error, &by_unit);
                add_times(&mut all_blame, error, &by_unit);
            },
        );
        let weight = rivals_weight(players);
        for (player, inputs) in players.iter().zip(inputs) {
            let as_rival =
                std::array::from_fn(|unit| (all_blame[unit] - blames[player][unit]) * weight);
            let (blame, outputs) = (joined(&blames[player], &as_rival), activate(sums[player]));
            let mut first_blame = BLANK;
            for (unit, row) in self.second_layer().iter().enumerate() {
                first_blame[unit] = dot(row, &blame) * slope(outputs[unit]);
            }
            add_products(&mut gradient.0[INPUTS..], &outputs, blame);
            add_products(&mut gradient.0, inputs, first_blame);
        }
    }
}

#[inline(always)]
fn add_products(rows: &mut [Row], factors: &[f32], blame: Row) {
    for (row, &factor) in rows.iter_mut().zip(factors) {
        if factor != 0.0 {
            add_times(row, factor, &blame);
        }
    }
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    use crate::{Network, PlayerId, Players, Rng};

    let (weights, mut rng) = (Weights::clone(&Network::untrained(3).weights), Rng::new(4));
    let inputs = [(); 3].map(|()| [(); INPUTS].map(|()| rng.fraction() as f32));
    let (players, winner) = ((0..3).map(PlayerId::new).collect::<Players>(), PlayerId::new(1));
    let target = PerPlayer::from_fn(|player| f32::from(player == winner));
    let loss = |weights: &Weights| {
        let mut portraits = PerPlayer::filled(BLANK);
        for (player, inputs) in players.iter().zip(&inputs) {
            portraits[player] = weights.portrait(&weights.add_inputs(&BLANK, GAME, inputs));
        }
        -weights.chances(|it| &portraits[it], players)[winner].ln()
    };
    let mut gradient = Weights::ZERO;
    weights.add_gradient(&Example { players, inputs: &inputs, target: &target }, &mut gradient);

    // A small step along one row's gradient raises the loss by the step times its length.
    for row in [0, INPUTS / 2, INPUTS, INPUTS + HALF, ROWS - 1] {
        let (length, step) = (dot(&gradient.0[row], &gradient.0[row]).sqrt(), 0.004);
        let [lower, higher] = [-step, step].map(|step| {
            let mut moved = weights.clone();
            add_times(&mut moved.0[row], step / length, &gradient.0[row]);
            loss(&moved)
        });
        let measured = (higher - lower) / (2.0 * step);
        assert!((measured / length - 1.0).abs() < 0.05, "row {row}: {measured} against {length}");
    }
}
