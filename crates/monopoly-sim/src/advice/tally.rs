//! What the play-outs of several scripts came to, and how sure that is.

use monopoly_core::{PerPlayer, PlayerId};

use super::playout::{Company, PlayedOut};
use crate::Interval;
use crate::interval::Z_95;
use crate::valuation::Chances;

/// How often noise may be taken for a difference, among all the scripts together.
const FALSE_ALARMS: f64 = 0.05;
/// Win chances that are nearer than a point count as equal, however many games say otherwise.
pub(super) const LEAST_DIFFERENCE: f64 = 0.01;
/// No number of games removes the network's own error. In a chance `p` its standard deviation is
/// this many times `sqrt(p * (1 - p))`, by whole games from 25 positions of 2 to 6 players.
const NETWORKS_ERROR: f64 = 0.05;
/// The errors of two moves that lead to much the same games cancel. So the error of a difference
/// is taken as this share of the usual gap between the two results of one game.
const ERROR_IN_A_DIFFERENCE: f64 = 0.1;

/// Scripts are known by their places in the list. Each was played on games 0, 1, 2 and so on, but
/// some on fewer than others.
pub(crate) struct Tally {
    company: Company,
    scripts: Vec<OfScript>,
    /// The play-outs made, over all scripts.
    pub(crate) playouts: u64,
}

#[derive(Clone)]
struct OfScript {
    games: u64,
    /// The games in which its talks ended in a deal.
    agreed: u64,
    results: PerPlayer<Sums>,
    /// The sum of `p * (1 - p)` over the chances that the network gave.
    doubt: Chances,
    /// Its results less those of each script, over the games that both were played on.
    leads: Vec<PerPlayer<Sums>>,
}

#[derive(Clone, Copy, Default)]
struct Sums {
    values: f64,
    squares: f64,
}

impl Sums {
    fn add(&mut self, value: f64) {
        self.values += value;
        self.squares += value * value;
    }

    /// The mean of that many `games`, allowing for an error of that `variance` in all of them.
    fn mean(self, games: u64, variance: f64) -> Interval {
        let mean = self.values / games as f64;
        Interval::mean(mean, self.squares - self.values * mean, games).widened(variance)
    }
}

impl Tally {
    pub(super) fn new(company: Company, scripts: usize) -> Self {
        let (results, doubt) = (PerPlayer::filled(Sums::default()), Chances::filled(0.0));
        let blank = OfScript { games: 0, agreed: 0, results, doubt, leads: vec![results; scripts] };
        Self { company, scripts: vec![blank; scripts], playouts: 0 }
    }

    /// Adds one game, as it was played out under each of these scripts.
    pub(super) fn add(&mut self, game: &[(usize, PlayedOut)]) {
        let result = |played: &PlayedOut, player| played.chances[player] - played.luck[player];
        for (script, played) in game {
            let totals = &mut self.scripts[*script];
            totals.games += 1;
            totals.agreed += u64::from(!played.partners.is_empty());
            for (player, &chance) in played.chances.iter() {
                let own = result(played, player);
                totals.results[player].add(own);
                totals.doubt[player] += chance * (1.0 - chance);
                for (other, theirs) in game {
                    totals.leads[*other][player].add(own - result(theirs, player));
                }
            }
        }
        self.playouts += game.len() as u64;
    }

    pub(crate) fn games(&self, script: usize) -> u64 {
        self.scripts[script].games
    }

    pub(crate) fn win_chance(&self, player: PlayerId, script: usize) -> Interval {
        let OfScript { games, results, doubt, .. } = &self.scripts[script];
        if self.company == Company::Quick {
            return Interval::wilson(results[player].values as u64, *games);
        }
        // Taking the luck out can leave a chance that is nearly nothing below zero.
        let total: f64 = results.iter().map(|(_, it)| it.values.max(0.0)).sum();
        let error = NETWORKS_ERROR.powi(2) * doubt[player] / *games as f64;
        let estimate = results[player].values.max(0.0) / total;
        results[player].mean(*games, error).moved_to(estimate).within(0.0, 1.0)
    }

    /// The chance under `script`, on the scale of the `anchor`, which had as many games or more.
    /// The games that only the anchor had would otherwise look like a difference between the two.
    pub(super) fn win_chance_beside(
        &self,
        player: PlayerId,
        script: usize,
        anchor: usize,
    ) -> Interval {
        let own = self.win_chance(player, script);
        if self.games(script) == self.games(anchor) {
            return own;
        }
        let lead = self.gain(player, script, anchor).estimate();
        let estimate = self.win_chance(player, anchor).estimate() + lead;
        own.moved_to(estimate.clamp(0.0, 1.0)).within(0.0, 1.0)
    }

    /// How much higher the chance of `player` is under `script` than under `other`.
    pub(crate) fn gain(&self, player: PlayerId, script: usize, other: usize) -> Interval {
        let (lead, games) = self.lead(player, script, other);
        if self.company == Company::Quick {
            // Each difference is -1, 0 or 1.
            let [gained, lost] = [lead.values, -lead.values].map(|it| lead.squares.midpoint(it));
            return Interval::paired(gained as u64, lost as u64, games);
        }
        lead.mean(games, self.error_in(lead, games)).within(-1.0, 1.0)
    }

    /// The estimate of that gain, and the variance that so few games leave in it.
    pub(crate) fn gain_and_noise(
        &self,
        player: PlayerId,
        script: usize,
        other: usize,
    ) -> (f64, f64) {
        let (lead, games) = self.lead(player, script, other);
        let (games, mean) = (games as f64, lead.values / games as f64);
        (mean, (lead.squares - lead.values * mean).max(0.0) / (games * (games - 1.0).max(1.0)))
    }

    /// Whether `player` does better under `script` than under `other`, by more than noise is
    /// likely to put between any two of the scripts.
    pub(super) fn is_clearly_better(&self, player: PlayerId, script: usize, other: usize) -> bool {
        let (lead, games) = self.lead(player, script, other);
        is_clear_lead(lead, games, self.error_in(lead, games), self.scripts.len())
    }

    /// Whether every game went the same for `player` under `script` as under `other`.
    pub(super) fn is_alike(&self, player: PlayerId, script: usize, other: usize) -> bool {
        self.lead(player, script, other).0.squares == 0.0
    }

    /// The share of the games in which the talks of `script` ended in a deal.
    pub(super) fn agreement(&self, script: usize) -> f64 {
        self.scripts[script].agreed as f64 / self.games(script) as f64
    }

    fn lead(&self, player: PlayerId, script: usize, other: usize) -> (Sums, u64) {
        (self.scripts[script].leads[other][player], self.games(script).min(self.games(other)))
    }

    /// The variance of the network's error in a `lead`.
    fn error_in(&self, lead: Sums, games: u64) -> f64 {
        let is_valued = self.company == Company::Masters;
        f64::from(is_valued) * ERROR_IN_A_DIFFERENCE.powi(2) * lead.squares / games as f64
    }
}

/// If two moves are equally good, the sign of each game's difference is the toss of a coin.
/// Hoeffding's bound limits the chance of so large a lead by luck. The allowed risk is divided
/// among all pairs of `moves`. `error` is a variance that more games would not lessen.
fn is_clear_lead(lead: Sums, games: u64, error: f64, moves: usize) -> bool {
    let (games, ordered_pairs) = (games as f64, (moves * moves.saturating_sub(1)) as f64);
    let by_luck = 2.0 * lead.squares * (ordered_pairs / FALSE_ALARMS).ln() / (games * games);
    let mean = lead.values / games;
    mean >= LEAST_DIFFERENCE && mean * mean > by_luck + Z_95 * Z_95 * error
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of_wins(gained: u32, lost: u32) -> Sums {
        Sums { values: f64::from(gained) - f64::from(lost), squares: f64::from(gained + lost) }
    }

    #[test]
    fn a_lead_that_is_clear_between_two_moves_is_not_among_twenty() {
        // 30 in 100 tosses is 3 standard deviations. Two moves need 2.72, and twenty need 4.23.
        assert!(is_clear_lead(of_wins(65, 35), 1000, 0.0, 2));
        assert!(!is_clear_lead(of_wins(65, 35), 1000, 0.0, 20));
        assert!(is_clear_lead(of_wins(72, 28), 1000, 0.0, 20));
    }

    #[test]
    fn less_than_a_point_is_never_clear_nor_is_a_lead_within_the_networks_error() {
        assert!(!is_clear_lead(of_wins(999, 0), 100_000, 0.0, 2));
        assert!(is_clear_lead(of_wins(1001, 0), 100_000, 0.0, 2));
        assert!(!is_clear_lead(of_wins(1900, 0), 100_000, 0.01 * 0.01, 2));
    }
}
