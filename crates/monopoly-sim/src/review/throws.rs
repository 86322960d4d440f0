//! Each throw against all that could have fallen, and a player's throws against the odds.

use monopoly_core::{Action, Dice, Game, PlayerId, Rng, Ruleset, Seed, SpeedFace, Throw};

use crate::Interval;
use crate::valuation::{Cards, Chances, Valuer, mean};

/// How many positions may be valued for all the throws of a game.
const MOST_VALUATIONS: usize = 200_000;
/// About how many times the work it is to try every card as well as every throw.
const COST_OF_EVERY_CARD: usize = 4;
const FEWEST_THROWS_TRIED: usize = 2;
/// The rank of fair throws, on average.
const FAIR_RANK: f64 = 0.5;
/// Throws are unusual at 1.5 times the 95% margin, which fair dice reach for about one player in
/// 300.
const MARGINS_TO_BE_UNUSUAL: f64 = 1.5;

/// One player's throws to move or to leave jail.
#[derive(Clone, Debug, PartialEq)]
pub struct Throws {
    dice: Dice,
    /// How often the white dice showed each total, from 0.
    by_total: Vec<u64>,
    doubles: u64,
    ranks: f64,
    squared_ranks: f64,
}

/// How often the white dice showed one total.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TotalCount {
    /// The total.
    pub total: u8,
    /// How often it was thrown.
    pub thrown: u64,
    /// How often fair dice would show it, on average.
    pub expected: f64,
}

impl Throws {
    pub(super) fn new(dice: Dice) -> Self {
        let by_total = vec![0; usize::from(dice.count() * dice.sides()) + 1];
        Self { dice, by_total, doubles: 0, ranks: 0.0, squared_ranks: 0.0 }
    }

    pub(super) fn add(&mut self, throw: Throw, rank: f64) {
        let total = usize::from(throw.with_speed_die(None).total());
        self.by_total.resize(self.by_total.len().max(total + 1), 0);
        self.by_total[total] += 1;
        self.doubles += u64::from(throw.is_double());
        self.ranks += rank;
        self.squared_ranks += rank * rank;
    }

    /// How many there were.
    pub fn count(&self) -> u64 {
        self.by_total.iter().sum()
    }

    /// Each total that the white dice can show, from the lowest.
    pub fn totals(&self) -> impl Iterator<Item = TotalCount> {
        (0..).zip(&self.by_total).skip(self.dice.count().into()).map(|(total, &thrown)| {
            TotalCount { total, thrown, expected: self.expected(|throw| throw.total() == total) }
        })
    }

    /// How many were doubles.
    pub fn doubles(&self) -> u64 {
        self.doubles
    }

    /// How many doubles fair dice would give, on average.
    pub fn expected_doubles(&self) -> f64 {
        self.expected(Throw::is_double)
    }

    /// The mean share of the possible throws that would have been worse for the player than the one
    /// that fell, with ties as half. Fair dice give 0.5, whether the player is winning or losing.
    pub fn rank(&self) -> Interval {
        let count = self.count();
        let mean = if count == 0 { FAIR_RANK } else { self.ranks / count as f64 };
        Interval::mean(mean, self.squared_ranks - self.ranks * mean, count).within(0.0, 1.0)
    }

    /// Whether that [rank](Self::rank) is further from 0.5 than fair dice put one player in 300.
    pub fn is_unusual(&self) -> bool {
        let rank = self.rank();
        let margin = (rank.high() - rank.estimate()).max(rank.estimate() - rank.low());
        // A few throws may rank alike by chance, so the margin is at least that of evenly spread
        // ranks.
        let usual_margin = crate::interval::Z_95 / (12.0 * self.count() as f64).sqrt();
        (rank.estimate() - FAIR_RANK).abs() > MARGINS_TO_BE_UNUSUAL * margin.max(usual_margin)
    }

    fn expected(&self, is_counted: impl Fn(Throw) -> bool) -> f64 {
        let ways = self.dice.throws().filter(|&throw| is_counted(throw)).count();
        self.count() as f64 * ways as f64 / self.dice.throws().count() as f64
    }
}

/// The chances before and after a throw or a choice.
pub(super) struct Value {
    /// For a throw, the mean over all that could have fallen.
    pub(super) before: Chances,
    pub(super) after: Chances,
    /// For a throw, the share of those that would have been worse for the thrower.
    pub(super) rank: f64,
}

/// How much of what could have fallen is tried. A very long game gets a random sample, which
/// leaves each player's luck right on average.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Breadth {
    cards: Cards,
    /// `None` for every throw.
    sample: Option<usize>,
}

impl Breadth {
    pub(super) fn for_game(rules: &Ruleset, throws: usize) -> Self {
        let each = MOST_VALUATIONS / throws.max(1);
        let kinds = by_kind(possible(rules.dice(), rules.settings().speed_die)).len();
        Self {
            cards: if each >= kinds * COST_OF_EVERY_CARD { Cards::Every } else { Cards::One },
            sample: (each < kinds).then_some(each.max(FEWEST_THROWS_TRIED)),
        }
    }

    /// The chances before `player` throws in `game`, and after the `dice` have fallen.
    pub(super) fn weigh(
        self,
        valuer: &mut Valuer,
        mut game: Game,
        player: PlayerId,
        dice: Throw,
        seed: Seed,
    ) -> Value {
        let is_asked = !game.view().ruleset().is_simple();
        if is_asked {
            game.step(&mut ());
        }
        let mut throws = possible(game.view().ruleset().dice(), dice.speed_die().is_some());
        if let Some(sample) = self.sample {
            Rng::new(seed.batch() ^ seed.game_number()).shuffle(&mut throws);
            throws.truncate(sample);
        }
        let mut after = |throw: Throw| {
            let mut game = game.clone();
            game.suppose_throw(throw);
            valuer.settle(game, is_asked.then_some(Action::Throw), self.cards)
        };
        let kinds = by_kind(throws);
        let outcomes: Vec<(f64, Chances)> =
            kinds.iter().map(|&(throw, ways)| (ways, after(throw))).collect();
        let known = kinds.iter().position(|&(throw, _)| is_alike(throw, dice));
        let after = known.map_or_else(|| after(dice), |place| outcomes[place].1);

        let beaten = |other: &Chances| match after[player].total_cmp(&other[player]) {
            std::cmp::Ordering::Greater => 1.0,
            std::cmp::Ordering::Equal => 0.5,
            std::cmp::Ordering::Less => 0.0,
        };
        let rank = outcomes.iter().map(|(ways, other)| ways * beaten(other)).sum::<f64>()
            / outcomes.iter().map(|(ways, _)| ways).sum::<f64>();
        Value { before: mean(outcomes).unwrap_or(after), after, rank }
    }
}

/// Every throw, each as likely as the next.
fn possible(dice: Dice, has_speed_die: bool) -> Vec<Throw> {
    if !has_speed_die {
        return dice.throws().collect();
    }
    dice.throws().flat_map(|white| SpeedFace::DIE.map(|face| white.with_speed_die(face))).collect()
}

/// One of each kind of `throws`, with the number of that kind.
fn by_kind(throws: Vec<Throw>) -> Vec<(Throw, f64)> {
    let mut kinds: Vec<(Throw, f64)> = Vec::new();
    for throw in throws {
        match kinds.iter_mut().find(|(known, _)| is_alike(*known, throw)) {
            Some((_, ways)) => *ways += 1.0,
            None => kinds.push((throw, 1.0)),
        }
    }
    kinds
}

/// Whether two throws do the same. Only a double and the Bus tell the white dice apart.
fn is_alike(one: Throw, other: Throw) -> bool {
    let kind = |throw: Throw| {
        let picture = throw.speed_die().filter(|face| face.points() == 0);
        let faces_matter = throw.is_double() || picture == Some(SpeedFace::Bus);
        let white = throw.faces().min().zip(throw.faces().max());
        (throw.total(), picture, white.filter(|_| faces_matter))
    };
    one.total() == other.total() && kind(one) == kind(other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_dice_do_fifteen_different_things() {
        // Six doubles, and the totals from 3 to 11 without one.
        let kinds = by_kind(possible(Ruleset::uk().dice(), false));
        assert_eq!((kinds.len(), kinds.iter().map(|(_, ways)| ways).sum()), (15, 36.0));
    }

    #[test]
    fn only_a_long_game_is_sampled() {
        let breadth = |throws| Breadth::for_game(&Ruleset::uk(), throws);
        assert_eq!(breadth(500), Breadth { cards: Cards::Every, sample: None });
        assert_eq!(breadth(5000), Breadth { cards: Cards::One, sample: None });
        assert_eq!(breadth(10_000_000).sample, Some(FEWEST_THROWS_TRIED));
    }
}
