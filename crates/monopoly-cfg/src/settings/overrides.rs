//! Settings that overrule the MONOPOLY file: `--set`, and `[rules]` in TOML.

use monopoly_core::Ruleset;
use monopoly_text::backquoted;

use super::{Key, Origin, SettingsFile};
use crate::Diagnostic;
use crate::diagnostic::Location;
use crate::syntax::{Findings, Item};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Override {
    key: String,
    value: String,
    /// Where a file gives it.
    location: Option<Location>,
}

impl Override {
    pub(crate) fn new(key: String, value: String) -> Self {
        Self { key, value, location: None }
    }

    /// The sound entries of a `[rules]` table.
    pub(crate) fn read_table(findings: &mut Findings<'_>, table: Item) -> Vec<Self> {
        let mut trial = SettingsFile::new(&Ruleset::uk());
        let mut overrides = Vec::new();
        for (key, item) in table.table(findings, "[rules]").unwrap_or_default().into_pairs() {
            if findings.is_full() {
                break;
            }
            let Some(value) = item.single(findings) else { continue };
            let known = Key::named(&key.text);
            if known.is_some_and(|known| *trial.origin_of(known) != Origin::Default) {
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

    /// Applies it. An error in a file joins `diagnostics`, and the caller's own is returned.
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
