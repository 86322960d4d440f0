//! A person or a strategy, in a seat.

use monopoly_core::Entrant;

/// Whoever takes a seat.
#[derive(Clone, Debug)]
pub enum Player {
    /// A person with this name.
    Human(String),
    /// A strategy.
    Computer(Entrant),
}

impl Player {
    /// The name to show.
    pub fn name(&self) -> &str {
        match self {
            Self::Human(name) => name,
            Self::Computer(entrant) => entrant.name(),
        }
    }

    /// This player under another name.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        match self {
            Self::Human(_) => Self::Human(name.into()),
            Self::Computer(entrant) => Self::Computer(entrant.named(name)),
        }
    }

    /// His strategy, unless he is a person.
    pub fn entrant(&self) -> Option<&Entrant> {
        match self {
            Self::Human(_) => None,
            Self::Computer(entrant) => Some(entrant),
        }
    }
}
