//! Answering "will you sell?" with a price, or by asking for a deed in exchange.

use monopoly_core::{Action, Deeds, Money, Offer, Square};
use monopoly_session::Message::*;
use ratatui::text::Line;

use super::interface::{Context, Dialog, Reply};
use crate::Key;
use crate::command::Command;
use crate::panel::{by_set, set_mark};
use crate::shown_game::ShownGame;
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
        let (view, names, offer) = (context.shown.view(), &context.shown.names, &self.offer);
        let keys = [
            ("0-9 ↑↓", KeyAmount),
            ("Enter", KeySellAtThisPrice),
            ("H", KeyHint),
            ("Esc", KeyBack),
        ];
        context.frame(page, TitleNameYourPrice, &context.cash_of(offer.to), &keys);
        let printed: Money = offer.take.deeds.iter().map(|deed| view.board().price(deed)).sum();
        let (player, amount, take) = (offer.from, offer.give.cash, offer.take);
        page.row("");
        page.paragraph(names.words.say(OffersCash {
            player,
            amount,
            take,
            cash: view.cash(player),
        }));
        page.paragraph(names.words.say(PrintedPrice { amount: printed }));
        names.words.consequences(offer, view).into_iter().for_each(|note| page.paragraph(note));
        page.row("");
        page.row(vec![format!("{YourPrice} ").into(), self.price.span()]);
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
    pub(super) fn open(offer: Offer, shown: &ShownGame) -> Result<Self, Notice> {
        let deeds = by_set(shown.view(), shown.view().deeds(offer.from));
        if deeds.is_empty() {
            return Err(Notice::refusal(shown.names.words.say(HasNoDeeds { player: offer.from })));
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
        let (view, names) = (context.shown.view(), &context.shown.names);
        let keys = [("↑↓", KeyChoose), ("Enter", KeyAskForIt), ("H", KeyHint), ("Esc", KeyBack)];
        context.frame(page, TitleExchange, "", &keys);
        page.paragraph(
            names.words.say(AskExchange { player: self.offer.from, take: self.offer.take }),
        );
        let notes = names.words.consequences(&self.swap(), view);
        notes.into_iter().rev().for_each(|note| page.paragraph_below(note));
        let line = |&deed: &Square| {
            let state = if view.mortgaged().contains(deed) {
                format!(" ({Mortgaged})")
            } else {
                String::new()
            };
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
