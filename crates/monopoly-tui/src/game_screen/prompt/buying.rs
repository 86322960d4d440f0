//! The questions about a deed that the bank has for sale.

use monopoly_core::{Action, Lot, PlayerId, Square};

use super::{Prompt, PromptWriter, act};
use crate::Key;
use crate::command::{Command, DeedTask, DialogKind};
use crate::game_screen::pending::Pending;
use crate::widget::{Field, KeyBar};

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
        let bid = pending.bid.clone().unwrap_or_else(|| Field::of_amount(lot.least_bid()));
        let standing = match lot.leader {
            Some(leader) => {
                format!("{} leads at {}", self.names.name(leader), self.money(lot.price))
            }
            None => "No bids yet".into(),
        };
        let (name, price) = (self.words.square(lot.deed), self.view.board().price(lot.deed));
        let mut prompt = self.ask(&format!("your bid for {name}: {}", self.currency()));
        prompt.lines[0].push_span(bid.span());
        prompt.typing = KeyBar::of(&[("0-9 ↑↓", "amount")]);
        let facts = format!("{standing}. The price on the board is {}.", self.money(price));
        prompt.noting([facts].into_iter().chain(self.about_the_set(lot.deed))).about(lot.deed).with(
            [
                Command::Act(Action::Bid(bid.amount())).on(Key::Enter, "bid"),
                act(Action::BidUpTo(bid.amount()), 't', "bid up to it"),
                act(Action::Decline, 'n', "drop out"),
            ],
        )
    }

    fn currency(&self) -> String {
        monopoly_report::safe::text(self.view.ruleset().currency()).into()
    }
}
