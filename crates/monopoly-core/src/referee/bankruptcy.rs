//! Going out of the game.

use super::Referee;
use crate::state::Stage;
use crate::{
    Bill, Conveyance, Event, IllegalAction, Money, Observer, Party, PlayerId, Reason, View,
};

impl View<'_> {
    pub(super) fn check_bankruptcy(self, bill: &Bill) -> Result<(), IllegalAction> {
        if self.can_raise(bill.debtor, bill.amount) {
            Err(IllegalAction::CanStillPay)
        } else {
            Ok(())
        }
    }
}

impl<O: Observer + ?Sized> Referee<'_, O> {
    pub(super) fn give_up(&mut self) {
        if let Some(bill) = self.view().debt() {
            self.go_bankrupt(bill);
        }
    }

    /// The creditor receives the debtor's cash and all that he holds, not the bill's face value.
    #[inline(never)]
    pub(super) fn go_bankrupt(&mut self, bill: Bill) {
        let Bill { debtor, creditor, .. } = bill;
        self.state.agenda.debt = None;
        let deeds = self.view().deeds(debtor);
        self.sell_all_buildings(debtor, deeds);
        if self.rules.settings().mortgage_before_bankruptcy {
            for deed in deeds - self.view().mortgaged() {
                self.mortgage(debtor, deed);
            }
        }
        let paid = self.view().cash(debtor);
        self.transfer(debtor.into(), creditor, paid, Reason::Bankruptcy);
        self.put_out(bill, paid, creditor.player());

        if self.state.outcome.is_some() {
            return;
        }
        match creditor.player() {
            Some(heir) => self.charge_transfer_fee(heir, deeds),
            None if self.rules.settings().auction_on_bankruptcy => self.put_up_for_auction(deeds),
            None => {}
        }
    }

    /// The simple game's way out: the rent is paid in full, and the deeds are for sale again.
    pub(super) fn go_overdrawn(&mut self, bill: Bill) {
        self.transfer(bill.debtor.into(), bill.creditor, bill.amount, bill.reason);
        let overdraft = -self.view().cash(bill.debtor);
        self.transfer(Party::Bank, bill.debtor.into(), overdraft, Reason::WriteOff);
        self.put_out(bill, bill.amount, None);
    }

    /// Takes the debtor out of the game, and passes what he holds to `heir` or to the bank.
    fn put_out(&mut self, bill: Bill, paid: Money, heir: Option<PlayerId>) {
        let player = bill.debtor;
        for deed in self.view().deeds(player) {
            self.convey(deed, heir, Conveyance::Bankruptcy);
        }
        self.hand_over_jail_cards(player, heir, self.view().jail_cards(player));
        self.state.still_in.remove(player);
        self.state.players[player].is_in_jail = false;
        self.state.players[player].jail_misses = 0;
        self.state.link_turns();
        self.wake_everyone();
        if player == self.state.turn.player {
            (self.state.turn.stage, self.state.turn.throws_again) = (Stage::AfterThrow, false);
        }
        self.emit(Event::Bankrupt { bill, paid });
        if let Some(ending) = self.view().ending_by_bankruptcy() {
            self.end_game(ending);
        }
    }
}
