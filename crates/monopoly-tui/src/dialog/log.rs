//! The log, to scroll through.

use super::{Context, Dialog, Reply};
use crate::Key;
use crate::screen::news_rows;
use crate::widget::{Page, Pager};

pub(super) struct Log {
    pager: Pager,
    told: usize,
}

impl Log {
    pub(super) fn until(told: usize) -> Self {
        Self { pager: Pager::at_end(), told }
    }
}

impl Dialog for Log {
    fn press(&mut self, key: Key, _: &Context<'_>) -> Reply {
        Reply::of_reader(&self.pager, key, 'l')
    }

    fn draw(&self, page: &mut Page<'_>, context: &Context<'_>) {
        let entries = context.session.log.until(self.told).iter();
        let rows = entries.flat_map(|entry| news_rows(entry, page.columns())).collect();
        self.pager.draw(page, "Log", rows);
    }

    fn covers_the_board(&self) -> bool {
        true
    }
}
