//! The entries of a table.

use std::fmt::Display;

use monopoly_core::{Money, Ruleset};

use crate::safe::Guard;
use crate::{grouped, money, percent, safe};

/// An entry of a table: what people see, and the plain value that CSV holds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cell {
    pub(super) shown: String,
    value: String,
    is_number: bool,
}

impl Cell {
    /// Nothing.
    pub(crate) fn empty() -> Self {
        Self::default()
    }

    /// Words, which may be a user's.
    pub(crate) fn text(words: impl Display) -> Self {
        let value = words.to_string();
        Self { shown: safe::text(&value).into(), value, is_number: false }
    }

    /// The value of a setting or a parameter. A negative number is no formula, and stays as it is.
    pub(crate) fn value(value: &str) -> Self {
        Self { is_number: value.parse().is_ok_and(f64::is_finite), ..Self::text(value) }
    }

    /// A whole number, shown with its thousands grouped.
    pub(crate) fn count(count: impl TryInto<i128>) -> Self {
        let cell =
            |count: i128| Self { shown: grouped(count), value: count.to_string(), is_number: true };
        count.try_into().map(cell).unwrap_or_default()
    }

    /// An amount, shown in the currency of `rules`.
    pub(crate) fn money(rules: &Ruleset, amount: Money) -> Self {
        Self::count(amount.get()).shown_as(money(rules, amount))
    }

    /// A number, shown with that many `decimals`.
    pub(crate) fn decimal(number: f64, decimals: usize) -> Self {
        Self { shown: format!("{number:.decimals$}"), value: number.to_string(), is_number: true }
    }

    /// A `share` from 0 to 1, shown as a percentage with that many `decimals`.
    pub(crate) fn percent(share: f64, decimals: usize) -> Self {
        Self::decimal(share, decimals).shown_as(percent(share, decimals))
    }

    /// This value, shown to people as `words`.
    #[must_use]
    pub(crate) fn shown_as(self, words: impl Display) -> Self {
        Self { shown: safe::text(&words.to_string()).into(), ..self }
    }

    pub(super) fn csv(&self, guard: Guard) -> String {
        if self.is_number { self.value.clone() } else { guard.applied(&self.value).into() }
    }
}
