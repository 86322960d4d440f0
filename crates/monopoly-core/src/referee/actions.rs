//! Which actions answer which questions, and what each sets going.

use super::Referee;
use crate::state::Stage;
use crate::{Action, Decision, IllegalAction, Money, Observer, Question, View};

impl View<'_> {
    /// Whether [`Game::apply`](crate::Game::apply) would accept `action` now.
    ///
    /// # Errors
    /// The [`IllegalAction`] that it would be refused with.
    #[inline]
    pub fn check(self, action: Action) -> Result<(), IllegalAction> {
        self.check_answer(self.state.decision.as_ref().ok_or(IllegalAction::NoDecision)?, &action)
    }

    #[inline(always)]
    fn check_answer(self, decision: &Decision, action: &Action) -> Result<(), IllegalAction> {
        use {Action as A, Question as Q};
        let player = decision.player;
        match (&decision.question, action) {
            (Q::BeforeThrow | Q::InJail, A::Throw | A::ThrowAndRest(_))
            | (Q::LeaveJail, A::PayFine | A::PlayJailCard)
            | (
                Q::Buy(_) | Q::Bid(_) | Q::Offer(_) | Q::LiftReceived(_) | Q::Notice(_),
                A::Decline,
            )
            | (Q::Offer(_), A::Accept)
            | (Q::FineOrChance(_), A::PayFine | A::TakeChance)
            | (Q::Rent(_), A::PayRent | A::DodgeRent)
            | (Q::Notice(_), A::Notice) => Ok(()),
            (Q::BeforeThrow | Q::InJail, &A::Build(street)) => self.check_build(player, street),
            (Q::BeforeThrow | Q::InJail, &A::Lift(deed)) => self.check_lift(player, deed),
            (Q::BeforeThrow | Q::InJail | Q::Buy(_) | Q::Debt(_), &A::Sell(street)) => {
                self.check_sell(player, street)
            }
            (Q::BeforeThrow | Q::InJail | Q::Buy(_) | Q::Debt(_), &A::Mortgage(deed)) => {
                self.check_mortgage(player, deed)
            }
            (Q::Debt(bill), A::Propose(_)) if !bill.allows_deals() => Err(IllegalAction::NotNow),
            (Q::BeforeThrow | Q::InJail | Q::Debt(_), A::Propose(offer)) => {
                self.check_proposal(player, offer)
            }
            (Q::Offer(talks), A::Counter(offer)) => self.check_counter(talks, offer),
            (Q::InJail, A::PayFine) => self.require_cash(player, self.settings().jail_fine),
            (Q::InJail, A::PlayJailCard) => self.require_jail_cards(player, 1),
            (&Q::Buy(deed), A::Buy) => self.require_cash(player, self.board().price(deed)),
            (Q::Bid(lot), &A::Bid(amount)) => self.check_open_bid(player, lot, amount),
            (Q::Bid(_), &A::BidUpTo(top)) => self.check_bid(player, Money::ONE, top),
            (Q::LiftReceived(received), A::Lift(deed)) if received == deed => Ok(()),
            (Q::Debt(bill), A::GoBankrupt) => self.check_bankruptcy(bill),
            _ => Err(IllegalAction::NotNow),
        }
    }

    /// Every legal answer to the decision at hand, without allocating.
    ///
    /// Amounts and terms are not listed: of the bids only the least is here, and offers and
    /// rests are absent. [`View::check`] judges those.
    pub fn legal_actions(self) -> impl Iterator<Item = Action> {
        use Action::*;
        const PLAIN: [Action; 11] = [
            Throw,
            Buy,
            Accept,
            Decline,
            PlayJailCard,
            PayFine,
            TakeChance,
            PayRent,
            DodgeRent,
            Notice,
            GoBankrupt,
        ];
        let deeds = self.decision().map(|decision| self.deeds(decision.player)).unwrap_or_default();
        let on_deeds =
            deeds.iter().flat_map(|deed| [Build, Sell, Mortgage, Lift].map(|act| act(deed)));
        let least_bid = self.auction().map(|lot| Bid(lot.least_bid()));
        let candidates = PLAIN.into_iter().chain(least_bid).chain(on_deeds);
        candidates.filter(move |&action| self.check(action).is_ok())
    }
}

impl<O: Observer + ?Sized> Referee<'_, O> {
    /// Checks `action`, and only then carries it out.
    #[inline]
    pub(crate) fn apply(&mut self, action: &Action) -> Result<(), IllegalAction> {
        let decision = self.state.decision.ok_or(IllegalAction::NoDecision)?;
        self.view().check_answer(&decision, action)?;
        self.state.decision = None;
        self.carry_out(&decision, action);
        Ok(())
    }

    #[inline(always)]
    fn carry_out(&mut self, decision: &Decision, action: &Action) {
        use {Action as A, Question as Q};
        let player = decision.player;
        if let Q::BeforeThrow | Q::InJail = decision.question {
            self.state.turn.free_actions = self.state.turn.free_actions.saturating_add(1);
        }
        match (&decision.question, action) {
            (_, A::Throw) => self.throw_and_rest(decision, Money::ZERO),
            (_, &A::ThrowAndRest(until)) => self.throw_and_rest(decision, until),
            (_, &A::Build(street)) => self.build(player, street),
            (_, &A::Sell(street)) => self.sell_building(player, street),
            (_, &A::Mortgage(deed)) => self.mortgage(player, deed),
            (Q::LiftReceived(_), &A::Lift(deed)) => self.lift_received(player, deed),
            (&Q::LiftReceived(deed), _) => self.state.agenda.received.remove(deed),
            (_, &A::Lift(deed)) => self.lift(player, deed, self.rules.lifting_cost(deed)),
            (_, &A::Propose(offer)) => self.propose(offer),
            (Q::Offer(talks), &A::Counter(offer)) => self.counter(talks, offer),
            (Q::Offer(talks), A::Accept) => self.accept(&talks.offer),
            (Q::Offer(talks), _) => self.refuse(&talks.offer),
            (&Q::Buy(deed), A::Buy) => self.buy(player, deed),
            (&Q::Buy(deed), _) => self.decline(player, deed),
            (Q::Bid(_), _) => self.answer_auction(player, action),
            (&Q::Debt(bill), _) => self.go_bankrupt(bill),
            (Q::InJail | Q::BeforeThrow, A::PayFine) => self.pay_to_leave_jail(player),
            (Q::InJail | Q::BeforeThrow, _) => self.play_jail_card(player),
            (Q::LeaveJail, A::PayFine) => self.charge_jail_fine(player),
            (Q::LeaveJail, _) => self.leave_by_card(player),
            (&Q::FineOrChance(fine), A::PayFine) => self.pay_card_fine(player, fine),
            (Q::FineOrChance(_), _) => self.take_chance(player),
            (&Q::Rent(bill), A::PayRent) => self.pay_rent(bill),
            (Q::Rent(_), _) => self.dodge_rent(player),
            (&Q::Notice(bill), _) => self.settle_cheat(bill, *action == A::Notice),
        }
    }

    #[inline(always)]
    fn throw_and_rest(&mut self, decision: &Decision, until: Money) {
        self.state.players[decision.player].rests_until = until;
        self.state.turn.stage = Stage::Throw;
    }
}
