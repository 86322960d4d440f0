//! Dodging rent, and noticing it.

use super::Referee;
use crate::state::Stage;
use crate::{Bill, Event, Money, Observer, Party, PlayerId, Question, Reason, View};

impl View<'_> {
    /// How many more times a person in the seat of `player` may try to dodge rent.
    pub fn cheats_left(self, player: PlayerId) -> u32 {
        self.settings().human_cheats.saturating_sub(self.state.players[player].cheats_tried)
    }

    #[inline]
    pub(super) fn may_dodge(self, player: PlayerId, rent: Money) -> bool {
        self.settings().cheating
            && rent > Money::ZERO
            && (!self.is_human(player) || self.cheats_left(player) > 0)
    }

    /// The rent that the player on turn may pay or dodge.
    fn rent_bill(self) -> Bill {
        let debtor = self.on_turn();
        let deed = self.square(debtor);
        let creditor = self.owner(deed).map_or(Party::Bank, Party::Player);
        Bill { debtor, creditor, amount: self.state.turn.due, reason: Reason::Rent(deed) }
    }
}

impl<O: Observer + ?Sized> Referee<'_, O> {
    pub(super) fn ask_for_rent(&mut self, player: PlayerId) {
        self.ask(player, Question::Rent(self.view().rent_bill()));
    }

    pub(super) fn pay_rent(&mut self) {
        let bill = self.view().rent_bill();
        self.state.turn.stage = Stage::AfterThrow;
        self.charge(bill.debtor, bill.creditor, bill.amount, bill.reason);
    }

    /// A person always gets the chance to notice; a computer only if its seat is observant enough.
    pub(super) fn dodge_rent(&mut self, player: PlayerId) {
        let cheat = &mut self.state.players[player];
        cheat.cheats_tried = cheat.cheats_tried.saturating_add(cheat.seat.is_human().into());
        let bill = self.view().rent_bill();
        let seat = bill.creditor.player().map(|owner| self.state.players[owner].seat);
        let is_seen =
            seat.is_some_and(|seat| seat.is_human() || self.state.fate.chance(seat.observance()));
        if self.script.is_dodge_seen(is_seen) {
            self.state.turn.stage = Stage::Notice;
        } else {
            self.settle_cheat(false);
        }
    }

    pub(super) fn ask_owner_to_notice(&mut self) {
        let bill = self.view().rent_bill();
        match bill.creditor.player() {
            Some(owner) => self.ask(owner, Question::Notice(bill)),
            None => self.settle_cheat(false),
        }
    }

    pub(super) fn settle_cheat(&mut self, noticed: bool) {
        let bill = self.view().rent_bill();
        self.state.turn.stage = Stage::AfterThrow;
        self.emit(Event::Cheated { bill, noticed });
        if noticed {
            self.pay_rent();
        }
    }
}
