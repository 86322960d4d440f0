//! The list of built-in strategies, and the text that names one: `cautious:reserve=200`.

use super::built_in::{Arguments, BadValue, BuiltIn, NAME};
use super::{dos, expert, master, passive, profile};
use crate::spelling;

impl BuiltIn {
    /// Every built-in strategy.
    pub const ALL: &'static [Self] = &[
        profile::IMPULSIVE,
        profile::DEMANDING,
        profile::CAUTIOUS,
        profile::RANDOM,
        expert::EXPERT,
        master::MASTER,
        passive::PASSIVE,
        dos::DOS,
    ];

    fn names() -> Vec<&'static str> {
        Self::ALL.iter().map(Self::name).collect()
    }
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

impl From<BadValue> for StrategyError {
    fn from(BadValue { strategy, key, value, expected }: BadValue) -> Self {
        Self::BadValue { strategy, key, value, expected }
    }
}

/// Reads `strategy:key=value:key=value`.
pub(super) fn parse(text: &str) -> Result<Arguments, StrategyError> {
    let mut parts = text.split(':');
    let name = parts.next().unwrap_or_default().trim();
    let strategy = BuiltIn::ALL.iter().find(|known| known.name.eq_ignore_ascii_case(name));
    let strategy = strategy.ok_or_else(|| StrategyError::Unknown(name.to_owned()))?;
    parts.try_fold(Arguments::new(strategy), |arguments, part| {
        let (key, value) = part.split_once('=').unwrap_or((part, ""));
        with_parameter(arguments, key, &unescape(value))
    })
}

/// `arguments` with a value for the parameter that `key` spells.
pub(super) fn with_parameter(
    arguments: Arguments,
    key: &str,
    value: &str,
) -> Result<Arguments, StrategyError> {
    let declared = arguments.strategy.parameters.iter().map(|known| known.key);
    let keys: Vec<&str> = declared.filter(|&known| known != NAME).chain([NAME]).collect();
    match keys.iter().find(|known| spelling::fold(known) == spelling::fold(key)) {
        Some(key) => Ok(arguments.with(key, value)),
        None => Err(StrategyError::UnknownParameter {
            strategy: arguments.strategy.name.into(),
            key: key.into(),
            advice: spelling::advice(key, &keys),
        }),
    }
}

/// The text that [`parse`] reads back.
pub(super) fn spec(arguments: &Arguments) -> String {
    let values = arguments.values.iter().map(|(key, value)| format!(":{key}={}", escape(value)));
    std::iter::once(arguments.strategy.name.to_owned()).chain(values).collect()
}

/// Writes the separators of a spec as a URL would, so that a name may hold them. A percent sign
/// is escaped only where it could be misread.
fn escape(value: &str) -> String {
    value.replace("%2", "%252").replace("%3", "%253").replace(':', "%3A").replace(',', "%2C")
}

fn unescape(value: &str) -> String {
    value.replace("%3A", ":").replace("%2C", ",").replace("%25", "%")
}
