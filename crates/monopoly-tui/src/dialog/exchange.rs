//! Answering "will you sell?" by asking for a deed in exchange.

use monopoly_core::{Action, Deeds, Money, Offer, Square};
use ratatui::text::Line;

use super::{Context, Dialog, Reply};
use crate::Key;
use crate::screen::{by_set, chip, consequences};
use crate::session::Session;
use crate::table::Command;
use crate::widget::{Cursor, Notice, Page};

/// Choosing one of the asker's deeds instead of his money.
pub(super) struct Exchange {
    offer: Offer,
    deeds: Vec<Square>,
    cursor: Cursor,
}

impl Exchange {
    pub(super) fn open(offer: Offer, session: &Session) -> Result<Self, Notice> {
        let deeds = by_set(session.view(), session.view().deeds(offer.from));
        if deeds.is_empty() {
            return Err(Notice::refusal(format!("{} has no deeds", session.cast.name(offer.from))));
        }
        Ok(Self { offer, deeds, cursor: Cursor(0) })
    }

    fn swap(&self) -> Offer {
        self.offer.reversed().paying(Money::ZERO).taking(self.deeds[self.cursor.0])
    }
}

impl Dialog for Exchange {
    fn press(&mut self, key: Key, _: &Context<'_>) -> Reply {
        self.cursor.steer(key, self.deeds.len());
        match key {
            Key::Esc => Reply::Close,
            Key::Enter => Reply::Run(Command::Act(Action::Counter(self.swap()))),
            _ => Reply::Stay,
        }
    }

    fn draw(&self, page: &mut Page<'_>, context: &Context<'_>) {
        let (view, cast) = (context.session.view(), &context.session.cast);
        let keys = [("↑↓", "choose"), ("Enter", "ask for it"), ("Esc", "back")];
        context.frame(page, "Exchange", "", &keys);
        let (asker, wanted) = (cast.name(self.offer.from), cast.words.bundle(&self.offer.take));
        page.paragraph(format!("Which of {asker}'s deeds would you take for {wanted}?"));
        let notes = consequences(view, cast, &self.swap());
        notes.into_iter().rev().for_each(|note| page.paragraph_below(note));
        let line = |&deed: &Square| {
            let state = if view.mortgaged().contains(deed) { " (mortgaged)" } else { "" };
            Line::from(vec![
                chip(view, deed),
                format!(" {}{state}", cast.words.square(deed)).into(),
            ])
        };
        page.list(self.deeds.iter().map(line).collect(), Some(self.cursor));
    }

    fn marked(&self, _: &Context<'_>) -> Deeds {
        self.offer.take.deeds | self.deeds[self.cursor.0]
    }
}
