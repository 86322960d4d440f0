//! Batches, comparisons, sweeps, tournaments and shards, as a user of the library sees them.

mod balance;
mod calibration;
mod comparing;
mod running;
mod sharding;
mod statistics;
mod sweeping;
mod tournaments;

use monopoly_core::{Entrant, Ruleset};
use monopoly_sim::Batch;

const PROFILES: &str = "impulsive,demanding,cautious,random";

fn entrant(spec: &str) -> Entrant {
    spec.parse().unwrap()
}

fn batch(rules: Ruleset, players: &str) -> Batch {
    Batch::new(rules, Entrant::list(players).unwrap()).seed(1)
}

/// `rules` with games that are soon over.
fn cut_to(rounds: u32, rules: &Ruleset) -> Ruleset {
    rules.with_settings(|settings| settings.max_rounds = rounds).unwrap()
}
