//! The rules as people choose them: an edition, a preset, and house rules on top.

use std::collections::BTreeMap;

use monopoly_core::{Preset, Ruleset, Setting};
use monopoly_session::Message;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::refusal::{Code, Refusal};

/// The default is the game that the server was started with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct RuleChoice {
    pub(crate) edition: Option<String>,
    pub(crate) preset: Option<String>,
    /// By key, as `--set` would give them.
    #[ts(type = "Record<string, string>")]
    pub(crate) settings: BTreeMap<String, String>,
}

impl RuleChoice {
    /// The rules before any house rule. `own` is the server's game.
    pub(crate) fn base(&self, own: &Ruleset) -> Result<Ruleset, Refusal> {
        let edition = match &self.edition {
            None => own.clone(),
            Some(name) => Ruleset::named(name)
                .ok_or_else(|| bad(Message::NoSuchEdition { name: name.clone() }))?,
        };
        let Some(preset) = &self.preset else { return Ok(edition) };
        edition.with_preset(preset.parse::<Preset>().map_err(bad)?).map_err(bad)
    }

    pub(crate) fn rules(&self, own: &Ruleset) -> Result<Ruleset, Refusal> {
        let base = self.base(own)?;
        // Unchanged rules share their tables with every other game under them.
        if self.settings.is_empty() {
            return Ok(base);
        }
        let mut settings = *base.settings();
        for (key, value) in &self.settings {
            settings.set(key.parse::<Setting>().map_err(bad)?, value).map_err(bad)?;
        }
        base.with_settings(|old| *old = settings).map_err(bad)
    }
}

fn bad(reason: impl std::fmt::Display) -> Refusal {
    Code::Malformed.because(reason)
}
