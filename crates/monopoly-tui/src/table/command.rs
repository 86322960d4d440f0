//! Everything that a person can ask for during a game, and the keys that ask.

use monopoly_core::{Action, PlayerId};

use crate::Key;
use crate::dialog::Panel;
use crate::settings::Row;
use crate::widget::KeyBar;

/// What a key or a dialog asks of the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// Answers the decision at hand.
    Act(Action),
    /// Refuses an offer impolitely.
    Snub,
    /// Sells and mortgages what hurts least, until the debt is paid.
    RaiseAutomatically,
    /// Throws in the simple game, which itself never asks.
    BeginTurn,
    Open(Panel),
    Hint,
    SwitchSeat(PlayerId),
    ShowNextDeeds,
    SkipBeat,
    Pause,
    ChangeSpeed(i32),
    ResetStalemate,
    Set(Row, String),
    SaveSettings,
    SaveGame(String),
    NewGame,
    Quit,
}

/// A key that works now. One with no label is listed only in the help.
#[derive(Clone, Debug)]
pub(crate) struct Binding {
    pub(crate) key: Key,
    pub(crate) label: String,
    pub(crate) command: Command,
}

impl Command {
    pub(crate) fn on(self, key: Key, label: impl Into<String>) -> Binding {
        Binding { key, label: label.into(), command: self }
    }

    pub(crate) fn on_letter(self, letter: char, label: impl Into<String>) -> Binding {
        self.on(Key::Char(letter), label)
    }
}

impl Binding {
    /// What the first of `bindings` for `key` asks for.
    pub(crate) fn find(bindings: impl IntoIterator<Item = Self>, key: Key) -> Option<Command> {
        let bound = bindings.into_iter().find(|binding| binding.key == key.folded());
        bound.map(|binding| binding.command)
    }

    pub(crate) fn bar(start: KeyBar, bindings: &[Self]) -> KeyBar {
        let labelled = bindings.iter().filter(|binding| !binding.label.is_empty());
        labelled.fold(start, |bar, binding| bar.with(binding.key, &binding.label))
    }
}
