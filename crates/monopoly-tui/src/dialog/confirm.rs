//! Asking for confirmation of something that cannot be undone.

use monopoly_core::Action;
use monopoly_session::Message::{self, *};

use super::interface::{Context, Dialog, Reply};
use crate::Key;
use crate::command::Command;
use crate::widget::Page;

pub(super) struct Confirm {
    title: Message,
    warning: Message,
    command: Command,
}

impl Confirm {
    pub(super) const GIVE_UP: Self = Self {
        title: TitleGoBankrupt,
        warning: WarnBankrupt,
        command: Command::Act(Action::GoBankrupt),
    };
    pub(super) const STALEMATE: Self = Self {
        title: TitleResetTheStalemate,
        warning: WarnStalemate,
        command: Command::ResetStalemate,
    };
    pub(super) const STOP: Self =
        Self { title: TitleStop, warning: WarnStop, command: Command::Stop };
    pub(super) const NEW_GAME: Self =
        Self { title: TitleLeaveThisGame, warning: WarnSaved, command: Command::NewGame };
    pub(super) const QUIT: Self =
        Self { title: TitleQuit, warning: WarnSaved, command: Command::Quit };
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
        context.frame(page, self.title.clone(), "", &[("Y", KeyYes), ("N", KeyNo)]);
        page.row("");
        page.paragraph(self.warning.to_string());
    }
}
