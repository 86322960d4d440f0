//! The questions about a deed that the bank has for sale.

use monopoly_core::{Action, Lot, PlayerId, Square};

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
            .noting(shortfall.into_iter().chain(self.about_the_set(deed)))
            .with([yes, act(Action::Decline, 'n', no)])
            .about(deed)
    }

    /// Who holds the rest of the set, or in a game without sets what the rent is.
    fn about_the_set(&self, deed: Square) -> Option<String> {
        let board = self.view.board();
        let Some(set) = board.set_of(deed) else {
            return Some(format!(
                "Its rent is {}.",
                self.money(*board.deed(deed)?.rents().first()?)
            ));
        };
        let share = |player: PlayerId| {
            let held = (self.view.deeds(player) & board.deeds_in(set)).len();
            let holder = if player == self.me {
                "you have".into()
            } else {
                format!("{} has", self.names.name(player))
            };
            (held > 0).then(|| format!("{holder} {held}"))
        };
        let shares: Vec<String> = self.view.players_in().iter().filter_map(share).collect();
        let shares = if shares.is_empty() { "none is sold yet".into() } else { shares.join(", ") };
        let streets = if set.is_colour() { " streets" } else { "" };
        Some(format!("Of the {} {set}{streets}, {shares}.", board.deeds_in(set).len()))
    }

    pub(super) fn bid(&self, lot: &Lot, pending: &Pending) -> Prompt {
        let bid = pending.number.clone().unwrap_or_else(|| Field::of_amount(lot.least_bid()));
        let (name, price) = (self.words.square(lot.deed), self.view.board().price(lot.deed));
        let standing = self.standing(lot.leader, lot.price);
        let facts = format!("{standing} The price on the board is {}.", self.money(price));
        self.ask(&format!("your bid for {name}: {}", self.currency()))
            .typing(&bid, "amount")
            .noting([facts].into_iter().chain(self.about_the_set(lot.deed)))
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
