//! The rules and the system settings, and the form that changes them.

mod form;
mod row;

use std::path::PathBuf;

pub(crate) use form::{Answer, Form};
use monopoly_cfg::{LoadedGame, SystemSettings};
use monopoly_core::{Ruleset, Setting};
pub(crate) use row::{Change, Row};

use crate::SaveFolder;
use crate::widget::{Notice, first_fault};

/// Where the terminal game differs from the library, unless the user has said otherwise. The
/// stalemate reset is switched on later, for as long as only computers play.
const AT_THE_TERMINAL: [(Setting, &str); 3] =
    [(Setting::MaxRounds, "0"), (Setting::RandomLuck, "yes"), (Setting::StalemateReset, "no")];

/// A game's rules, and which of them nobody chose.
#[derive(Clone, Debug)]
pub(crate) struct HouseRules {
    pub(crate) rules: Ruleset,
    /// The terminal game's own defaults. They are never written to MONOPOLY.CFG, which batches read.
    pub(crate) implied: Vec<Setting>,
}

/// All that belongs to the player, and not to one game.
#[derive(Clone, Debug)]
pub(crate) struct Preferences {
    pub(crate) system: SystemSettings,
    pub(crate) settings_file: PathBuf,
    pub(crate) saves: SaveFolder,
    pub(crate) has_colour: bool,
}

impl HouseRules {
    pub(crate) fn at_the_terminal(loaded: &LoadedGame) -> Self {
        let mut house = Self { rules: loaded.rules().clone(), implied: Vec::new() };
        for (setting, value) in AT_THE_TERMINAL {
            // Most simple games would never end without their limit.
            let is_needed = setting == Setting::MaxRounds && house.rules.is_simple();
            if !is_needed
                && !loaded.is_set_by_user(setting)
                && let Ok(rules) = house.rules.with_setting(setting.key(), value)
            {
                house.rules = rules;
                house.implied.push(setting);
            }
        }
        house
    }
}

impl Preferences {
    pub(crate) fn save_with(&self, house: &HouseRules) -> Notice {
        let file = &self.settings_file;
        match monopoly_cfg::save_settings(file, &house.rules, &self.system, &house.implied) {
            Ok(()) => Notice::done(format!("Saved to {}.", file.display())),
            Err(error) => Notice::refusal(first_fault(&error)),
        }
    }
}
