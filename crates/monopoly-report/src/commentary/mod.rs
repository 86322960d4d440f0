//! A game in words: what happened, what can be done, and on what terms.

mod actions;
mod advice;
mod events;
mod facts;
mod payments;
mod review;
mod terms;

pub use events::throw;
pub use facts::Landing;
use monopoly_core::{Money, Party, PlayerId, Ruleset, Square};
pub use terms::effect;

use crate::names::labels;
use crate::{money, safe};

/// Puts one game into words. Everything that it returns is safe to print.
#[derive(Clone, Debug)]
pub struct Commentary {
    rules: Ruleset,
    names: Vec<String>,
}

impl Commentary {
    /// For a game under `rules` between players with these `names`, in seat order. Players who
    /// share a name are told apart by their seats, from 1: `dos #2` and `dos #3`.
    pub fn new(rules: &Ruleset, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let given: Vec<String> =
            names.into_iter().map(|name| safe::text(name.as_ref()).into()).collect();
        Self { rules: rules.clone(), names: labels(given.iter().map(String::as_str)) }
    }

    /// The name of `player`.
    pub fn name(&self, player: PlayerId) -> &str {
        self.names.get(player.index()).map_or("somebody", String::as_str)
    }

    /// A player's name, `the bank` or `the pot`.
    pub fn party(&self, party: Party) -> &str {
        match party {
            Party::Bank => "the bank",
            Party::Pot => "the pot",
            Party::Player(player) => self.name(player),
        }
    }

    /// The name of `square`.
    pub fn square(&self, square: Square) -> String {
        safe::text(self.rules.board().name(square)).into()
    }

    /// `amount` in the game's currency.
    pub fn money(&self, amount: Money) -> String {
        money(&self.rules, amount)
    }
}

/// `a`, `a and b`, or `a, b and c`.
pub(crate) fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

#[cfg(test)]
mod tests;
