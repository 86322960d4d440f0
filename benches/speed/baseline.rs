//! The least that can be called a turn: dice and movement, with no money, cards or choices.

use std::hint::black_box;

use monopoly_core::Rng;

const SQUARES: usize = 40;
const JAIL: usize = 10;
const GO_TO_JAIL: usize = 30;

/// Plays that many `turns` of four tokens, counting where each throw ends.
pub(crate) fn play(turns: u64) {
    let mut dice = Rng::new(black_box(1));
    let (mut tokens, mut landings) = ([0; 4], [0_u64; SQUARES]);
    for turn in 0..turns {
        let token = &mut tokens[turn as usize % 4];
        for throws_left in (0..3).rev() {
            let bits = dice.bits();
            let [first, second] = [bits >> 32, bits & 0xFFFF_FFFF].map(|half| (half * 6) >> 32);
            let reached = (*token + (first + second) as usize + 2) % SQUARES;
            let is_jailed = reached == GO_TO_JAIL || (first == second && throws_left == 0);
            *token = if is_jailed { JAIL } else { reached };
            landings[*token] += 1;
            if is_jailed || first != second {
                break;
            }
        }
    }
    assert_eq!(black_box(landings)[GO_TO_JAIL], 0);
}
