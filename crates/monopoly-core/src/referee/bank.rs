//! Moving money. Every coin goes through `transfer`, so the events account for all of it.

use super::Referee;
use crate::{Bill, Event, IllegalAction, Money, Observer, Party, PlayerId, Reason, View};

impl View<'_> {
    #[inline]
    pub(super) fn require_cash(self, player: PlayerId, amount: Money) -> Result<(), IllegalAction> {
        let cash = self.cash(player);
        if cash >= amount { Ok(()) } else { Err(IllegalAction::ShortOfCash(amount - cash)) }
    }
}

impl<O: Observer + ?Sized> Referee<'_, O> {
    #[inline(always)]
    pub(super) fn transfer(&mut self, payer: Party, payee: Party, amount: Money, reason: Reason) {
        self.adjust(payer, -amount);
        self.adjust(payee, amount);
        if amount > Money::ZERO {
            self.emit(Event::Paid { payer, payee, amount, reason });
        }
    }

    #[inline(always)]
    fn adjust(&mut self, party: Party, change: Money) {
        match party {
            Party::Bank => {}
            Party::Pot => self.state.pot += change,
            Party::Player(player) => self.state.players[player].cash += change,
        }
    }

    /// Pays `player` as much of `amount` as keeps him within the bank's limit.
    #[inline(always)]
    pub(super) fn pay_from_bank(&mut self, player: PlayerId, mut amount: Money, reason: Reason) {
        let cash = self.state.players[player].cash;
        if cash + amount > Money::BANK_LIMIT {
            std::hint::cold_path();
            amount = (Money::BANK_LIMIT - cash).max(Money::ZERO);
        }
        self.transfer(Party::Bank, player.into(), amount, reason);
    }

    /// Takes `amount` from `debtor` at once if he has the cash, and otherwise starts a debt.
    #[inline(always)]
    pub(super) fn charge(
        &mut self,
        debtor: PlayerId,
        creditor: Party,
        amount: Money,
        reason: Reason,
    ) {
        if self.state.players[debtor].cash >= amount {
            self.transfer(debtor.into(), creditor, amount, reason);
        } else {
            self.fall_into_debt(Bill { debtor, creditor, amount, reason });
        }
    }

    /// Charges a tax, a fine or a card's bill, which go to the pot where there is one.
    #[inline]
    pub(super) fn charge_penalty(&mut self, debtor: PlayerId, amount: Money, reason: Reason) {
        let creditor = if self.rules.settings().free_parking { Party::Pot } else { Party::Bank };
        self.charge(debtor, creditor, amount, reason);
    }
}
