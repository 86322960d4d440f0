//! The log and the help: long text to scroll through.

use monopoly_session::Message;

use super::interface::{Context, Dialog, Reply};
use crate::Key;
use crate::help::draw_help;
use crate::panel::news_rows;
use crate::widget::{Page, Pager};

pub(super) struct LogReader {
    pager: Pager,
    log_end: usize,
}

impl LogReader {
    pub(super) fn until(log_end: usize) -> Self {
        Self { pager: Pager::at_end(), log_end }
    }
}

impl Dialog for LogReader {
    fn press(&mut self, key: Key, _: &Context<'_>) -> Reply {
        scroll(&self.pager, key, 'l')
    }

    fn draw(&self, page: &mut Page<'_>, context: &Context<'_>) {
        let entries = context.shown.log.until(self.log_end).iter();
        let rows = entries.flat_map(|entry| news_rows(entry, page.columns())).collect();
        self.pager.draw(page, Message::MenuLog, rows);
    }

    fn covers_the_board(&self) -> bool {
        true
    }
}

#[derive(Default)]
pub(super) struct HelpReader(Pager);

impl Dialog for HelpReader {
    fn press(&mut self, key: Key, _: &Context<'_>) -> Reply {
        scroll(&self.0, key, '?')
    }

    fn draw(&self, page: &mut Page<'_>, _: &Context<'_>) {
        draw_help(page, &self.0);
    }

    fn covers_the_board(&self) -> bool {
        true
    }
}

/// Scrolls `pager`. The key that opened it, `opener`, closes it too.
fn scroll(pager: &Pager, key: Key, opener: char) -> Reply {
    let closers = [Key::Esc, Key::Enter, Key::Char('q'), Key::Char(opener)];
    pager.handle_key(key);
    if closers.contains(&key.lowercase()) { Reply::Close } else { Reply::Stay }
}
