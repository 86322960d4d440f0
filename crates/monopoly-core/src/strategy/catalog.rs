//! The built-in strategies by name, and their parameters as text.

use super::entrant::Maker;
use super::{dos, expert, passive, profile};
use crate::{Money, Percent, SettingKind, spelling};

/// A strategy that comes with the library. [`Entrant`](crate::Entrant) parses from its name.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    pub(super) name: &'static str,
    pub(super) summary: &'static str,
    pub(super) parameters: &'static [Parameter],
    pub(super) build: fn(&Arguments) -> Result<Maker, StrategyError>,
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

/// Why text does not describe a strategy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StrategyError {
    /// No built-in strategy has that name.
    #[error("there is no strategy {0:?}; {advice}", advice = spelling::advice(.0, &BuiltIn::names()))]
    Unknown(String),
    /// The strategy has no such parameter.
    #[error("`{strategy}` has no parameter {key:?}; {advice}")]
    #[non_exhaustive]
    UnknownParameter {
        /// The strategy's name.
        strategy: String,
        /// The parameter as it was given.
        key: String,
        /// The parameters that it has.
        advice: String,
    },
    /// The parameter does not take that value.
    #[error("`{key}` of `{strategy}` takes {expected}, not {value:?}")]
    #[non_exhaustive]
    BadValue {
        /// The strategy's name.
        strategy: &'static str,
        /// The parameter.
        key: &'static str,
        /// The value as it was given.
        value: String,
        /// What it takes.
        expected: String,
    },
}

impl BuiltIn {
    /// Every built-in strategy.
    pub const ALL: &'static [Self] = &[
        profile::IMPULSIVE,
        profile::DEMANDING,
        profile::CAUTIOUS,
        profile::RANDOM,
        expert::EXPERT,
        passive::PASSIVE,
        dos::DOS,
    ];

    /// Its name, such as `cautious`.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// How it plays, in a line.
    pub const fn summary(&self) -> &'static str {
        self.summary
    }

    /// What can be set.
    pub const fn parameters(&self) -> &'static [Parameter] {
        self.parameters
    }

    fn names() -> Vec<&'static str> {
        Self::ALL.iter().map(Self::name).collect()
    }
}

/// A built-in strategy, and the values given for its parameters.
#[derive(Clone, Debug)]
pub(super) struct Arguments {
    strategy: &'static BuiltIn,
    given: Vec<(&'static str, String)>,
}

impl Arguments {
    /// Reads `name:key=value:key=value`.
    pub(super) fn parse(text: &str) -> Result<Self, StrategyError> {
        let mut parts = text.split(':');
        let name = parts.next().unwrap_or_default().trim();
        let strategy = BuiltIn::ALL.iter().find(|known| known.name.eq_ignore_ascii_case(name));
        let strategy = strategy.ok_or_else(|| StrategyError::Unknown(name.to_owned()))?;
        parts.try_fold(Self { strategy, given: Vec::new() }, |arguments, part| {
            let (key, value) = part.split_once('=').unwrap_or((part, ""));
            arguments.with(key, &unescape(value))
        })
    }

    /// These arguments with one more, or with a new value for one already given.
    pub(super) fn with(mut self, key: &str, value: &str) -> Result<Self, StrategyError> {
        let keys: Vec<&str> = self.strategy.parameters.iter().map(|known| known.key).collect();
        let Some(&key) = keys.iter().find(|known| spelling::fold(known) == spelling::fold(key))
        else {
            let advice =
                if keys.is_empty() { "it has none".into() } else { spelling::advice(key, &keys) };
            let strategy = self.strategy.name.into();
            return Err(StrategyError::UnknownParameter { strategy, key: key.into(), advice });
        };
        self.given.retain(|&(given, _)| given != key);
        self.given.push((key, value.trim().to_owned()));
        Ok(self)
    }

    pub(super) fn build(&self) -> Result<Maker, StrategyError> {
        (self.strategy.build)(self)
    }

    /// The text that [`Arguments::parse`] reads back.
    pub(super) fn spec(&self) -> String {
        let given = self.given.iter().map(|(key, value)| format!(":{key}={}", escape(value)));
        std::iter::once(self.strategy.name.to_owned()).chain(given).collect()
    }

    /// The value given for `key`, if any.
    pub(super) fn given(&self, key: &str) -> Option<&str> {
        self.given.iter().find(|(given, _)| *given == key).map(|(_, value)| value.as_str())
    }

    /// The value of `key` or else its default, as `read` understands it.
    pub(super) fn read<T>(
        &self,
        key: &'static str,
        expected: impl std::fmt::Display,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, StrategyError> {
        let default = self.strategy.parameters.iter().find(|known| known.key == key);
        let value = self.given(key).or(default.map(|known| known.default)).unwrap_or_default();
        read(value).ok_or_else(|| StrategyError::BadValue {
            strategy: self.strategy.name,
            key,
            value: value.to_owned(),
            expected: expected.to_string(),
        })
    }

    pub(super) fn number(
        &self,
        key: &'static str,
        kind: &SettingKind,
    ) -> Result<i64, StrategyError> {
        self.read(key, kind, |value| kind.read(value))
    }

    pub(super) fn amount(&self, key: &'static str) -> Result<Money, StrategyError> {
        self.number(key, &SettingKind::Amount).map(Money::new)
    }

    pub(super) fn percent(&self, key: &'static str) -> Result<Percent, StrategyError> {
        self.number(key, &SettingKind::Percentage).map(|percent| Percent::new(percent as u8))
    }
}

/// Writes the separators of a spec as a URL would, so that a name may hold them. A percent sign
/// is escaped only where it could be misread.
fn escape(value: &str) -> String {
    value.replace("%2", "%252").replace("%3", "%253").replace(':', "%3A").replace(',', "%2C")
}

fn unescape(value: &str) -> String {
    value.replace("%3A", ":").replace("%2C", ",").replace("%25", "%")
}
