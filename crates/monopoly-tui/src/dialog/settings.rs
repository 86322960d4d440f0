//! The settings form, during a game.

use super::interface::{Context, Dialog, Reply};
use crate::Key;
use crate::command::Command;
use crate::settings::{Answer, Form};
use crate::widget::{Field, Page};

impl Dialog for Form {
    fn press(&mut self, key: Key, context: &Context<'_>) -> Reply {
        match Form::press(self, key, context.shown.view().ruleset(), context.prefs) {
            Answer::Nothing => Reply::Stay,
            Answer::Set(row, value) => Reply::Run(Command::Set(row, value)),
            Answer::Save => Reply::Run(Command::SaveSettings),
            Answer::Close => Reply::Close,
        }
    }

    fn draw(&self, page: &mut Page<'_>, context: &Context<'_>) {
        Form::draw(self, page, &context.shown.game_rules(), context.prefs, context.notice);
    }

    fn field(&mut self) -> Option<&mut Field> {
        Form::field(self)
    }

    fn covers_the_board(&self) -> bool {
        true
    }
}
