//! The Markov chain of one token, from throw to throw.

use super::endings::{Ending, endings};
use super::throws::{Roll, Then, free_throws, white_throws};
use crate::board::{DOUBLES_TO_JAIL, Destination, Fare};
use crate::{Board, JailPolicy, Ruleset, Square};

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

    /// How many states there are under `rules`.
    fn states(rules: &Ruleset) -> usize {
        Self::FREE_STATES + rules.settings().jail_tries as usize
    }

    fn index(self) -> usize {
        match self {
            Self::Free { square, doubles } => usize::from(doubles) * Square::LIMIT + square.index(),
            Self::InJail { misses } => Self::FREE_STATES + usize::from(misses),
        }
    }
}

/// One square that a throw may settle.
pub(super) struct Stop {
    /// The state that the throw is made from.
    pub(super) from: usize,
    /// The state that it ends in, or `None` if Mr. Monopoly moves the token on from here.
    pub(super) to: Option<usize>,
    pub(super) chance: f64,
    /// `None` is in jail.
    pub(super) square: Option<Square>,
    pub(super) points: u8,
    pub(super) fare: Fare,
    /// The mean number of salaries paid on the way here, since the throw or the stop before.
    pub(super) salaries: f64,
}

pub(super) struct Chain<'a> {
    rules: &'a Ruleset,
    /// By square landed on.
    endings: Vec<Vec<Ending>>,
    stops: Vec<Stop>,
}

impl<'a> Chain<'a> {
    pub(super) fn new(rules: &'a Ruleset, policy: JailPolicy, freeing: FreeingDouble) -> Self {
        let board = rules.board();
        let endings = board.squares().map(|square| endings(rules, square)).collect();
        let mut chain = Self { rules, endings, stops: Vec::new() };
        for (roll, chance) in free_throws(rules) {
            for square in board.squares() {
                for doubles in 0..DOUBLES_TO_JAIL {
                    let from = Token::Free { square, doubles };
                    if roll.is_double && doubles + 1 == DOUBLES_TO_JAIL {
                        chain.add_stay_in_jail(from, 0, chance);
                    } else {
                        let doubles = if roll.is_double { doubles + 1 } else { 0 };
                        chain.add_move(from, square, roll, doubles, chance);
                    }
                }
            }
        }
        if let Some(jail) = board.jail() {
            chain.add_prisoners(jail, policy, freeing);
        }
        chain
    }

    fn add_prisoners(&mut self, jail: Square, policy: JailPolicy, freeing: FreeingDouble) {
        let (tries, pays) = (self.rules.settings().jail_tries as u8, policy == JailPolicy::Short);
        let throws = if pays { free_throws(self.rules) } else { white_throws(self.rules) };
        for (roll, chance) in throws {
            let throws_again = roll.is_double && (pays || freeing != FreeingDouble::EndsTheTurn);
            for misses in 0..tries {
                let from = Token::InJail { misses };
                if pays || roll.is_double || misses + 1 == tries {
                    self.add_move(from, jail, roll, throws_again.into(), chance);
                } else {
                    self.add_stay_in_jail(from, misses + 1, chance);
                }
            }
        }
    }

    fn add_stay_in_jail(&mut self, from: Token, misses: u8, chance: f64) {
        self.stops.push(Stop {
            from: from.index(),
            to: Some(Token::InJail { misses }.index()),
            chance,
            square: None,
            points: 0,
            fare: Fare::Usual,
            salaries: 0.0,
        });
    }

    /// A move by `roll` from `start`, after which the token has thrown that many `doubles`.
    fn add_move(&mut self, from: Token, start: Square, roll: Roll, doubles: u8, chance: f64) {
        let board = self.rules.board();
        let reached = board.walk(start, roll.points);
        let state_on = |square: Option<Square>| {
            square
                .map_or(Token::InJail { misses: 0 }, |square| Token::Free { square, doubles })
                .index()
        };
        for ending in &self.endings[reached.square.index()] {
            let stop = Stop {
                from: from.index(),
                to: Some(state_on(ending.square)),
                chance: chance * ending.chance,
                square: ending.square,
                points: roll.points,
                fare: ending.fare,
                salaries: f64::from(reached.salaries) + ending.salaries,
            };
            let moves_on_from = ending.square.filter(|_| roll.then == Then::ToTheNextDeed);
            match moves_on_from.and_then(|square| next_deed(board, square)) {
                None => self.stops.push(stop),
                Some(Destination { square, salaries }) => {
                    let (square, salaries, fare) = (Some(square), salaries.into(), Fare::Usual);
                    let last = Stop { to: Some(state_on(square)), square, salaries, fare, ..stop };
                    self.stops.extend([Stop { to: None, ..stop }, last]);
                }
            }
        }
    }

    pub(super) fn stops(&self) -> &[Stop] {
        &self.stops
    }

    /// The share of throws made from each state, in the long run of a token that starts on Go.
    pub(super) fn long_run(&self) -> Vec<f64> {
        // Holding some back changes no limit, and settles a board that would otherwise cycle.
        const HELD_BACK: f64 = 0.25;
        let moves: Vec<(usize, usize, f64)> = (self.stops.iter())
            .filter_map(|stop| Some((stop.from, stop.to?, stop.chance * (1.0 - HELD_BACK))))
            .collect();
        let mut shares = vec![0.0; Token::states(self.rules)];
        shares[Token::Free { square: Square::GO, doubles: 0 }.index()] = 1.0;
        for _ in 0..MAX_ITERATIONS {
            let mut next: Vec<f64> = shares.iter().map(|share| share * HELD_BACK).collect();
            for &(from, to, chance) in &moves {
                next[to] += shares[from] * chance;
            }
            let moved: f64 =
                next.iter().zip(&shares).map(|(next, share)| (next - share).abs()).sum();
            shares = next;
            if moved < TOLERANCE {
                break;
            }
        }
        let total: f64 = shares.iter().sum();
        shares.iter().map(|share| share / total).collect()
    }

    /// The share of throws that are the first of their turn.
    pub(super) fn share_beginning_a_turn(&self, shares: &[f64]) -> f64 {
        let free = self.rules.board().squares().map(|square| Token::Free { square, doubles: 0 });
        let in_jail: f64 = shares[Token::FREE_STATES..].iter().sum();
        free.map(|token| shares[token.index()]).sum::<f64>() + in_jail
    }
}

fn next_deed(board: &Board, from: Square) -> Option<Destination> {
    let others = board.deeds() - from;
    let square = others.iter().find(|&deed| deed > from).or(others.first())?;
    Some(Destination { square, salaries: (square < from).into() })
}
