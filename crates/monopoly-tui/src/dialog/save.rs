//! Saving the game under a name.

use monopoly_report::safe;
use ratatui::text::Line;

use super::interface::{Context, Dialog, Reply};
use crate::command::Command;
use crate::session::Session;
use crate::widget::{Field, Page};
use crate::{Key, theme};

const LONGEST_NAME: usize = 40;

pub(super) struct Save {
    name: Field,
}

impl Save {
    pub(super) fn new(session: &Session) -> Self {
        let view = session.view();
        let letters: String =
            view.players().iter().map(|player| session.names.letter(player)).collect();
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
            "Save the game",
            "",
            &[("Type", "a name"), ("Enter", "save"), ("Esc", "back")],
        );
        page.row("");
        page.row(vec!["Name: ".into(), self.name.span()]);
        page.row("");
        let folder = format!("In {}", context.prefs.saves.path().display());
        page.paragraph(Line::styled(safe::text(&folder), theme::FAINT));
    }
}
