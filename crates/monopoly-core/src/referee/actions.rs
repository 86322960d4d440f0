//! Which actions answer which questions, and what each sets going.

use super::{Referee, Scope, Stop};
use crate::state::{Bid, Stage};
use crate::view_example;
use crate::{Action, Decision, IllegalAction, Money, Observer, PlayerId, Players, Question, View};

impl View<'_> {
    /// Whether [`Game::apply`](crate::Game::apply) would accept `action` now.
    ///
    #[doc = view_example::opening!()]
    /// assert_eq!(view.check(Action::Build(park_lane)), Ok(()));
    /// assert_eq!(view.check(Action::Buy), Err(IllegalAction::NotNow));
    /// ```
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
                Q::Buy(_)
                | Q::Bid(_)
                | Q::Offer(_)
                | Q::LiftReceived(_)
                | Q::Notice(_)
                | Q::BetweenTurns
                | Q::Bus(_)
                | Q::Triple(_)
                | Q::WantBuildings(_)
                | Q::BidToBuild(_)
                | Q::PlaceBuilding(_),
            )
            | (A::PassAndRest(_), Q::BetweenTurns)
            | (A::Accept, Q::Offer(_))
            | (A::PayFine | A::TakeChance, Q::FineOrChance(_))
            | (A::PayRent | A::DodgeRent, Q::Rent(_))
            | (A::Notice, Q::Notice(_)) => Ok(()),
            (&A::Build(street), Q::BeforeThrow | Q::InJail | Q::BetweenTurns) => {
                self.check_build(player, street)
            }
            (&A::Lift(deed), Q::BeforeThrow | Q::InJail | Q::BetweenTurns) => {
                self.check_lift(player, deed)
            }
            (A::Lift(deed), Q::LiftReceived(received)) if received == deed => Ok(()),
            (
                &A::Sell(street),
                Q::BeforeThrow | Q::InJail | Q::BetweenTurns | Q::Buy(_) | Q::Debt(_),
            ) => self.check_sell(player, street),
            (
                &A::Mortgage(deed),
                Q::BeforeThrow | Q::InJail | Q::BetweenTurns | Q::Buy(_) | Q::Debt(_),
            ) => self.check_mortgage(player, deed),
            (A::Propose(_), Q::Debt(bill)) if !bill.allows_deals() => Err(IllegalAction::NotNow),
            (A::Propose(offer), Q::BeforeThrow | Q::InJail | Q::BetweenTurns | Q::Debt(_)) => {
                self.check_proposal(player, offer)
            }
            (A::Counter(offer), Q::Offer(talks)) => self.check_counter(talks, offer),
            (A::PayFine, Q::InJail) => self.require_cash(player, self.settings().jail_fine),
            (A::PlayJailCard, Q::InJail) => self.require_jail_cards(player, 1),
            (A::Buy, &Q::Buy(deed)) => self.require_cash(player, self.board().price(deed)),
            (&A::Bid(amount), Q::Bid(lot)) => {
                self.check_may_bid_openly(player)?;
                self.check_bid(player, lot.least_bid(), amount)
            }
            (&A::BidUpTo(top), Q::Bid(_)) => self.check_bid(player, Money::ONE, top),
            (A::GoBankrupt, Q::Debt(bill)) => self.check_bankruptcy(bill),
            (&A::Advance(square), Q::Bus(_) | Q::Triple(_)) => self.check_advance(square),
            (&A::Want(count), Q::WantBuildings(shortage)) => self.check_want(shortage, count),
            (&A::BidToBuild { street, price }, Q::BidToBuild(lot)) => {
                self.check_bid_to_build(player, lot, street, Bid::Open(price))
            }
            (&A::BidToBuildUpTo { street, top }, Q::BidToBuild(lot)) => {
                self.check_bid_to_build(player, lot, street, Bid::UpTo(top))
            }
            (&A::Build(street), &Q::PlaceBuilding(building)) => {
                self.check_place(player, building, street)
            }
            _ => Err(IllegalAction::NotNow),
        }
    }

    /// Every legal answer to the decision at hand, without allocating.
    ///
    /// Amounts and terms are not listed: of the bids only the least is here, and offers and
    /// rests are absent. [`View::check`] judges those.
    ///
    #[doc = view_example::opening!()]
    /// let legal: Vec<_> = view.legal_actions().collect();
    /// assert_eq!(legal, [Action::Throw, Action::Build(park_lane), Action::Sell(mayfair)]);
    /// ```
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
        let least_bids_to_build = self.building_auction().into_iter().flat_map(move |lot| {
            let bid =
                move |street| BidToBuild { street, price: self.least_bid_to_build(&lot, street) };
            deeds.iter().map(bid)
        });
        let most_wanted = match self.decision().map(|decision| decision.question) {
            Some(Question::WantBuildings(shortage)) => shortage.most,
            _ => 0,
        };
        let candidates = (PLAIN.into_iter().chain(least_bid).chain(on_deeds))
            .chain(self.move_choices().iter().map(Advance))
            .chain((1..=most_wanted).map(Want))
            .chain(least_bids_to_build);
        candidates.filter(move |&action| self.check(action).is_ok())
    }
}

impl<O: Observer + ?Sized> Referee<'_, O> {
    /// Plays on, and has `choose` answer each decision, until play stops or one of `asked` must
    /// choose. Gives back an action that was refused.
    #[inline(always)]
    pub(crate) fn play_with(
        &mut self,
        scope: Scope,
        stop: Stop,
        asked: Players,
        mut choose: impl FnMut(&mut O, View<'_>, &Decision) -> Action,
    ) -> Result<(), Action> {
        loop {
            self.play_on(scope, stop);
            let view = View { rules: self.rules, state: self.state };
            let Some(decision) = &view.state.decision else { return Ok(()) };
            if asked.contains(decision.player) {
                return Ok(());
            }
            let action = &choose(self.observer, view, decision);
            // Each frequent action gets its own copy of `apply`, in which the compiler knows the
            // action and so drops both `match`es on it. A debug build is spared compiling them.
            let is_legal = match action {
                _ if cfg!(debug_assertions) => self.apply_out_of_line(action),
                Action::ThrowAndRest(_) => self.apply(action).is_ok(),
                Action::PassAndRest(_) if scope.gaps => self.apply(action).is_ok(),
                Action::Build(_) => self.apply(action).is_ok(),
                Action::Sell(_) => self.apply(action).is_ok(),
                Action::Mortgage(_) => self.apply(action).is_ok(),
                Action::Lift(_) => self.apply(action).is_ok(),
                Action::Buy => self.apply(action).is_ok(),
                Action::BidUpTo(_) => self.apply(action).is_ok(),
                Action::Decline => self.apply(action).is_ok(),
                _ => self.apply_out_of_line(action),
            };
            if !is_legal {
                return Err(*action);
            }
        }
    }

    #[inline(never)]
    fn apply_out_of_line(&mut self, action: &Action) -> bool {
        self.apply(action).is_ok()
    }

    /// Checks `action`, and only then carries it out.
    #[inline(always)]
    pub(crate) fn apply(&mut self, action: &Action) -> Result<(), IllegalAction> {
        let Some(decision) = &self.state.decision else { return Err(IllegalAction::NoDecision) };
        self.view().check_answer(decision, action)?;
        if let Question::BeforeThrow | Question::InJail | Question::BetweenTurns = decision.question
        {
            self.state.turn.activity.count_free_action();
        }
        self.observer.observe_action(
            decision,
            action,
            View { rules: self.rules, state: self.state },
        );
        self.carry_out(action);
        self.state.decision = None;
        Ok(())
    }

    /// Every action is named here, so a new one does not compile until it is given an effect.
    #[inline(always)]
    #[deny(clippy::wildcard_enum_match_arm)]
    fn carry_out(&mut self, action: &Action) {
        let Some(Decision { player, ref question }) = self.state.decision else { return };
        let stage = self.state.turn.stage;
        match *action {
            Action::Throw => self.throw_and_rest(player, Money::ZERO),
            Action::ThrowAndRest(until) => self.throw_and_rest(player, until),
            Action::Build(street) if !self.rules.settings().auction_scarce_buildings => {
                self.build(player, street);
            }
            Action::Build(street) if matches!(question, Question::PlaceBuilding(_)) => {
                self.place_wanted(player, Some(street));
            }
            Action::Build(street) => self.ask_for_building(player, street),
            Action::Sell(street) => self.sell_building(player, street),
            Action::Mortgage(deed) => self.mortgage(player, deed),
            Action::Lift(deed) if matches!(question, Question::LiftReceived(_)) => {
                self.lift_received(player, deed);
            }
            Action::Lift(deed) => self.lift(player, deed, self.rules.lifting_cost(deed)),
            Action::Buy => self.buy(player),
            Action::Decline => self.say_no(player),
            Action::Bid(bid) => self.answer_auction(player, Bid::Open(bid)),
            Action::BidUpTo(top) => self.answer_auction(player, Bid::UpTo(top)),
            Action::Propose(offer) => self.propose(offer),
            Action::Accept => self.accept(),
            Action::Counter(offer) => self.counter(offer),
            Action::PayFine if stage == Stage::FineOrChance => self.pay_card_fine(player),
            Action::PayFine if stage == Stage::LeaveJail => self.charge_jail_fine(player),
            Action::PayFine => self.pay_to_leave_jail(player),
            Action::PlayJailCard if stage == Stage::LeaveJail => self.leave_by_card(player),
            Action::PlayJailCard => self.play_jail_card(player),
            Action::TakeChance => self.take_chance(player),
            Action::PayRent => self.pay_rent(),
            Action::DodgeRent => self.dodge_rent(player),
            Action::Notice => self.settle_cheat(true),
            Action::GoBankrupt => self.give_up(),
            Action::PassAndRest(until) => self.pass_and_rest(player, until),
            Action::Advance(square) => self.advance(player, square),
            Action::Want(count) => self.want(player, count),
            Action::BidToBuild { street, price } => {
                self.bid_to_build(player, street, Bid::Open(price));
            }
            Action::BidToBuildUpTo { street, top } => {
                self.bid_to_build(player, street, Bid::UpTo(top));
            }
        }
    }

    /// What `Decline` does, for every question.
    #[inline(never)]
    #[deny(clippy::wildcard_enum_match_arm)]
    fn say_no(&mut self, player: PlayerId) {
        let Some(decision) = &self.state.decision else { return };
        match decision.question {
            Question::Buy(deed) => self.decline(player, deed),
            Question::Bid(_) => self.answer_auction(player, Bid::None),
            Question::Offer(talks) => self.refuse(&talks.offer),
            Question::LiftReceived(deed) => self.state.agenda.received.remove(deed),
            Question::Notice(_) => self.settle_cheat(false),
            Question::BetweenTurns => self.pass_and_rest(player, Money::ZERO),
            Question::Bus(dice) | Question::Triple(dice) => self.move_by(Scope::ANY, player, dice),
            Question::WantBuildings(_) => self.want(player, 0),
            Question::BidToBuild(lot) => self.bid_to_build(player, lot.street, Bid::None),
            Question::PlaceBuilding(_) => self.place_wanted(player, None),
            Question::BeforeThrow
            | Question::InJail
            | Question::LeaveJail
            | Question::Debt(_)
            | Question::FineOrChance(_)
            | Question::Rent(_) => debug_assert!(false, "the check refuses `Decline` here"),
        }
    }

    #[inline(always)]
    fn throw_and_rest(&mut self, player: PlayerId, until: Money) {
        self.state.players[player].rests_until = until;
        self.state.turn.stage = Stage::Throw;
    }
}
