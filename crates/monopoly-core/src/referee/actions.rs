//! Which actions answer which questions, and what each sets going.

use super::Referee;
use crate::state::Stage;
use crate::{Action, Decision, IllegalAction, Money, Observer, PlayerId, Question, View};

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
        match (action, &decision.question) {
            (A::Throw | A::ThrowAndRest(_), Q::BeforeThrow | Q::InJail)
            | (A::PayFine | A::PlayJailCard, Q::LeaveJail)
            | (
                A::Decline,
                Q::Buy(_) | Q::Bid(_) | Q::Offer(_) | Q::LiftReceived(_) | Q::Notice(_),
            )
            | (A::Accept, Q::Offer(_))
            | (A::PayFine | A::TakeChance, Q::FineOrChance(_))
            | (A::PayRent | A::DodgeRent, Q::Rent(_))
            | (A::Notice, Q::Notice(_)) => Ok(()),
            (&A::Build(street), Q::BeforeThrow | Q::InJail) => self.check_build(player, street),
            (&A::Lift(deed), Q::BeforeThrow | Q::InJail) => self.check_lift(player, deed),
            (A::Lift(deed), Q::LiftReceived(received)) if received == deed => Ok(()),
            (&A::Sell(street), Q::BeforeThrow | Q::InJail | Q::Buy(_) | Q::Debt(_)) => {
                self.check_sell(player, street)
            }
            (&A::Mortgage(deed), Q::BeforeThrow | Q::InJail | Q::Buy(_) | Q::Debt(_)) => {
                self.check_mortgage(player, deed)
            }
            (A::Propose(_), Q::Debt(bill)) if !bill.allows_deals() => Err(IllegalAction::NotNow),
            (A::Propose(offer), Q::BeforeThrow | Q::InJail | Q::Debt(_)) => {
                self.check_proposal(player, offer)
            }
            (A::Counter(offer), Q::Offer(talks)) => self.check_counter(talks, offer),
            (A::PayFine, Q::InJail) => self.require_cash(player, self.settings().jail_fine),
            (A::PlayJailCard, Q::InJail) => self.require_jail_cards(player, 1),
            (A::Buy, &Q::Buy(deed)) => self.require_cash(player, self.board().price(deed)),
            (&A::Bid(amount), Q::Bid(lot)) => self.check_open_bid(player, lot, amount),
            (&A::BidUpTo(top), Q::Bid(_)) => self.check_bid(player, Money::ONE, top),
            (A::GoBankrupt, Q::Debt(bill)) => self.check_bankruptcy(bill),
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
    #[inline(always)]
    pub(crate) fn apply(&mut self, action: &Action) -> Result<(), IllegalAction> {
        let Some(decision) = &self.state.decision else { return Err(IllegalAction::NoDecision) };
        self.view().check_answer(decision, action)?;
        let is_before_throw = matches!(decision.question, Question::BeforeThrow | Question::InJail);
        let turn = &mut self.state.turn;
        turn.free_actions = turn.free_actions.saturating_add(is_before_throw.into());
        self.carry_out(action);
        self.state.decision = None;
        Ok(())
    }

    #[inline(always)]
    fn carry_out(&mut self, action: &Action) {
        use {Action as A, Question as Q};
        let Some(Decision { player, ref question }) = self.state.decision else { return };
        match (action, question) {
            (A::Throw, _) => self.throw_and_rest(player, Money::ZERO),
            (&A::ThrowAndRest(until), _) => self.throw_and_rest(player, until),
            (&A::Build(street), _) => self.build(player, street),
            (&A::Sell(street), _) => self.sell_building(player, street),
            (&A::Mortgage(deed), _) => self.mortgage(player, deed),
            (&A::Lift(deed), Q::LiftReceived(_)) => self.lift_received(player, deed),
            (&A::Lift(deed), _) => self.lift(player, deed, self.rules.lifting_cost(deed)),
            (A::Buy, &Q::Buy(deed)) => self.buy(player, deed),
            (&A::Propose(offer), _) => self.propose(offer),
            (&A::Counter(offer), &Q::Offer(talks)) => self.counter(&talks, offer),
            (A::Accept, &Q::Offer(talks)) => self.accept(&talks.offer),
            (A::PayFine, Q::InJail) => self.pay_to_leave_jail(player),
            (A::PayFine, Q::LeaveJail) => self.charge_jail_fine(player),
            (A::PayFine, &Q::FineOrChance(fine)) => self.pay_card_fine(player, fine),
            (A::PayRent, &Q::Rent(bill)) => self.pay_rent(bill),
            // The check has left only one kind of answer to each question.
            (_, Q::BeforeThrow | Q::InJail) => self.play_jail_card(player),
            (_, Q::LeaveJail) => self.leave_by_card(player),
            (_, &Q::Buy(deed)) => self.decline(player, deed),
            (_, Q::Bid(_)) => self.answer_auction(player, action),
            (_, &Q::Debt(bill)) => self.go_bankrupt(bill),
            (_, &Q::Offer(talks)) => self.refuse(&talks.offer),
            (_, &Q::LiftReceived(deed)) => self.state.agenda.received.remove(deed),
            (_, Q::FineOrChance(_)) => self.take_chance(player),
            (_, Q::Rent(_)) => self.dodge_rent(player),
            (_, &Q::Notice(bill)) => self.settle_cheat(bill, *action == A::Notice),
        }
    }

    #[inline(always)]
    fn throw_and_rest(&mut self, player: PlayerId, until: Money) {
        self.state.players[player].rests_until = until;
        self.state.turn.stage = Stage::Throw;
    }
}
