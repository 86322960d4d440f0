//! One player's accounts: what luck and choices did to their win chance.
//!
//! Every throw and every choice is measured by itself, and none exactly, so their sum misses the
//! real change. That error is shared among the accounts in proportion to their variances, so the
//! least certain account takes most of it.

/// The network's error in a change of win chance is about 0.45 of the change, so its variance is
/// this many times the change squared. The figure comes from games between experts, where nearly
/// every change is luck.
const VARIANCE_OF_A_SWING: f64 = 0.2;

/// What moved one player's win chance. The start, the luck and both kinds of choices add up to
/// the end.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fortune {
    start: f64,
    own_luck: f64,
    others_luck: f64,
    own_choices: f64,
    others_choices: f64,
    end: f64,
}

impl Fortune {
    /// The player's chance where the record begins.
    pub fn start(&self) -> f64 {
        self.start
    }

    /// What everyone's throws and cards did for the player, each measured against the mean of all
    /// that could have fallen. With fair dice this is about 0 on average, however well they play.
    pub fn luck(&self) -> f64 {
        self.own_luck + self.others_luck
    }

    /// The part of the player's [luck](Self::luck) that came from their own throws and cards.
    pub fn own_luck(&self) -> f64 {
        self.own_luck
    }

    /// What the player gained or lost by playing otherwise than `master` would, which may be by
    /// doing nothing. Their offers that were accepted count too. A chance that they let pass counts
    /// only so far as the others did not make up for it by letting their own chances pass.
    pub fn own_choices(&self) -> f64 {
        self.own_choices
    }

    /// What this player gained or lost because the others played otherwise than `master` would.
    pub fn others_choices(&self) -> f64 {
        self.others_choices
    }

    /// The player's chance where the record ends: 1 or 0 if the game is over.
    pub fn end(&self) -> f64 {
        self.end
    }
}

/// A change of win chance as it was measured, or the sum of many.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Measured {
    pub(super) change: f64,
    pub(super) variance: f64,
}

impl Measured {
    /// A `change` that the network estimated. `noise` is the variance that sampling adds.
    pub(super) fn by_valuation(change: f64, noise: f64) -> Self {
        Self { change, variance: VARIANCE_OF_A_SWING * change * change + noise }
    }

    /// This change, standing for that many like it.
    pub(super) fn times(self, count: u32) -> Self {
        let count = f64::from(count);
        Self { change: self.change * count, variance: self.variance * count * count }
    }
}

/// What moved a win chance.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Luck,
    /// A choice that changed something.
    Acting,
    /// Throwing with nothing done, or talks that came to nothing.
    Waiting,
}

const CAUSES: usize = 3;

/// For each cause, what came from the other players and what from this one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Accounts([[Measured; 2]; CAUSES]);

impl Accounts {
    pub(super) fn add(&mut self, cause: Cause, is_own: bool, entry: Measured) {
        let account = &mut self.0[cause as usize][usize::from(is_own)];
        account.change += entry.change;
        account.variance += entry.variance;
    }

    /// These accounts, made to lead from the chance at the `start` to that at the `end`.
    pub(super) fn closed(mut self, start: f64, end: f64) -> Fortune {
        // With nothing booked, the two ends differ only by the luck of their play-outs.
        self.add(Cause::Luck, false, Measured { change: 0.0, variance: f64::MIN_POSITIVE });
        let all = self.0.as_flattened();
        let error = end - start - all.iter().map(|it| it.change).sum::<f64>();
        let variance: f64 = all.iter().map(|it| it.variance).sum();
        let [[others_luck, own_luck], acting, waiting] =
            self.0.map(|pair| pair.map(|it| it.change + it.variance / variance * error));
        let [others_choices, own_choices] = [0, 1].map(|it| acting[it] + netted(waiting)[it]);
        Fortune { start, own_luck, others_luck, own_choices, others_choices, end }
    }
}

/// Two sums, less what cancels between them. When rivals let the same chance pass turn after turn,
/// each keeps handing back what the other gave, and the sums would grow without end.
fn netted([one, other]: [f64; 2]) -> [f64; 2] {
    match (one * other < 0.0, one.abs() > other.abs()) {
        (false, _) => [one, other],
        (true, true) => [one + other, 0.0],
        (true, false) => [0.0, one + other],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn closed(entries: &[(Cause, bool, f64, f64)], end: f64) -> [f64; 3] {
        let mut accounts = Accounts::default();
        for &(cause, is_own, change, variance) in entries {
            accounts.add(cause, is_own, Measured { change, variance });
        }
        let it = accounts.closed(0.5, end);
        [it.luck(), it.own_choices(), it.others_choices()].map(|it| (it * 1e3).round() / 1e3)
    }

    #[test]
    fn the_less_certain_account_takes_more_of_the_error() {
        let entries = [(Cause::Luck, true, 0.25, 3.0), (Cause::Acting, true, -0.25, 1.0)];
        assert_eq!(closed(&entries, 1.0), [0.625, -0.125, 0.0]);
    }

    #[test]
    fn chances_that_rivals_keep_handing_back_cancel_but_a_gift_does_not() {
        let waiting = [(Cause::Waiting, true, -7.25, 1.0), (Cause::Waiting, false, 7.0, 1.0)];
        assert_eq!(closed(&waiting, 0.25), [0.0, -0.25, 0.0]);
        let gift = [(Cause::Acting, true, -0.5, 1.0), (Cause::Waiting, false, 0.25, 1.0)];
        assert_eq!(closed(&gift, 0.25), [0.0, -0.5, 0.25]);
    }
}
