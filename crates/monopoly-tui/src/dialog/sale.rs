//! Answering "will you sell?" with a price, or by asking for a deed in exchange.

use monopoly_core::{Action, Deeds, Money, Offer, Square};
use ratatui::text::Line;

use super::interface::{Context, Dialog, Reply};
use crate::Key;
use crate::command::Command;
use crate::panel::{by_set, set_mark};
use crate::session::Session;
use crate::widget::{Cursor, Field, Notice, Page};

/// Naming a price.
pub(super) struct Price {
    offer: Offer,
    price: Field,
}

impl Price {
    pub(super) fn new(offer: Offer) -> Self {
        Self { offer, price: Field::of_amount(offer.give.cash) }
    }

    fn sale(&self) -> Offer {
        self.offer.reversed().asking(self.price.amount())
    }
}

impl Dialog for Price {
    fn press(&mut self, key: Key, _: &Context<'_>) -> Reply {
        self.price.handle_key(key);
        let price = self.price.amount();
        match key {
            Key::Esc => Reply::Close,
            Key::Enter if price == self.offer.give.cash => Reply::Run(Command::Act(Action::Accept)),
            Key::Enter => Reply::Run(Command::Act(Action::Counter(self.sale()))),
            _ => Reply::Stay,
        }
    }

    fn draw(&self, page: &mut Page<'_>, context: &Context<'_>) {
        let (view, names, offer) = (context.session.view(), &context.session.names, &self.offer);
        let keys =
            [("0-9 ↑↓", "amount"), ("Enter", "sell at this price"), ("H", "hint"), ("Esc", "back")];
        context.frame(page, "Name your price", &context.cash_of(offer.to), &keys);
        let printed: Money = offer.take.deeds.iter().map(|deed| view.board().price(deed)).sum();
        let [offered, cash, printed] =
            [offer.give.cash, view.cash(offer.from), printed].map(|sum| names.words.money(sum));
        let (buyer, wanted) = (names.name(offer.from), names.words.bundle(&offer.take));
        page.row("");
        page.paragraph(format!("{buyer} offers {offered} for {wanted}, and has {cash} in cash."));
        page.paragraph(format!("The price on the board is {printed}."));
        names.words.consequences(offer, view).into_iter().for_each(|note| page.paragraph(note));
        page.row("");
        page.row(vec!["Your price: ".into(), self.price.span()]);
    }

    fn terms(&self) -> Option<Offer> {
        Some(self.sale())
    }

    fn field(&mut self) -> Option<&mut Field> {
        Some(&mut self.price)
    }

    fn marked(&self, _: &Context<'_>) -> Deeds {
        self.offer.take.deeds
    }
}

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
            return Err(Notice::refusal(format!(
                "{} has no deeds",
                session.names.name(offer.from)
            )));
        }
        Ok(Self { offer, deeds, cursor: Cursor(0) })
    }

    fn swap(&self) -> Offer {
        self.offer.reversed().paying(Money::ZERO).taking(self.deeds[self.cursor.0])
    }
}

impl Dialog for Exchange {
    fn press(&mut self, key: Key, _: &Context<'_>) -> Reply {
        self.cursor.handle_key(key, self.deeds.len());
        match key {
            Key::Esc => Reply::Close,
            Key::Enter => Reply::Run(Command::Act(Action::Counter(self.swap()))),
            _ => Reply::Stay,
        }
    }

    fn draw(&self, page: &mut Page<'_>, context: &Context<'_>) {
        let (view, names) = (context.session.view(), &context.session.names);
        let keys = [("↑↓", "choose"), ("Enter", "ask for it"), ("H", "hint"), ("Esc", "back")];
        context.frame(page, "Exchange", "", &keys);
        let (asker, wanted) = (names.name(self.offer.from), names.words.bundle(&self.offer.take));
        page.paragraph(format!("Which of {asker}'s deeds would you take for {wanted}?"));
        let notes = names.words.consequences(&self.swap(), view);
        notes.into_iter().rev().for_each(|note| page.paragraph_below(note));
        let line = |&deed: &Square| {
            let state = if view.mortgaged().contains(deed) { " (mortgaged)" } else { "" };
            Line::from(vec![
                set_mark(view, deed),
                format!(" {}{state}", names.words.square(deed)).into(),
            ])
        };
        page.list(self.deeds.iter().map(line).collect(), Some(self.cursor));
    }

    fn terms(&self) -> Option<Offer> {
        Some(self.swap())
    }

    fn marked(&self, _: &Context<'_>) -> Deeds {
        self.offer.take.deeds | self.deeds[self.cursor.0]
    }
}
