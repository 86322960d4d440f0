//! The layers beneath the user's own settings: a board table's taxes, and then a preset.

use std::path::Path;

use monopoly_core::{Preset, Setting};
use monopoly_text::printable;

use super::{Key, Origin, SettingsFile, suggest_classic};
use crate::Diagnostic;
use crate::board::TaxSetting;

impl SettingsFile {
    pub(crate) fn preset(&self) -> Option<Preset> {
        self.preset.as_ref().map(|&(preset, _)| preset)
    }

    /// Takes a tax from the table at `path`. This comes before any preset or other setting.
    pub(crate) fn set_tax(&mut self, tax: &TaxSetting, path: &Path) {
        if let Ok(rules) = self.rules.with_setting(tax.setting.key(), &tax.value.to_string()) {
            (self.base, self.rules) = (*rules.settings(), rules);
            self.base_origins
                .push((tax.setting, Origin::File { path: path.into(), line: tax.line }));
        }
    }

    /// Puts the preset called `name` in place of any earlier one. The user's own settings stay.
    pub(super) fn set_preset(&mut self, name: &str) -> Result<(), String> {
        let preset = name.parse::<Preset>().map_err(|error| printable(&error.to_string()))?;
        if self.rules.is_simple() && preset != Preset::Dos {
            let help = suggest_classic(self.caller);
            return Err(format!("the preset `{preset}` has no meaning in the simple game; {help}"));
        }
        let own = Setting::ALL.iter().filter(|&&it| self.own_origin(Key::Rule(it)).is_some());
        let own = own.map(|&setting| (setting, self.rules.settings().get(setting)));
        let mut settings = self.base;
        for (setting, value) in preset.settings().chain(own) {
            settings.set(setting, &value.to_string()).map_err(|error| error.to_string())?;
        }
        self.rules = self.rules.edit().settings(settings).build().map_err(|e| e.to_string())?;
        self.preset = Some((preset, Origin::Preset(preset)));
        Ok(())
    }

    /// Where `setting` came from, if the user did not set it.
    pub(super) fn origin_beneath(&self, setting: Setting) -> &Origin {
        let preset =
            self.preset.iter().find(|(preset, _)| preset.settings().any(|(it, _)| it == setting));
        let table =
            || self.base_origins.iter().find(|(it, _)| *it == setting).map(|(_, origin)| origin);
        preset.map(|(_, origin)| origin).or_else(table).unwrap_or(&Origin::Default)
    }

    /// Warns if the MONOPOLY file at `path` undoes the preset with the edition's own values. An
    /// export lists those, so its author may never have chosen them.
    pub(crate) fn preset_warning(&self, path: &Path) -> Option<Diagnostic> {
        let preset = self.preset()?;
        let undone = preset.settings().filter(|&(setting, wanted)| {
            let value = self.rules.settings().get(setting);
            let origin = self.own_origin(Key::Rule(setting));
            let is_in_file =
                matches!(origin, Some(Origin::File { path: file, .. }) if file == path);
            is_in_file && value != wanted && value == self.base.get(setting)
        });
        let undone: Vec<String> = undone.map(|(setting, _)| format!("`{setting}`")).collect();
        let message = format!("overrules the preset `{preset}` with its {}", undone.join(", "));
        let help = "remove a setting from the file to take the preset's value";
        (!undone.is_empty()).then(|| Diagnostic::warning(path, message).with_help(help))
    }
}
