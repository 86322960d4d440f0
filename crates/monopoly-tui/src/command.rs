//! Everything that a person can ask for during a game, and the keys that ask.

use std::fmt::Display;

use monopoly_core::{Action, IllegalAction, Offer, PlayerId, Square, View};
use monopoly_session::Message::*;
use monopoly_session::{Move, Prompt};

use crate::Key;
use crate::settings::Row;
use crate::widget::KeyBar;

/// What a key or a dialog asks the game screen to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// Answers the decision at hand.
    Act(Action),
    /// Refuses an offer impolitely.
    RefuseRudely,
    /// Gives several answers at once.
    Plan(Move),
    /// Starts a person's turn in the simple game, where the engine asks nothing before a throw.
    BeginTurn,
    /// Has that person asked in the next gap between turns.
    StepIn(PlayerId),
    Open(DialogKind),
    Hint,
    SwitchSeat(PlayerId),
    ShowNextDeeds,
    SkipAnimation,
    Pause,
    ChangeSpeed(i32),
    ResetStalemate,
    TakeBack,
    /// Ends the game at once.
    Stop,
    Set(Row, String),
    SaveSettings,
    SaveGame(String),
    Review,
    NewGame,
    Quit,
}

/// The dialogs, by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DialogKind {
    Menu,
    DeedList(DeedTask),
    Partners,
    Deal(PlayerId),
    Counter,
    /// The form for a deal or a counter-offer, filled in with these terms.
    Terms(Offer),
    Price,
    Exchange,
    Card,
    Log,
    Help,
    Settings,
    Seats,
    /// Which of several people steps in between turns.
    StepIn,
    Save,
    GiveUp,
    Stalemate,
    Stop,
    NewGame,
    Quit,
}

/// What a player opens the list of his deeds to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeedTask {
    Build,
    Sell,
    Mortgage,
    Lift,
    /// Sell or mortgage, for a debt or a purchase.
    Raise,
}

/// A key that works now. One with no label is listed only in the help.
#[derive(Clone, Debug)]
pub(crate) struct Binding {
    pub(crate) key: Key,
    pub(crate) label: String,
    pub(crate) command: Command,
}

impl Command {
    /// What the key to step in does, if a person plays and the rules let him act between turns.
    pub(crate) fn step_in(view: View<'_>) -> Option<Self> {
        let mut people = view.players_in().iter().filter(|&player| view.is_human(player));
        let first = people.next().filter(|_| view.settings().act_between_turns)?;
        Some(people.next().map_or(Self::StepIn(first), |_| Self::Open(DialogKind::StepIn)))
    }

    pub(crate) fn on(self, key: Key, label: impl Display) -> Binding {
        Binding { key, label: label.to_string(), command: self }
    }

    pub(crate) fn on_letter(self, letter: char, label: impl Display) -> Binding {
        self.on(Key::Char(letter), label)
    }
}

impl Binding {
    /// This binding, which works in any case, but is listed only on that `condition`.
    pub(crate) fn listed_if(self, condition: bool) -> Self {
        Self { label: if condition { self.label } else { String::new() }, ..self }
    }

    /// What the first of `bindings` for `key` asks for.
    pub(crate) fn find(bindings: impl IntoIterator<Item = Self>, key: Key) -> Option<Command> {
        let bound = bindings.into_iter().find(|binding| binding.key == key.lowercase());
        bound.map(|binding| binding.command)
    }

    pub(crate) fn bar(start: KeyBar, bindings: &[Self]) -> KeyBar {
        let labelled = bindings.iter().filter(|binding| !binding.label.is_empty());
        labelled.fold(start, |bar, binding| bar.with(binding.key, &binding.label))
    }
}

impl DeedTask {
    /// The tasks that have a key of their own.
    pub(crate) const WITH_KEYS: [Self; 4] = [Self::Build, Self::Sell, Self::Mortgage, Self::Lift];

    /// Its key, which is the first letter of its name.
    pub(crate) fn binding(self) -> Binding {
        let (letter, label) = match self {
            Self::Build => ('b', KeyBuild),
            Self::Sell => ('s', KeySell),
            Self::Mortgage => ('m', KeyMortgage),
            Self::Lift => ('u', KeyUnmortgage),
            Self::Raise => ('r', KeyRaiseMoney),
        };
        Command::Open(DialogKind::DeedList(self)).on_letter(letter, label)
    }

    /// Whether `prompt` lets it be done to any deed.
    pub(crate) fn is_offered(self, prompt: &Prompt, view: View<'_>) -> bool {
        prompt.squares.keys().any(|&deed| prompt.allows(self.action(view, deed)))
    }

    pub(crate) fn action(self, view: View<'_>, deed: Square) -> Action {
        match self {
            Self::Build => Action::Build(deed),
            Self::Sell => Action::Sell(deed),
            Self::Raise if view.built().contains(deed) => Action::Sell(deed),
            Self::Mortgage | Self::Raise => Action::Mortgage(deed),
            Self::Lift => Action::Lift(deed),
        }
    }

    pub(crate) fn check(self, view: View<'_>, deed: Square) -> Result<(), IllegalAction> {
        view.check(self.action(view, deed))
    }
}
