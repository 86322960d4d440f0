//! The computers that the terminal game and the server offer to people.

use monopoly_core::Entrant;
use serde::{Deserialize, Serialize};

/// How well a computer plays. The server's database stores these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    /// The DOS game's computer, with a character drawn afresh for each game.
    #[default]
    Easy,
    /// `expert`.
    Hard,
    /// The strongest built-in strategy.
    Hardest,
}

impl Difficulty {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Hard, Self::Hardest];

    /// What people call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Hard => "hard",
            Self::Hardest => "hardest",
        }
    }

    /// A line on how it plays.
    pub fn about(self) -> &'static str {
        match self {
            Self::Easy => {
                "It plays as the DOS game's computers do, with a character drawn at random."
            }
            Self::Hard => "It plays by the exact odds of the board.",
            Self::Hardest => "It is the strongest player that there is here, above all at deals.",
        }
    }

    /// Who plays it.
    #[allow(clippy::missing_panics_doc, reason = "`dos` is always built in")]
    pub fn entrant(self) -> Entrant {
        match self {
            Self::Easy => "dos".parse().expect("a built-in strategy"),
            Self::Hard => Entrant::expert(),
            Self::Hardest => Entrant::strongest(),
        }
    }
}
