//! The questions about a deed that the bank has for sale.

use monopoly_core::{Action, Lot, Square};

use super::{Prompt, PromptWriter, act};
use crate::Key;
use crate::command::{Binding, Command, DeedTask, DialogKind};
use crate::game_screen::pending::Pending;
use crate::widget::Field;

impl PromptWriter<'_> {
    pub(super) fn buy(&self, deed: Square) -> Prompt {
        let (price, cash) = (self.view.board().price(deed), self.view.cash(self.me));
        let raise = Command::Open(DialogKind::DeedList(DeedTask::Raise));
        let (yes, shortfall) = match self.view.check(Action::Buy) {
            Ok(()) => (act(Action::Buy, 'y', "buy"), None),
            Err(_) => (
                raise.on_letter('y', "raise the money"),
                Some(format!("You are {} short.", self.money(price - cash))),
            ),
        };
        let no = if self.view.settings().auctions { "auction it" } else { "leave it" };
        self.ask(&format!("buy {} for {}?", self.words.square(deed), self.money(price)))
            .noting(shortfall.into_iter().chain(self.words.about_the_set(self.me, deed, self.view)))
            .with([yes, act(Action::Decline, 'n', no)])
            .about(deed)
    }

    pub(super) fn bid(&self, lot: &Lot, pending: &Pending) -> Prompt {
        let bid = pending.number.clone().unwrap_or_else(|| Field::of_amount(lot.least_bid()));
        let (name, price) = (self.words.square(lot.deed), self.view.board().price(lot.deed));
        let standing = self.words.standing_bid(lot.leader, lot.price);
        let facts = format!("{standing} The price on the board is {}.", self.money(price));
        self.ask(&format!("your bid for {name}: {}", self.currency()))
            .typing(&bid, "amount")
            .noting(
                [facts].into_iter().chain(self.words.about_the_set(self.me, lot.deed, self.view)),
            )
            .about(lot.deed)
            .with(bid_keys(Action::Bid(bid.amount()), Action::BidUpTo(bid.amount())))
    }
}

/// The keys of any auction: for an `open` bid, for a secret `top` one, and to drop out.
pub(super) fn bid_keys(open: Action, top: Action) -> [Binding; 3] {
    [
        Command::Act(open).on(Key::Enter, "bid"),
        act(top, 't', "bid up to it"),
        act(Action::Decline, 'n', "drop out"),
    ]
}
