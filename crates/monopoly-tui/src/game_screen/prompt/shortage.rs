//! The questions that a shortage of houses or hotels brings.

use monopoly_core::{Action, Building, BuildingLot, Shortage, Square};
use monopoly_report::counted;
use ratatui::text::Line;

use super::buying::bid_keys;
use super::{Prompt, PromptWriter, act};
use crate::Key;
use crate::command::Command;
use crate::game_screen::pending::Pending;
use crate::panel::set_mark;
use crate::widget::{Field, fit};

const NAME_COLUMNS: usize = 21;

impl PromptWriter<'_> {
    pub(super) fn want(&self, shortage: &Shortage, pending: &Pending) -> Prompt {
        let Shortage { building, in_bank, asker, most, .. } = *shortage;
        let count = pending.number.clone().unwrap_or_else(|| Field::of_count(1, most));
        let stock = counted(in_bank, &building.to_string());
        let (rival, no) = match asker == self.me {
            true => ("Others may want some too".into(), ""),
            false => (format!("{} has asked for one", self.names.name(asker)), "none"),
        };
        let wish = match u32::try_from(count.number()).unwrap_or(u32::MAX) {
            0 => Action::Decline,
            count => Action::Want(count),
        };
        self.ask(&format!("how many {building}s do you want now? "))
            .typing(&count, "number")
            .noting([format!(
                "The bank has only {stock}, and you could place {most}. {rival}. \
                 If more are wanted than it has, one is auctioned."
            )])
            .with([
                Command::Act(wish).on(Key::Enter, "ask for them"),
                act(Action::Decline, 'n', no),
            ])
    }

    pub(super) fn bid_to_build(&self, lot: &BuildingLot, pending: &Pending) -> Prompt {
        let street = pending.chosen().unwrap_or(lot.street);
        let least = self.view.least_bid_to_build(lot, street);
        let bid = pending.number.clone().unwrap_or_else(|| Field::of_amount(least));
        let (name, cost) = (self.words.square(street), self.view.board().house_cost(street));
        let [now, next] = self.rents_before_and_after(street);
        let standing = self.words.standing_bid(lot.leader, lot.price);
        let mut prompt = self
            .ask(&format!("your bid for a {} on {name}: {}", lot.building, self.currency()))
            .typing(&bid, "amount")
            .noting([
                format!("{standing} The bid replaces its cost of {}.", self.money(cost)),
                format!("The rent would go from {now} to {next}."),
            ])
            .about(street)
            .with(bid_keys(
                Action::BidToBuild { street, price: bid.amount() },
                Action::BidToBuildUpTo { street, top: bid.amount() },
            ));
        if pending.squares.len() > 1 {
            prompt.typing = prompt.typing.with(Key::Tab, "street");
        }
        prompt
    }

    pub(super) fn place(&self, building: Building, pending: &Pending) -> Prompt {
        let row = |street: Square| {
            let name = fit(&self.words.square(street), NAME_COLUMNS);
            let cost = self.money(self.view.board().house_cost(street));
            let [now, next] = self.rents_before_and_after(street);
            let facts = format!(" {name} {cost}, rent {now} → {next}");
            Line::from(vec![set_mark(self.view, street), facts.into()])
        };
        let build = pending.chosen().map_or(Action::Decline, Action::Build);
        self.ask(&format!("where does your next {building} go?")).choosing(pending, row).with([
            Command::Act(build).on(Key::Enter, "build"),
            act(Action::Decline, 'n', "no more"),
        ])
    }

    fn rents_before_and_after(&self, street: Square) -> [String; 2] {
        let now = self.view.rent_tier(street);
        let next = self.view.tier_after_building(street).unwrap_or(now);
        [now, next].map(|tier| self.money(self.view.board().rent(street, tier, 0)))
    }
}
