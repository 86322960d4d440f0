//! The rules and the system settings, and the form that changes them.

mod form;
mod row;

use std::path::PathBuf;

pub(crate) use form::{Answer, Form};
use monopoly_cfg::system::SystemSettings;
use monopoly_cfg::{LoadedGame, SettingsFile};
use monopoly_core::{Preset, Ruleset, Setting};
use monopoly_session::Message;
pub(crate) use row::{Change, Row};

use crate::saves::SaveFolder;
use crate::widget::{Notice, first_fault};

/// Where the terminal game differs from the library, unless the user has said otherwise. The
/// stalemate reset is switched on later, for as long as only computers play, and random luck is
/// switched on under the DOS rules.
const TERMINAL_DEFAULTS: [(Setting, &str); 3] =
    [(Setting::MaxRounds, "0"), (Setting::RandomLuck, "no"), (Setting::StalemateReset, "no")];

/// A game's rules, and which of them have the terminal game's own defaults.
#[derive(Clone, Debug)]
pub(crate) struct GameRules {
    pub(crate) rules: Ruleset,
    /// The terminal game's own defaults. They stay out of MONOPOLY.CFG, which batches read.
    pub(crate) defaulted: Vec<Setting>,
}

/// The settings that last from one game to the next.
#[derive(Clone, Debug)]
pub(crate) struct Preferences {
    pub(crate) system: SystemSettings,
    pub(crate) settings_file: PathBuf,
    pub(crate) saves: SaveFolder,
    pub(crate) has_colour: bool,
    pub(crate) hint_playouts: Option<u64>,
}

impl GameRules {
    pub(crate) fn with_terminal_defaults(loaded: &LoadedGame) -> Self {
        let mut game_rules = Self { rules: loaded.rules().clone(), defaulted: Vec::new() };
        for (setting, value) in TERMINAL_DEFAULTS {
            // Most simple games would never end without their limit.
            let is_needed = setting == Setting::MaxRounds && game_rules.rules.is_simple();
            if !is_needed
                && !loaded.is_set_by_user(setting)
                && let Ok(rules) = game_rules.rules.with_setting(setting.key(), value)
            {
                game_rules.rules = rules;
                game_rules.defaulted.push(setting);
            }
        }
        game_rules.with_usual_luck()
    }

    /// Only the DOS game loads a player's dice unasked, so no other rules do.
    pub(crate) fn with_usual_luck(self) -> Self {
        if !self.defaulted.contains(&Setting::RandomLuck) {
            return self;
        }
        let is_dos = !self.rules.is_simple() && fits(Preset::Dos, &self.rules);
        let rules = self.rules.with_settings(|settings| settings.random_luck = is_dos);
        Self { rules: rules.unwrap_or(self.rules), ..self }
    }
}

/// Whether `rules` have every value that `preset` sets.
pub(crate) fn fits(preset: Preset, rules: &Ruleset) -> bool {
    preset.settings().all(|(setting, value)| rules.settings().get(setting) == value)
}

/// The system settings that `game` was loaded with.
pub(crate) fn system_of(game: &LoadedGame) -> SystemSettings {
    SystemSettings::from_keys(|key| game.settings().get(key))
}

impl Preferences {
    pub(crate) fn save_with(&self, game_rules: &GameRules) -> Notice {
        let file = &self.settings_file;
        let mut settings = SettingsFile::new(&game_rules.rules);
        if let Err(error) = self.system.entries().try_for_each(|(key, it)| settings.set(key, &it)) {
            return Notice::refusal(error.to_string());
        }
        match settings.save(file, &game_rules.defaulted) {
            Ok(()) => Notice::done(Message::SavedTo { path: file.display().to_string() }),
            Err(error) => Notice::refusal(first_fault(&error)),
        }
    }
}
