//! How games start, for a process that has none of their files.

use monopoly_core::{Position, Setup};
use serde::{Deserialize, Serialize};

use super::SaveError;
use super::rules::StoredRules;

/// The rules and the position of a [`Setup`], to send to another process of the same release.
#[doc(hidden)]
#[derive(Debug, Serialize, Deserialize)]
pub struct PackedSetup {
    rules: StoredRules,
    position: Option<Position>,
}

impl PackedSetup {
    pub fn of(setup: &Setup) -> Self {
        Self { rules: StoredRules::of(setup.ruleset()), position: setup.position().cloned() }
    }

    /// # Errors
    /// If another release packed it.
    pub fn unpack(&self) -> Result<Setup, SaveError> {
        let setup = Setup::new(&self.rules.to_ruleset()?);
        Ok(self.position.iter().cloned().fold(setup, Setup::from_position))
    }
}
