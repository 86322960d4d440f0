//! The computers that the terminal game and the server offer to people.

use monopoly_core::Entrant;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::words::Message;

/// How well a computer plays. The server's database stores these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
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

    /// What people call it, and a line on how it plays.
    pub fn title(self) -> (Message, Message) {
        match self {
            Self::Easy => (Message::Easy, Message::AboutEasy),
            Self::Hard => (Message::Hard, Message::AboutHard),
            Self::Hardest => (Message::Hardest, Message::AboutHardest),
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
