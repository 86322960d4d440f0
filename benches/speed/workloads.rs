//! The batches that both benchmarks play.

use monopoly_core::{Entrant, Preset, Ruleset};
use monopoly_sim::Batch;

/// How many games a workload has.
const GAMES: u64 = 1000;
const FOUR_PROFILES: &str = "impulsive,demanding,cautious,random";

/// A batch of games from seed 1.
pub(crate) struct Workload {
    pub(crate) name: &'static str,
    rules: fn() -> Ruleset,
    players: &'static str,
    /// The turns that its games take. Work on speed must leave this alone, but a change to the way
    /// that a strategy plays will alter it.
    pub(crate) turns: u64,
}

pub(crate) const SIMPLE: Workload = Workload {
    name: "simple game, four profiles",
    rules: Ruleset::simple,
    players: FOUR_PROFILES,
    turns: 1_680_577,
};
pub(crate) const PROFILES: Workload =
    Workload { name: "UK, four profiles", rules: Ruleset::uk, turns: 2_223_666, ..SIMPLE };
pub(crate) const SHORT_PROFILES: Workload = Workload {
    name: "UK, four profiles, 100 rounds",
    rules: || Ruleset::uk().with_setting("max_rounds", "100").expect("a valid setting"),
    turns: 316_992,
    ..SIMPLE
};
pub(crate) const DOS: Workload =
    Workload { name: "UK, four dos", players: "dos,dos,dos,dos", turns: 177_111, ..PROFILES };
pub(crate) const PRINTED_DOS: Workload = Workload {
    name: "UK, four dos, printed rules",
    rules: || Ruleset::uk().with_preset(Preset::Printed).expect("a valid preset"),
    turns: 164_995,
    ..DOS
};
pub(crate) const EXPERTS: Workload = Workload {
    name: "UK, four experts",
    players: "expert,expert,expert,expert",
    turns: 192_115,
    ..PROFILES
};

pub(crate) const ALL: [Workload; 6] = [SIMPLE, PROFILES, SHORT_PROFILES, DOS, PRINTED_DOS, EXPERTS];

impl Workload {
    /// Its games, on one thread.
    pub(crate) fn batch(&self) -> Batch {
        let entrants = Entrant::list(self.players).expect("built-in strategies");
        Batch::new((self.rules)(), entrants).games(GAMES).seed(1).threads(1)
    }
}

/// Plays `batch`, and gives its turns.
pub(crate) fn turns_of(batch: &Batch) -> u64 {
    batch.run().expect("a legal batch").turns()
}
