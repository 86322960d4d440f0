//! Asking for confirmation of something that cannot be undone.

use monopoly_core::Action;

use super::interface::{Context, Dialog, Reply};
use crate::Key;
use crate::command::Command;
use crate::widget::Page;

pub(super) struct Confirm {
    title: &'static str,
    warning: &'static str,
    command: Command,
}

impl Confirm {
    pub(super) const GIVE_UP: Self = Self {
        title: "Go bankrupt?",
        warning: "Your creditor takes all that you have, and you are out of the game.",
        command: Command::Act(Action::GoBankrupt),
    };
    pub(super) const STALEMATE: Self = Self {
        title: "Reset the stalemate?",
        warning: "Everyone loses most of their cash, and one deed, which goes back on sale.",
        command: Command::ResetStalemate,
    };
    pub(super) const NEW_GAME: Self = Self {
        title: "Leave this game?",
        warning: "It is saved first, and F4 on the set-up screen resumes it.",
        command: Command::NewGame,
    };
    pub(super) const QUIT: Self = Self { title: "Quit?", command: Command::Quit, ..Self::NEW_GAME };
}

impl Dialog for Confirm {
    fn press(&mut self, key: Key, _: &Context<'_>) -> Reply {
        match key.lowercase() {
            Key::Char('y') => Reply::CloseAndRun(self.command.clone()),
            Key::Char('n') | Key::Esc => Reply::Close,
            _ => Reply::Stay,
        }
    }

    fn draw(&self, page: &mut Page<'_>, context: &Context<'_>) {
        context.frame(page, self.title, "", &[("Y", "yes"), ("N", "no")]);
        page.row("");
        page.paragraph(self.warning);
    }
}
