//! Bills that cannot be paid in cash.

use super::Referee;
use crate::state::Debt;
use crate::view_example;
use crate::{Bill, Conveyance, Event, Money, Observer, PlayerId, Question, Reason, View};

impl View<'_> {
    /// The cash that `player` would have after selling every building and mortgaging every deed.
    ///
    #[doc = view_example::opening!()]
    /// assert_eq!(view.raisable(bo), Money::new(80 + 100)); // He can mortgage King's Cross.
    /// ```
    #[inline]
    pub fn raisable(self, player: PlayerId) -> Money {
        self.raisable_from(self.cash(player), self.state.estate.collateral(player))
    }

    /// Whether `player` has `amount`, or can raise it by selling and mortgaging.
    #[inline]
    pub fn can_raise(self, player: PlayerId, amount: Money) -> bool {
        self.raisable(player) >= amount
    }

    /// `cash`, and as much of `collateral` as the bank will pay out.
    #[inline]
    pub(super) fn raisable_from(self, cash: Money, collateral: Money) -> Money {
        if self.rules.is_simple() {
            return cash;
        }
        (cash + collateral).min(Money::BANK_LIMIT).max(cash)
    }
}

impl<O: Observer + ?Sized> Referee<'_, O> {
    #[cold]
    pub(super) fn fall_into_debt(&mut self, bill: Bill) {
        if self.rules.is_simple() {
            return self.go_overdrawn(bill);
        }
        self.state.agenda.debt = Some(Debt { bill, offers_made: 0 });
        self.state.agenda.is_open = true;
        self.emit(Event::InDebt { bill });
    }

    #[inline(always)]
    pub(super) fn pursue_debt(&mut self, bill: Bill) {
        let view = self.view();
        if view.cash(bill.debtor) >= bill.amount {
            self.state.agenda.debt = None;
            self.settle(bill);
        } else if view.deeds(bill.debtor).is_empty() && view.jail_cards(bill.debtor) == 0 {
            self.go_bankrupt(bill);
        } else {
            self.ask(bill.debtor, Question::Debt(bill));
        }
    }

    /// Pays `bill`. A deed won at auction is handed over only now, so it cannot pay for itself.
    #[inline(never)]
    pub(super) fn settle(&mut self, bill: Bill) {
        self.transfer(bill.debtor.into(), bill.creditor, bill.amount, bill.reason);
        if let Reason::Auction(deed) = bill.reason {
            self.convey(deed, Some(bill.debtor), Conveyance::Auction);
        }
    }
}
