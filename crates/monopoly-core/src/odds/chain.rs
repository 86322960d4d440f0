//! The Markov chain of one token, from throw to throw.

use std::collections::BTreeMap;

use super::endings::{Ending, endings};
use crate::board::{DOUBLES_TO_JAIL, Fare, THROWS_IN_JAIL};
use crate::{JailPolicy, Ruleset, Square, Throw};

/// The search for the long run stops when an iteration moves less probability than this.
const TOLERANCE: f64 = 1e-14;
/// Far more than the slowest case needs: two-sided dice on the largest board.
const MAX_ITERATIONS: usize = 100_000;

/// What the double that frees a prisoner earns. Published tables differ from our rules on this.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FreeingDouble {
    EndsTheTurn,
    #[cfg(test)]
    ThrowsAgain,
}

/// A token about to throw.
#[derive(Clone, Copy)]
enum Token {
    Free { square: Square, doubles: u8 },
    InJail { misses: u8 },
}

impl Token {
    const FREE_STATES: usize = Square::LIMIT * DOUBLES_TO_JAIL as usize;
    const STATES: usize = Self::FREE_STATES + THROWS_IN_JAIL as usize;

    fn index(self) -> usize {
        match self {
            Self::Free { square, doubles } => usize::from(doubles) * Square::LIMIT + square.index(),
            Self::InJail { misses } => Self::FREE_STATES + usize::from(misses),
        }
    }
}

/// One way that a throw can go.
pub(super) struct Step {
    pub(super) from: usize,
    to: usize,
    pub(super) chance: f64,
    /// Where it ends; `None` is in jail.
    pub(super) square: Option<Square>,
    pub(super) points: u8,
    pub(super) fare: Fare,
    pub(super) salaries: f64,
}

pub(super) struct Chain<'a> {
    rules: &'a Ruleset,
    /// By square landed on.
    endings: Vec<Vec<Ending>>,
    steps: Vec<Step>,
}

impl<'a> Chain<'a> {
    pub(super) fn new(rules: &'a Ruleset, policy: JailPolicy, freeing: FreeingDouble) -> Self {
        let board = rules.board();
        let endings = board.squares().map(|square| endings(rules, square)).collect();
        let mut chain = Self { rules, endings, steps: Vec::new() };
        for (dice, chance) in distinct_throws(rules) {
            let double = u8::from(dice.is_double());
            for (square, doubles) in
                board.squares().flat_map(|at| (0..DOUBLES_TO_JAIL).map(move |n| (at, n)))
            {
                let from = Token::Free { square, doubles };
                if doubles + double == DOUBLES_TO_JAIL {
                    chain.add_stay_in_jail(from, 0, chance);
                } else {
                    chain.add_move(from, square, dice, (doubles + 1) * double, chance);
                }
            }
            let Some(jail) = board.jail() else { continue };
            for misses in 0..THROWS_IN_JAIL {
                let from = Token::InJail { misses };
                if policy == JailPolicy::Short {
                    chain.add_move(from, jail, dice, double, chance);
                } else if dice.is_double() || misses + 1 == THROWS_IN_JAIL {
                    let doubles = if freeing == FreeingDouble::EndsTheTurn { 0 } else { double };
                    chain.add_move(from, jail, dice, doubles, chance);
                } else {
                    chain.add_stay_in_jail(from, misses + 1, chance);
                }
            }
        }
        chain
    }

    fn add_stay_in_jail(&mut self, from: Token, misses: u8, chance: f64) {
        let (from, to) = (from.index(), Token::InJail { misses }.index());
        self.steps.push(Step {
            from,
            to,
            chance,
            square: None,
            points: 0,
            fare: Fare::Usual,
            salaries: 0.0,
        });
    }

    /// A move by `dice` from `start`, after which the token has thrown that many `doubles`.
    fn add_move(&mut self, from: Token, start: Square, dice: Throw, doubles: u8, chance: f64) {
        let reached = self.rules.board().walk(start, dice.total());
        self.steps.extend(self.endings[reached.square.index()].iter().map(|ending| {
            let to = ending
                .square
                .map_or(Token::InJail { misses: 0 }, |square| Token::Free { square, doubles });
            Step {
                from: from.index(),
                to: to.index(),
                chance: chance * ending.chance,
                square: ending.square,
                points: dice.total(),
                fare: ending.fare,
                salaries: f64::from(reached.salaries) + ending.salaries,
            }
        }));
    }

    pub(super) fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The share of throws made from each state, in the long run of a token that starts on Go.
    pub(super) fn long_run(&self) -> [f64; Token::STATES] {
        let mut shares = [0.0; Token::STATES];
        shares[Token::Free { square: Square::GO, doubles: 0 }.index()] = 1.0;
        for _ in 0..MAX_ITERATIONS {
            // Holding some back changes no limit, and settles a board that would otherwise cycle.
            const HELD_BACK: f64 = 0.25;
            let mut next = shares.map(|share| share * HELD_BACK);
            for step in &self.steps {
                next[step.to] += shares[step.from] * step.chance * (1.0 - HELD_BACK);
            }
            let moved: f64 =
                next.iter().zip(shares).map(|(next, share)| (next - share).abs()).sum();
            shares = next;
            if moved < TOLERANCE {
                break;
            }
        }
        let total: f64 = shares.iter().sum();
        shares.map(|share| share / total)
    }

    /// The share of throws that are the first of their turn.
    pub(super) fn share_beginning_a_turn(&self, shares: &[f64; Token::STATES]) -> f64 {
        let free = self.rules.board().squares().map(|square| Token::Free { square, doubles: 0 });
        let in_jail = (0..THROWS_IN_JAIL).map(|misses| Token::InJail { misses });
        free.chain(in_jail).map(|token| shares[token.index()]).sum()
    }
}

/// One throw for each total, double or not, with the chance of all that are like it.
fn distinct_throws(rules: &Ruleset) -> impl Iterator<Item = (Throw, f64)> {
    let each = 1.0 / rules.dice().throws().count() as f64;
    let mut alike = BTreeMap::new();
    for dice in rules.dice().throws() {
        alike.entry((dice.total(), dice.is_double())).or_insert((dice, 0.0)).1 += each;
    }
    alike.into_values()
}
