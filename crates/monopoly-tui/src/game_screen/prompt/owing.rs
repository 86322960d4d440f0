//! The questions about money that is owed.

use monopoly_core::{Action, Bill, Money};

use super::{Prompt, PromptWriter, act, on_space_or_enter};
use crate::Key;
use crate::command::{Command, DeedTask, DialogKind};

impl PromptWriter<'_> {
    fn you_owe(&self, bill: &Bill) -> String {
        let (creditor, reason) = (self.words.party(bill.creditor), self.words.reason(bill.reason));
        format!("you owe {creditor} {} {reason}.", self.money(bill.amount))
    }

    pub(super) fn debt(&self, bill: &Bill) -> Prompt {
        let (cash, raisable) = (self.view.cash(self.me), self.view.raisable(self.me));
        let (short, more) = (self.money(bill.amount - cash), self.money(raisable - cash));
        let prompt = self.ask(&self.you_owe(bill));
        let choose = Command::Open(DialogKind::DeedList(DeedTask::Raise));
        let prompt = if self.view.check(Action::GoBankrupt).is_ok() {
            let facts = format!("You are {short} short, and can raise only {more}.");
            let give_up = Command::Open(DialogKind::GiveUp).on_letter('g', "give up");
            prompt.noting([facts]).with([self.deal(), give_up, choose.clone().on(Key::Enter, "")])
        } else {
            let facts = format!("You are {short} short. Selling and mortgaging can raise {more}.");
            prompt.noting([facts]).with([
                choose.clone().on(Key::Enter, "choose what goes"),
                Command::RaiseAutomatically.on_letter('r', "raise it for me"),
                self.deal(),
                act(Action::GoBankrupt, 'g', ""),
            ])
        };
        prompt.with(['m', 's'].map(|letter| choose.clone().on_letter(letter, "")))
    }

    pub(super) fn fine_or_chance(&self, fine: Money) -> Prompt {
        self.ask(&format!("pay {}, or take a Chance?", self.money(fine))).with([
            act(Action::PayFine, 'f', "pay the fine"),
            act(Action::TakeChance, 't', "take a Chance"),
        ])
    }

    pub(super) fn rent(&self, bill: &Bill) -> Prompt {
        let dodge = format!("try to dodge it ({} left)", self.view.cheats_left(self.me));
        self.ask(&self.you_owe(bill))
            .with(on_space_or_enter(&Command::Act(Action::PayRent), "pay"))
            .with([Command::Act(Action::DodgeRent).on(Key::Esc, dodge)])
    }

    pub(super) fn notice(&self, bill: &Bill, seconds: u64) -> Prompt {
        // The owner has to spot the cheat himself, so nothing is bold and no square is marked.
        let line = format!("{} looks out of the window, and hums.", self.names.name(bill.debtor));
        let demand = format!("{} asks for the rent ({seconds})", self.names.name(self.me));
        Prompt::default().noting([line]).with([Command::Act(Action::Notice).on(Key::SPACE, demand)])
    }
}
