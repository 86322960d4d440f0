//! Drawing up a deal: any deeds, cash and jail cards, each way.

use monopoly_core::{Action, Bundle, Deeds, IllegalAction, Offer, PlayerId, Square, View};
use monopoly_session::Message::*;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::interface::{Context, Dialog, Reply};
use crate::command::Command;
use crate::panel::{by_set, set_mark};
use crate::widget::{Cursor, Field, Page, spread};
use crate::{Key, theme};

/// Two columns: what the player gives, and what he gets.
pub(super) struct Deal {
    sides: [Side; 2],
    active: usize,
    is_counter: bool,
}

/// What one player hands over.
struct Side {
    player: PlayerId,
    deeds: Deeds,
    jail_cards: u8,
    cash: Field,
    cursor: Cursor,
}

#[derive(Clone, Copy)]
enum Item {
    Cash,
    JailCards,
    Deed(Square),
}

impl Deal {
    pub(super) fn proposal(me: PlayerId, partner: PlayerId) -> Self {
        Self { is_counter: false, ..Self::counter(&Offer::new(partner, me)) }
    }

    /// Starts from the terms of `offer`.
    pub(super) fn counter(offer: &Offer) -> Self {
        let sides = [Side::new(offer.to, &offer.take), Side::new(offer.from, &offer.give)];
        Self { sides, active: 0, is_counter: true }
    }

    pub(super) fn of_terms(terms: &Offer, is_counter: bool) -> Self {
        Self { is_counter, ..Self::counter(&terms.reversed()) }
    }

    fn offer(&self) -> Offer {
        let [mine, theirs] = &self.sides;
        Offer::new(mine.player, theirs.player)
            .giving(mine.deeds)
            .giving_jail_cards(mine.jail_cards)
            .taking(theirs.deeds)
            .taking_jail_cards(theirs.jail_cards)
            .paying(mine.cash.amount() - theirs.cash.amount())
    }

    fn action(&self) -> Action {
        if self.is_counter { Action::Counter(self.offer()) } else { Action::Propose(self.offer()) }
    }

    /// The terms so far, and what would come of them or why they cannot be offered.
    fn summary(&self, context: &Context<'_>) -> Vec<Line<'static>> {
        let (view, names, offer) = (context.shown.view(), &context.shown.names, self.offer());
        let terms = Line::styled(names.words.say(YouGiveTerms { offer }), theme::STRONG);
        let notes = match view.check(self.action()) {
            Err(IllegalAction::EmptyOffer) => {
                return vec![PickTerms.to_string().into()];
            }
            Err(_) if context.notice.is_some() => Vec::new(),
            Err(refusal) => vec![names.words.say(NotYet { refusal })],
            Ok(()) => names.words.consequences(&offer, view),
        };
        [terms].into_iter().chain(notes.into_iter().map(Line::from)).collect()
    }
}

impl Side {
    fn new(player: PlayerId, bundle: &Bundle) -> Self {
        let Bundle { deeds, cash, jail_cards, .. } = *bundle;
        Self { player, deeds, jail_cards, cash: Field::of_amount(cash), cursor: Cursor(0) }
    }

    fn items(&self, view: View<'_>) -> Vec<Item> {
        let cards = (view.jail_cards(self.player) > 0).then_some(Item::JailCards);
        let deeds = by_set(view, view.deeds(self.player)).into_iter().map(Item::Deed);
        [Item::Cash].into_iter().chain(cards).chain(deeds).collect()
    }

    fn pick(&mut self, view: View<'_>) {
        match self.items(view)[self.cursor.0] {
            Item::Cash => {}
            Item::JailCards if self.jail_cards >= view.jail_cards(self.player) => {
                self.jail_cards = 0;
            }
            Item::JailCards => self.jail_cards += 1,
            Item::Deed(deed) if self.deeds.contains(deed) => self.deeds.remove(deed),
            Item::Deed(deed) => self.deeds.insert(deed),
        }
    }

    fn draw(&self, mut page: Page<'_>, context: &Context<'_>, is_active: bool) {
        let (view, names) = (context.shown.view(), &context.shown.names);
        let has = Span::styled(format!("  ({})", context.cash_of(self.player)), theme::FAINT);
        let gives = names.words.say(SideGives { player: self.player });
        page.row(names.naming(self.player, &gives, Style::new().bold()) + has);
        let room = page.columns().saturating_sub(9);
        let line = |item: Item| match item {
            Item::Cash if is_active => {
                Line::from(vec![format!("{CashLabel} ").into(), self.cash.span()])
            }
            Item::Cash => format!("{CashLabel} {}", self.cash.amount()).into(),
            Item::JailCards => format!("[{}] {JailCardsLabel}", self.jail_cards).into(),
            Item::Deed(deed) => {
                let tick = if self.deeds.contains(deed) {
                    Span::styled("[x] ", theme::GOOD)
                } else {
                    "[ ] ".into()
                };
                let state = if view.mortgaged().contains(deed) { "M" } else { "" };
                let name = format!(" {}", spread(&names.words.square(deed), state, room));
                Line::from(vec![tick, set_mark(view, deed), name.into()])
            }
        };
        page.list(
            self.items(view).into_iter().map(line).collect(),
            is_active.then_some(self.cursor),
        );
    }
}

impl Dialog for Deal {
    fn press(&mut self, key: Key, context: &Context<'_>) -> Reply {
        let (view, side) = (context.shown.view(), &mut self.sides[self.active]);
        match key {
            Key::Esc => return Reply::Close,
            Key::Enter => return Reply::Run(Command::Act(self.action())),
            Key::Left => self.active = 0,
            Key::Right => self.active = 1,
            Key::Tab | Key::BackTab => self.active = 1 - self.active,
            Key::SPACE => side.pick(view),
            _ if side.cursor.handle_key(key, side.items(view).len()) => {}
            _ if side.cash.handle_key(key) => side.cursor = Cursor(0),
            _ => {}
        }
        Reply::Stay
    }

    fn draw(&self, page: &mut Page<'_>, context: &Context<'_>) {
        let keys = [
            ("←→", KeySide),
            ("Space", KeyPick),
            ("0-9", KeyCash),
            ("Enter", KeyOffer),
            ("H", KeyHint),
            ("Esc", KeyBack),
        ];
        context.frame(page, if self.is_counter { TitleCounterOffer } else { TitleDeal }, "", &keys);
        self.summary(context).into_iter().rev().for_each(|line| page.paragraph_below(line));
        page.bottom(1);
        let half = page.columns() / 2;
        for (index, side) in self.sides.iter().enumerate() {
            side.draw(page.left(half), context, index == self.active);
        }
    }

    fn terms(&self) -> Option<Offer> {
        Some(self.offer())
    }

    fn field(&mut self) -> Option<&mut Field> {
        Some(&mut self.sides[self.active].cash)
    }

    fn marked(&self, _: &Context<'_>) -> Deeds {
        self.sides[0].deeds | self.sides[1].deeds
    }
}
