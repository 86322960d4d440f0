//! Writing MONOPOLY.CFG, afresh or over the user's own.

use std::path::Path;

use monopoly_core::{Ruleset, Setting};

use super::{Key, Origin, SettingsFile, SystemSettings};
use crate::intake::{Findings, Pair, pairs, printable, quote_if_needed};
use crate::{FileError, Source, write_atomically};

/// What a file is to say.
struct Wanted<'a> {
    values: SettingsFile,
    leave_alone: &'a [Setting],
}

/// The text of a new MONOPOLY.CFG for `rules`, with a comment on each setting.
pub fn write_settings(rules: &Ruleset) -> String {
    write_settings_with(rules, &SystemSettings::default(), &[])
}

/// As [`write_settings`], with the terminal game's settings as `system` has them. Those in
/// `leave_alone` are commented out, so that each program keeps its own default for them.
pub fn write_settings_with(
    rules: &Ruleset,
    system: &SystemSettings,
    leave_alone: &[Setting],
) -> String {
    let wanted = Wanted::new(rules, system, leave_alone);
    let entry = |key: Key| {
        let mark = if wanted.is_ours(key) { "" } else { "; " };
        format!("; {}\n{mark}{}\n", key.meaning(), wanted.line(key))
    };
    let applies =
        |key: &Key| wanted.values.has(*key) && !(rules.is_simple() && *key == Key::FirstSquare);
    Key::all().filter(applies).map(entry).collect::<Vec<_>>().join("\n")
}

/// Saves the settings of `rules`, its currency and `system` in the MONOPOLY file at `path`.
///
/// Only values change: comments, unknown lines, the spelling of keys and the lines for
/// `first_square` and the settings in `leave_alone` are kept. The file is written as UTF-8.
///
/// # Errors
/// If the file is there but cannot be read, or cannot be written. It is then untouched.
pub fn save_settings(
    path: impl AsRef<Path>,
    rules: &Ruleset,
    system: &SystemSettings,
    leave_alone: &[Setting],
) -> Result<(), FileError> {
    let path = path.as_ref();
    let text = match path.exists() {
        true => Wanted::new(rules, system, leave_alone).over(&Source::read(path)?),
        false => write_settings_with(rules, system, leave_alone),
    };
    write_atomically(path, text)
}

impl<'a> Wanted<'a> {
    fn new(rules: &Ruleset, system: &SystemSettings, leave_alone: &'a [Setting]) -> Self {
        let values = SettingsFile { system: *system, ..SettingsFile::unchanged(rules) };
        Self { values, leave_alone }
    }

    /// Whether the value of `key` is for us to write.
    fn is_ours(&self, key: Key) -> bool {
        match key {
            Key::Rule(setting) => self.values.has(key) && !self.leave_alone.contains(&setting),
            key => key != Key::FirstSquare,
        }
    }

    fn value(&self, key: Key) -> String {
        quote_if_needed(&printable(&self.values.get(key)))
    }

    fn line(&self, key: Key) -> String {
        format!("{} = {}", key.name(), self.value(key))
    }

    /// Whether `pair` has the wanted value already, however it spells it.
    fn is_met_by(&self, pair: &Pair<Key>) -> bool {
        let mut read = self.values.clone();
        read.set(pair.key, &pair.value.text, Origin::Default).is_ok()
            && read.get(pair.key) == self.values.get(pair.key)
    }

    fn over(&self, old: &Source) -> String {
        let present = pairs(&mut Findings::new(old), Key::named, |_| String::new());
        let mut text = old.text().to_owned();
        for pair in present.iter().rev().filter(|p| self.is_ours(p.key) && !self.is_met_by(p)) {
            let is_bare_key = pair.value.span.start == pair.name.span.end;
            let sign = if is_bare_key { " = " } else { "" };
            text.replace_range(pair.value.span.clone(), &format!("{sign}{}", self.value(pair.key)));
        }
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        let is_missing = |key: &Key| self.is_ours(*key) && present.iter().all(|p| p.key != *key);
        text.extend(Key::all().filter(is_missing).map(|key| self.line(key) + "\n"));
        text.replace('\n', old.line_end())
    }
}
