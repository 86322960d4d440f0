//! A place on the set-up screen: a name, and who plays under it.

use std::path::Path;

use monopoly_cfg::{AiFile, FileError, Player, Source};
use monopoly_core::Personality;
use monopoly_report::safe;
use monopoly_session::Difficulty;
use monopoly_session::Message::{self, *};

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
    Computer(Difficulty),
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
        let player = match &self.kind {
            _ if self.is_empty() => return None,
            Kind::Human => Player::Human(String::new()),
            Kind::Computer(difficulty) => Player::Computer(difficulty.entrant()),
            Kind::File(_, file) => Player::Computer(file.entrant()),
        };
        Some(player.named(self.name.text()))
    }
}

impl Kind {
    /// The kind to the right of this one, or to the left.
    pub(super) fn next(&self, rightwards: bool) -> Self {
        let mut computers = Difficulty::ALL.map(Self::Computer);
        if !rightwards {
            computers.reverse();
        }
        let next = match self {
            Self::File(..) if rightwards => None,
            Self::Human | Self::File(..) => computers.first(),
            Self::Computer(_) => computers.iter().skip_while(|&kind| kind != self).nth(1),
        };
        next.cloned().unwrap_or(Self::Human)
    }

    pub(super) fn label(&self) -> Message {
        match self {
            Self::Human => SetupHuman,
            Self::Computer(it) => {
                SetupComputer { text: it.title().0.to_string(), name: it.entrant().name().into() }
            }
            Self::File(name, _) => SetupComputerFrom { path: name.clone() },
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
    let favourite = of.order.first().map(|&set| TraitLikes { set }.to_string());
    let traits = [
        (of.stupid, TraitStupid),
        (of.sell.get() == 0, TraitNeverSells),
        (of.cheat.get() > 0, TraitCheats),
        (of.luck.get() > 0, TraitLucky),
        (of.luck.get() < 0, TraitUnlucky),
    ];
    let traits = traits.into_iter().filter(|&(has, _)| has).map(|(_, word)| word.to_string());
    favourite.into_iter().chain(traits).collect::<Vec<_>>().join(", ")
}
