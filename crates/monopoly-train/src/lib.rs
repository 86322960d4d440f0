//! Trains the network of `master` by self-play, and a best response to any strategy. An
//! [`Attacker`] tries to hustle `master` in deals.
//!
//! Ask how exploitable your own bot is:
//!
//! ```
//! use monopoly_core::{Entrant, Match, Ruleset, Strategy};
//! use monopoly_train::Training;
//!
//! struct Ordinary;
//! impl Strategy for Ordinary {}
//!
//! let (mine, rules) = (Entrant::new("ordinary", |_| Ordinary), Ruleset::uk());
//! let network = Training::best_response(&mine, &rules, 4).games(10).run(|_| {})?;
//! let table = [network.exploiter("best response", &mine), mine.clone(), mine.clone(), mine];
//! Match::new(&rules.into(), &table, 7)?.play(&mut ())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attacker;
mod error;
mod league;
mod matchup;
mod odd_deals;
pub mod sparring;
mod training;
mod variety;

pub use attacker::{Attacker, Ploy};
pub use error::TrainingError;
pub use training::{Progress, Training};
