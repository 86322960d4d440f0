//! Everyone's net worth, round by round.

use monopoly_core::{Money, View};

/// More than any chart can draw. When there are more, every other sample is dropped.
const MOST_SAMPLES: usize = 512;

/// Samples of net worth at even steps from the round that the game began in.
#[derive(Debug)]
pub(crate) struct NetWorthHistory {
    /// Each sample has one amount for each player.
    pub(super) samples: Vec<Vec<Money>>,
    pub(super) first_round: u32,
    pub(super) rounds_apart: u32,
}

impl NetWorthHistory {
    pub(super) fn begin(view: View<'_>) -> Self {
        Self { samples: vec![net_worths(view)], first_round: view.round(), rounds_apart: 1 }
    }

    /// Takes a sample if one is due.
    pub(super) fn update(&mut self, view: View<'_>) {
        if u64::from(view.round()) < self.round_of(self.samples.len()) {
            return;
        }
        self.samples.push(net_worths(view));
        if self.samples.len() > MOST_SAMPLES {
            self.samples = self.samples.drain(..).step_by(2).collect();
            self.rounds_apart = self.rounds_apart.saturating_mul(2);
        }
    }

    /// Each sample with the rounds that had been played by then, and last the game as it stands.
    pub(crate) fn until(&self, view: View<'_>) -> Vec<(u64, Vec<Money>)> {
        let dated = |(index, sample): (usize, &Vec<Money>)| {
            (self.round_of(index).saturating_sub(1), sample.clone())
        };
        let now = (view.round().into(), net_worths(view));
        self.samples.iter().enumerate().map(dated).chain([now]).collect()
    }

    fn round_of(&self, sample: usize) -> u64 {
        u64::from(self.first_round) + sample as u64 * u64::from(self.rounds_apart)
    }
}

fn net_worths(view: View<'_>) -> Vec<Money> {
    view.players().iter().map(|player| view.net_worth(player)).collect()
}
