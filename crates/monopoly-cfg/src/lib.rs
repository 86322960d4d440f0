//! Reads and writes Monopoly configuration files, positions and saved games.

mod saved;

pub use saved::{SaveError, SavedGame};
