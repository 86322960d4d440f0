//! What a built-in strategy declares: its name, its parameters, and how to read their values.

use super::maker::Maker;
use crate::{Action, JailPolicy, Money, Percent, SettingKind};

/// The parameter that every built-in strategy takes: the name to show.
pub(super) const NAME: &str = "name";

/// The parameter of the strategies that weigh up jail. [`Arguments::jail`] reads it.
pub(super) const JAIL: Parameter = Parameter {
    key: "jail",
    default: "auto",
    meaning: "Whether it leaves jail at once: leave, stay, or auto to judge each time",
};

/// A strategy that comes with the library. [`Entrant`](crate::Entrant) parses from its name.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    pub(super) name: &'static str,
    pub(super) summary: &'static str,
    pub(super) parameters: &'static [Parameter],
    pub(super) build: fn(&Arguments) -> Result<Maker, BadValue>,
}

/// Something about a built-in strategy that can be set, as in `cautious:reserve=200`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parameter {
    /// Its name.
    pub key: &'static str,
    /// Its value when none is given.
    pub default: &'static str,
    /// What it does.
    pub meaning: &'static str,
}

impl BuiltIn {
    /// Its name, such as `cautious`.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// How it plays, in a line.
    pub const fn summary(&self) -> &'static str {
        self.summary
    }

    /// What can be set. Every strategy also takes `name`, the name to show.
    pub const fn parameters(&self) -> &'static [Parameter] {
        self.parameters
    }
}

/// A parameter was given a value that it does not take.
#[derive(Debug)]
pub(super) struct BadValue {
    pub(super) strategy: &'static str,
    pub(super) key: &'static str,
    pub(super) value: String,
    pub(super) expected: String,
}

/// A built-in strategy, and the values given for its parameters.
#[derive(Clone, Debug)]
pub(super) struct Arguments {
    pub(super) strategy: &'static BuiltIn,
    /// In the order that they were given.
    pub(super) values: Vec<(&'static str, String)>,
}

impl Arguments {
    pub(super) fn new(strategy: &'static BuiltIn) -> Self {
        Self { strategy, values: Vec::new() }
    }

    /// These arguments with one more, or with a new value for one already given.
    pub(super) fn with(mut self, key: &'static str, value: &str) -> Self {
        self.values.retain(|&(given, _)| given != key);
        self.values.push((key, value.trim().to_owned()));
        self
    }

    pub(super) fn build(&self) -> Result<Maker, BadValue> {
        if self.given(NAME).is_some() {
            self.read(NAME, "some text", |name| (!name.is_empty()).then_some(()))?;
        }
        (self.strategy.build)(self)
    }

    /// The text that parses to these arguments, such as `cautious:reserve=200`.
    pub(super) fn spec(&self) -> String {
        let values = self.values.iter().map(|(key, value)| format!(":{key}={}", escape(value)));
        std::iter::once(self.strategy.name.to_owned()).chain(values).collect()
    }

    /// The value given for `key`, if any.
    pub(super) fn given(&self, key: &str) -> Option<&str> {
        self.values.iter().find(|(given, _)| *given == key).map(|(_, value)| value.as_str())
    }

    /// The value of `key` or else its default, as `read` understands it.
    pub(super) fn read<T>(
        &self,
        key: &'static str,
        expected: impl std::fmt::Display,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, BadValue> {
        let default = self.strategy.parameters.iter().find(|known| known.key == key);
        let value = self.given(key).or(default.map(|known| known.default)).unwrap_or_default();
        read(value).ok_or_else(|| BadValue {
            strategy: self.strategy.name,
            key,
            value: value.to_owned(),
            expected: expected.to_string(),
        })
    }

    pub(super) fn number(&self, key: &'static str, kind: &SettingKind) -> Result<i64, BadValue> {
        self.read(key, kind, |value| kind.read(value))
    }

    pub(super) fn amount(&self, key: &'static str) -> Result<Money, BadValue> {
        self.number(key, &SettingKind::Amount).map(Money::new)
    }

    pub(super) fn percent(&self, key: &'static str) -> Result<Percent, BadValue> {
        self.number(key, &SettingKind::Percentage).map(|percent| Percent::new(percent as u8))
    }

    /// The policy that [`JAIL`] fixes, or `None` if the strategy is to judge each time.
    pub(super) fn jail(&self) -> Result<Option<JailPolicy>, BadValue> {
        self.read(JAIL.key, "stay, leave or auto", |value| match &*value.to_ascii_lowercase() {
            "stay" => Some(Some(JailPolicy::Long)),
            "leave" => Some(Some(JailPolicy::Short)),
            "auto" => Some(None),
            _ => None,
        })
    }
}

/// Writes the separators of a spec as a URL would, so that a name may hold them. A percent sign
/// is escaped only where it could be misread.
fn escape(value: &str) -> String {
    value.replace("%2", "%252").replace("%3", "%253").replace(':', "%3A").replace(',', "%2C")
}

pub(super) fn unescape(value: &str) -> String {
    value.replace("%3A", ":").replace("%2C", ",").replace("%25", "%")
}

/// The answer between turns that matches `action` before a throw.
#[inline(always)]
pub(super) fn passing(action: Action) -> Action {
    match action {
        Action::Throw => Action::Decline,
        Action::ThrowAndRest(until) => Action::PassAndRest(until),
        action => action,
    }
}
