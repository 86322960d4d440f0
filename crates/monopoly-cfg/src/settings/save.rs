//! Writing MONOPOLY.CFG, afresh or over the user's own.

use std::path::Path;

use monopoly_atomic::write_atomically;
use monopoly_core::{Ruleset, Setting};
use monopoly_text::printable;

use super::{Key, Origin, SettingsFile};
use crate::syntax::{Findings, Pair, pairs, quote_if_needed};
use crate::{FileError, FirstSquare, Source};

/// What a file is to say.
struct Wanted<'a> {
    values: &'a SettingsFile,
    leave_alone: &'a [Setting],
}

/// The text of a new MONOPOLY.CFG for `rules`, with a comment on each setting.
pub fn write_settings(rules: &Ruleset) -> String {
    SettingsFile::new(rules).write(&[])
}

impl SettingsFile {
    /// The text of a new MONOPOLY.CFG, with the settings in `leave_alone` commented out.
    pub(crate) fn write(&self, leave_alone: &[Setting]) -> String {
        // Cards are always written with Go as square 0.
        let values = &Self { first_square: FirstSquare::Zero, ..self.clone() };
        let wanted = Wanted { values, leave_alone };
        let entry = |key: Key| {
            let mark = if wanted.is_ours(key) { "" } else { "; " };
            format!("; {}\n{mark}{}\n", key.meaning(), wanted.line(key))
        };
        let applies =
            |key: &Key| self.has(*key) && !(self.rules.is_simple() && *key == Key::FirstSquare);
        Key::all().filter(applies).map(entry).collect::<Vec<_>>().join("\n")
    }

    /// Saves these settings in the MONOPOLY file at `path`, as UTF-8.
    ///
    /// Only values change: comments, unknown lines, the spelling of keys and the lines for
    /// `first_square` and the settings in `leave_alone` are kept.
    ///
    /// # Errors
    /// If the file is there but cannot be read, or cannot be written. It is then untouched.
    pub fn save(&self, path: impl AsRef<Path>, leave_alone: &[Setting]) -> Result<(), FileError> {
        let path = path.as_ref();
        let text = match path.exists() {
            true => Wanted { values: self, leave_alone }.over(&Source::read(path)?),
            false => self.write(leave_alone),
        };
        write_atomically(path, text).map_err(FileError::unwritable)
    }
}

impl Wanted<'_> {
    /// Whether the value of `key` is for us to write.
    fn is_ours(&self, key: Key) -> bool {
        match key {
            Key::Rule(setting) => self.values.has(key) && !self.leave_alone.contains(&setting),
            key => key != Key::FirstSquare,
        }
    }

    fn value(&self, key: Key) -> String {
        quote_if_needed(&printable(&self.values.text_of(key)))
    }

    fn line(&self, key: Key) -> String {
        format!("{} = {}", key.name(), self.value(key))
    }

    /// Whether `pair` has the wanted value already, however it spells it.
    fn is_met_by(&self, pair: &Pair<Key>) -> bool {
        let mut read = self.values.clone();
        read.set_key(pair.key, &pair.value.text, Origin::Default).is_ok()
            && read.text_of(pair.key) == self.values.text_of(pair.key)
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
