//! How often one player beats a table of another.

use monopoly_cli::Failure;
use monopoly_core::{Entrant, PlayerId, Ruleset};
use monopoly_sim::{Batch, Interval, Summary};

/// Training draws its batch seeds at random from all 2^64, so it does not meet this one.
pub(crate) const SEED: u64 = 2026;

pub(crate) struct Trial {
    pub(crate) rules: Ruleset,
    pub(crate) seats: usize,
    pub(crate) games: u64,
}

/// A share in percent, with half of its 95% interval.
pub(crate) fn percent(share: Interval) -> String {
    format!("{:.1}% ± {:.1}", 100.0 * share.estimate(), 50.0 * (share.high() - share.low()))
}

impl Trial {
    fn batch(&self, player: &Entrant, opponent: &Entrant) -> Batch {
        let mut entrants = vec![player.clone()];
        entrants.resize(self.seats, opponent.clone());
        Batch::new(&self.rules, entrants).games(self.games).seed(SEED)
    }

    pub(crate) fn play(&self, player: &Entrant, opponent: &Entrant) -> Result<Summary, Failure> {
        self.batch(player, opponent).run().map_err(Failure::other)
    }

    pub(crate) fn line(&self, player: &Entrant, opponent: &Entrant) -> Result<String, Failure> {
        let summary = self.play(player, opponent)?;
        Ok(format!(
            "{} wins {} of {} games against {} {} (a fair share is {:.1}%); {:.1}% reach the round limit\n",
            player.name(),
            percent(summary.player(PlayerId::new(0)).share),
            self.games,
            self.seats - 1,
            opponent.name(),
            100.0 / self.seats as f64,
            100.0 * summary.timeout_share().estimate(),
        ))
    }
}
