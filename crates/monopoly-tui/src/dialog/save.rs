//! Saving the game under a name.

use monopoly_session::Message::*;
use ratatui::text::Line;

use super::interface::{Context, Dialog, Reply};
use crate::command::Command;
use crate::shown_game::ShownGame;
use crate::widget::{Field, Page};
use crate::{Key, theme};

const LONGEST_NAME: usize = 40;

pub(super) struct Save {
    name: Field,
}

impl Save {
    pub(super) fn new(shown: &ShownGame) -> Self {
        let view = shown.view();
        let letters: String =
            view.players().iter().map(|player| shown.names.letter(player)).collect();
        Self { name: Field::of_text(format!("{letters}-round-{}", view.round()), LONGEST_NAME) }
    }
}

impl Dialog for Save {
    fn press(&mut self, key: Key, _: &Context<'_>) -> Reply {
        self.name.handle_key(key);
        match key {
            Key::Esc => Reply::Close,
            Key::Enter => Reply::Run(Command::SaveGame(self.name.text().to_owned())),
            _ => Reply::Stay,
        }
    }

    fn field(&mut self) -> Option<&mut Field> {
        Some(&mut self.name)
    }

    fn draw(&self, page: &mut Page<'_>, context: &Context<'_>) {
        context.frame(
            page,
            MenuSave,
            "",
            &[("Type", KeyAName), ("Enter", KeySave), ("Esc", KeyBack)],
        );
        page.row("");
        page.row(vec![format!("{NameLabel} ").into(), self.name.span()]);
        page.row("");
        let folder = InFolder { path: context.prefs.saves.path().display().to_string() };
        page.paragraph(Line::styled(folder, theme::FAINT));
    }
}
