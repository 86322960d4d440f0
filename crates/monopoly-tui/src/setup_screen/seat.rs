//! A place on the set-up screen: a name, and who plays under it.

use std::path::Path;

use monopoly_cfg::{AiFile, FileError, Player, Source};
use monopoly_core::{Entrant, Personality};
use monopoly_report::safe;

use crate::widget::Field;

const LONGEST_NAME: usize = 16;

/// A seat with no name stays empty.
#[derive(Clone, Debug)]
pub(super) struct Seat {
    pub(super) name: Field,
    pub(super) kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Human,
    /// The DOS game's computer, with a character drawn afresh for each game.
    Easy,
    Hard,
    Hardest,
    /// The character in the AI file of that name.
    File(String, AiFile),
}

/// An AI file to choose, by its file name.
pub(super) type ListedAiFile = (String, Result<AiFile, FileError>);

impl Seat {
    pub(super) fn new(name: &str, kind: Kind) -> Self {
        Self { name: Field::of_text(name, LONGEST_NAME), kind }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.name.text().is_empty()
    }

    pub(super) fn player(&self) -> Option<Player> {
        let built_in = |name: &str| Player::Computer(name.parse().expect("a built-in strategy"));
        let player = match &self.kind {
            _ if self.is_empty() => return None,
            Kind::Human => Player::Human(String::new()),
            Kind::Easy => built_in("dos"),
            Kind::Hard => built_in("expert"),
            Kind::Hardest => Player::Computer(Entrant::strongest()),
            Kind::File(_, file) => Player::Computer(file.entrant()),
        };
        Some(player.named(self.name.text()))
    }
}

impl Kind {
    /// The kind to the right of this one, or to the left.
    pub(super) fn next(&self, rightwards: bool) -> Self {
        match (self, rightwards) {
            (Self::Human, true) | (Self::Hard, false) => Self::Easy,
            (Self::Easy, true) | (Self::Hardest, false) => Self::Hard,
            (Self::Hard, true) | (Self::Human | Self::File(..), false) => Self::Hardest,
            _ => Self::Human,
        }
    }

    pub(super) fn label(&self) -> String {
        match self {
            Self::Human => "Human".into(),
            Self::Easy => "Computer, easy (dos)".into(),
            Self::Hard => "Computer, hard (expert)".into(),
            Self::Hardest => format!("Computer, hardest ({})", Entrant::strongest().name()),
            Self::File(name, _) => format!("Computer, from {name}"),
        }
    }

    /// A line on how such a computer plays.
    pub(super) fn about(&self) -> Option<&'static str> {
        match self {
            Self::Easy => {
                Some("It plays as the DOS game's computers do, with a character drawn at random.")
            }
            Self::Hard => Some("It plays by the exact odds of the board."),
            Self::Hardest => {
                Some("It is the strongest player that there is here, above all at deals.")
            }
            Self::Human | Self::File(..) => None,
        }
    }
}

/// The AI files in `folder`, and then those built in that it has no file of its own for.
pub(super) fn list_ai_files(folder: &Path) -> Vec<ListedAiFile> {
    let read = |path: &Path| Ok(AiFile::read(&Source::read(path)?)?.value);
    let name = |path: &Path| {
        safe::text(&path.file_name().unwrap_or_default().to_string_lossy()).into_owned()
    };
    let mut listed: Vec<ListedAiFile> =
        monopoly_cfg::ai_files(folder).iter().map(|path| (name(path), read(path))).collect();
    for (name, file) in AiFile::shipped() {
        if listed.iter().all(|(own, _)| !own.eq_ignore_ascii_case(name)) {
            listed.push((name.into(), Ok(file)));
        }
    }
    listed
}

/// A character in a few words.
pub(super) fn describe(of: &Personality) -> String {
    let favourite = of.order.first().map(|set| format!("likes {set}"));
    let traits = [
        (of.stupid, "stupid"),
        (of.sell.get() == 0, "never sells"),
        (of.cheat.get() > 0, "cheats"),
        (of.luck.get() > 0, "lucky"),
        (of.luck.get() < 0, "unlucky"),
    ];
    let traits = traits.into_iter().filter(|&(has, _)| has).map(|(_, word)| word.to_owned());
    favourite.into_iter().chain(traits).collect::<Vec<_>>().join(", ")
}
