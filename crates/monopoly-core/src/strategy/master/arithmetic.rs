//! The network's arithmetic. It only adds, multiplies and divides, in a fixed order, so every
//! processor gives the same bits. The system's `exp` would not.

/// How many numbers the processor is expected to handle at once.
const LANES: usize = 8;
/// The share of a negative sum that a unit outputs. At zero, a unit could stop learning for good.
const LEAK: f32 = 0.125;

/// `sum`, plus each of `rows` times its factor.
#[inline(always)]
pub(super) fn add_rows<const N: usize>(
    mut sum: [f32; N],
    factors: &[f32],
    rows: &[[f32; N]],
) -> [f32; N] {
    // With a known length the loop is unrolled, and runs at half the speed.
    for (&factor, row) in std::hint::black_box(factors).iter().zip(rows) {
        add_times(&mut sum, factor, row);
    }
    sum
}

#[inline(always)]
pub(super) fn add_times<const N: usize>(sum: &mut [f32; N], factor: f32, row: &[f32; N]) {
    let mut index = 0;
    while index < N {
        sum[index] += factor * row[index];
        index += 1;
    }
}

#[inline(always)]
pub(super) fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut sums = [0.0; LANES];
    for (left, right) in left.as_chunks::<LANES>().0.iter().zip(right.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            sums[lane] += left[lane] * right[lane];
        }
    }
    let sums: [f32; LANES / 2] = std::array::from_fn(|lane| sums[lane] + sums[lane + LANES / 2]);
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}

/// The outputs of units with those `sums`: a leaky rectifier.
#[inline(always)]
pub(super) fn activate<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    for sum in &mut sums {
        let leaked = *sum * LEAK;
        *sum = if *sum > leaked { *sum } else { leaked };
    }
    sums
}

/// The slope of [`activate`] for a unit that gave `output`.
#[inline(always)]
pub(super) fn slope(output: f32) -> f32 {
    if output > 0.0 { 1.0 } else { LEAK }
}

/// Brings each value between -2 and 2. One that equals its `usual` size becomes 1.
#[inline(always)]
pub(super) fn squash<const N: usize>(mut values: [f32; N], usual: &[f32; N]) -> [f32; N] {
    for (value, usual) in values.iter_mut().zip(usual) {
        *value = (*value + *value) / (value.abs() + usual);
    }
    values
}

/// e to a `power` of zero or less, to five figures. It stops falling at about 10^-13.
#[inline(always)]
pub(super) fn exp(power: f32) -> f32 {
    // Adding this leaves a number's nearest whole in the lowest bits. Unlike a cast, it vectorises.
    const ROUNDER: f32 = (1 << 23) as f32;
    let halvings = if power > -30.0 { -power } else { 30.0 } * std::f32::consts::LOG2_E;
    let whole = halvings + ROUNDER;
    let rest = (whole - ROUNDER - halvings) * std::f32::consts::LN_2;
    let series = [1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0];
    let near_one = series.iter().fold(1.0 / 120.0, |sum, term| sum * rest + term);
    near_one * f32::from_bits(1.0_f32.to_bits() - (whole.to_bits() << 23))
}

#[test]
fn exp_agrees_with_the_systems() {
    for power in (0..3000).map(|step| step as f32 / -100.0) {
        assert!((exp(power) / power.exp() - 1.0).abs() < 2e-5, "{power}");
    }
}
