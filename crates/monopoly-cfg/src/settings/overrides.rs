//! Settings that overrule the MONOPOLY file: `--set`, and `[rules]` in TOML.

use monopoly_core::Ruleset;
use monopoly_text::backquoted;

use super::{Key, Origin, SettingsFile};
use crate::diagnostic::Location;
use crate::syntax::{Entries, Field, Findings, Quotes};
use crate::{Diagnostic, LoadError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Override {
    pub(crate) key: String,
    value: String,
    /// Where a file gives it.
    location: Option<Location>,
}

impl Override {
    pub(crate) fn new(key: String, value: String) -> Self {
        Self { key, value, location: None }
    }

    /// The valid settings of a TOML file: its `preset`, and the entries of its `[rules]`.
    pub(crate) fn read_all(findings: &mut Findings<'_>, top: &mut Entries) -> Vec<Self> {
        let preset = top
            .take("preset")
            .map(|item| (Field::new("preset", item.span.clone(), Quotes::None), item));
        let rules = top.take("rules").and_then(|table| table.table(findings, "[rules]"));
        let mut trial = SettingsFile::new(&Ruleset::uk());
        let mut overrides = Vec::new();
        for (key, item) in preset.into_iter().chain(rules.unwrap_or_default().into_pairs()) {
            if findings.is_full() {
                break;
            }
            let Some(value) = item.single(findings) else { continue };
            let known = Key::named(&key.text);
            if known.is_some_and(|known| trial.own_origin(known).is_some()) {
                findings.error(&key.span, format!("{} is given twice", backquoted(&key.text)));
            }
            let location = Some(findings.source.locate(key.span.clone()));
            let entry = Self { key: key.text, value: value.text, location };
            match entry.try_on(&mut trial) {
                Ok(()) => overrides.push(entry),
                Err(problem) => {
                    findings.error(if known.is_some() { &value.span } else { &key.span }, problem);
                }
            }
        }
        overrides
    }

    /// Applies it. If it is wrong, the error joins `diagnostics` when it came from a file, and is
    /// returned when it came from the caller.
    pub(crate) fn apply(
        &self,
        settings: &mut SettingsFile,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<(), String> {
        match (self.try_on(settings), &self.location) {
            (Err(problem), Some(location)) => {
                diagnostics.push(Diagnostic::error(location.clone(), problem));
                Ok(())
            }
            (outcome, _) => outcome,
        }
    }

    pub(super) fn try_on(&self, settings: &mut SettingsFile) -> Result<(), String> {
        let key = Key::named(&self.key).ok_or_else(|| {
            format!("there is no setting {}; {}", backquoted(&self.key), Key::advice(&self.key))
        })?;
        let origin = match &self.location {
            Some(Location { path, place: Some(place) }) => {
                Origin::File { path: path.clone(), line: place.line }
            }
            _ => Origin::Override,
        };
        settings.set_key(key, &self.value, origin)
    }
}

impl SettingsFile {
    /// Changes any key of MONOPOLY.CFG.
    ///
    /// # Errors
    /// [`LoadError::Choice`] for an unknown key, or a value that the key does not take.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), LoadError> {
        Override::new(key.into(), value.into()).try_on(self).map_err(LoadError::Choice)
    }
}
