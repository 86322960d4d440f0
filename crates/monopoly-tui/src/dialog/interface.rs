//! What every dialog does, and what it may look at.

use monopoly_core::{Deeds, Offer, PlayerId};
use monopoly_session::Message;

use crate::Key;
use crate::command::Command;
use crate::panel::hint_rows;
use crate::settings::Preferences;
use crate::shown_game::ShownGame;
use crate::widget::{Field, KeyBar, Notice, Page};

/// A menu or form that takes the keys until it is closed. It changes the game only by commands.
pub(crate) trait Dialog {
    fn press(&mut self, key: Key, context: &Context<'_>) -> Reply;

    fn draw(&self, page: &mut Page<'_>, context: &Context<'_>);

    /// What is being typed in it, if anything.
    fn field(&mut self) -> Option<&mut Field> {
        None
    }

    /// The deal that is being drawn up in it, if any. A hint is then about that deal.
    fn terms(&self) -> Option<Offer> {
        None
    }

    /// Whether it takes the whole screen, and not only the middle of the board.
    fn covers_the_board(&self) -> bool {
        false
    }

    /// The squares to make stand out.
    fn marked(&self, _: &Context<'_>) -> Deeds {
        Deeds::NONE
    }

    /// Whether to close, after its action was accepted and the same decision is still open.
    fn is_done_after_acting(&mut self, _: &Context<'_>) -> bool {
        true
    }
}

/// A dialog's answer to a key.
pub(crate) enum Reply {
    Stay,
    Close,
    Run(Command),
    CloseAndRun(Command),
}

/// What a dialog may look at.
pub(crate) struct Context<'a> {
    pub(crate) shown: &'a ShownGame,
    pub(crate) prefs: &'a Preferences,
    pub(crate) notice: Option<&'a Notice>,
    /// The lines of a hint on the dialog's terms.
    pub(crate) hint: &'a [String],
}

impl<'a> Context<'a> {
    /// With no notice and no hint.
    pub(crate) fn new(shown: &'a ShownGame, prefs: &'a Preferences) -> Self {
        Self { shown, prefs, notice: None, hint: &[] }
    }

    /// Draws the title, the keys, any notice about the last key, and any hint.
    pub(super) fn frame(
        &self,
        page: &mut Page<'_>,
        title: Message,
        aside: &str,
        keys: &[(&str, Message)],
    ) {
        page.frame(title, aside, &KeyBar::of(keys));
        page.notice(self.notice);
        page.rows_below(hint_rows(self.hint, page.columns()));
    }

    pub(super) fn cash_of(&self, player: PlayerId) -> String {
        self.shown.names.words.say(Message::HasCash { amount: self.shown.view().cash(player) })
    }
}
