//! Taking and lifting mortgages, and receiving a mortgaged deed.

use super::Referee;
use crate::{
    Deeds, Event, IllegalAction, Money, Observer, Party, PlayerId, Question, Reason, Square, View,
};

impl View<'_> {
    /// Whether `player` could mortgage `deed`, at a point where he may raise money.
    ///
    /// # Errors
    /// The rule that forbids it, such as [`IllegalAction::SetHasBuildings`].
    #[inline]
    pub fn check_mortgage(self, player: PlayerId, deed: Square) -> Result<(), IllegalAction> {
        self.require_owner(player, deed)?;
        if self.rules.is_simple() {
            return Err(IllegalAction::NotNow);
        }
        if self.mortgaged().contains(deed) {
            return Err(IllegalAction::AlreadyMortgaged);
        }
        self.require_bare_set(deed)
    }

    /// Whether `player` could lift the mortgage on `deed`, were he about to throw.
    ///
    /// # Errors
    /// The rule that forbids it. Cash is checked last.
    #[inline]
    pub fn check_lift(self, player: PlayerId, deed: Square) -> Result<(), IllegalAction> {
        self.require_owner(player, deed)?;
        if !self.mortgaged().contains(deed) {
            return Err(IllegalAction::NotMortgaged);
        }
        self.require_cash(player, self.rules.lifting_cost(deed))
    }

    /// What the bank would lend on those of `deeds` that are not yet mortgaged.
    #[inline]
    pub fn loan_on(self, deeds: Deeds) -> Money {
        (deeds - self.mortgaged()).iter().map(|deed| self.board().mortgage_value(deed)).sum()
    }

    /// What it would cost to lift every mortgage among `deeds`.
    #[inline]
    pub fn cost_of_lifting(self, deeds: Deeds) -> Money {
        (deeds & self.mortgaged()).iter().map(|deed| self.rules.lifting_cost(deed)).sum()
    }

    /// The interest that whoever receives `deeds` must pay at once.
    #[inline]
    pub fn transfer_fee(self, deeds: Deeds) -> Money {
        self.bearing_a_fee(deeds).iter().map(|deed| self.rules.interest(deed)).sum()
    }

    #[inline]
    fn bearing_a_fee(self, deeds: Deeds) -> Deeds {
        if self.settings().fee_on_mortgaged_transfer {
            deeds & self.mortgaged()
        } else {
            Deeds::NONE
        }
    }
}

impl<O: Observer + ?Sized> Referee<'_, O> {
    pub(super) fn mortgage(&mut self, player: PlayerId, deed: Square) {
        self.state.estate.set_mortgaged(self.rules, deed, true);
        self.state.wake(self.rules, player.into());
        self.emit(Event::Mortgaged { player, deed });
        self.pay_from_bank(player, self.rules.board().mortgage_value(deed), Reason::Mortgage(deed));
    }

    pub(super) fn lift(&mut self, player: PlayerId, deed: Square, cost: Money) {
        self.transfer(player.into(), Party::Bank, cost, Reason::Lift(deed));
        self.state.estate.set_mortgaged(self.rules, deed, false);
        self.emit(Event::Lifted { player, deed });
    }

    /// Lifting at once and lifting later both begin with the interest, so that is charged first,
    /// as one bill. Lifting at once then costs only the loan.
    pub(super) fn charge_transfer_fee(&mut self, receiver: PlayerId, deeds: Deeds) {
        let mortgaged = self.view().bearing_a_fee(deeds);
        self.state.agenda.received |= mortgaged;
        self.charge(receiver, Party::Bank, self.view().transfer_fee(deeds), Reason::Interest);
    }

    #[inline(never)]
    pub(super) fn offer_lift(&mut self, deed: Square) {
        let view = self.view();
        match view.owner(deed) {
            Some(owner) if view.cash(owner) >= view.board().mortgage_value(deed) => {
                self.ask(owner, Question::LiftReceived(deed));
            }
            _ => self.state.agenda.received.remove(deed),
        }
    }

    pub(super) fn lift_received(&mut self, player: PlayerId, deed: Square) {
        self.state.agenda.received.remove(deed);
        self.lift(player, deed, self.rules.board().mortgage_value(deed));
    }
}
