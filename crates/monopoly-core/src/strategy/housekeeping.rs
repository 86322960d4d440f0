//! Plain, sound answers that any strategy or driver can fall back on.

use std::hint::select_unpredictable;

use crate::view_example;
use crate::{Action, Deeds, Level, Money, PlayerId, Question, Square, View};

impl View<'_> {
    /// A legal answer to the decision at hand, whatever its kind: throw, say no, pay what is owed,
    /// and raise money only for a debt.
    ///
    #[doc = view_example::opening!()]
    /// assert_eq!(view.default_action(), Action::Throw);
    /// ```
    pub fn default_action(self) -> Action {
        let Some(decision) = self.decision() else { return Action::Decline };
        match decision.question {
            Question::BeforeThrow | Question::InJail => Action::Throw,
            Question::LeaveJail => Action::PlayJailCard,
            Question::Buy(_)
            | Question::Bid(_)
            | Question::Offer(_)
            | Question::LiftReceived(_)
            | Question::BetweenTurns
            | Question::Bus(_)
            | Question::Triple(_)
            | Question::WantBuildings(_)
            | Question::BidToBuild(_)
            | Question::PlaceBuilding(_) => Action::Decline,
            Question::Debt(bill) if self.can_raise(bill.debtor, bill.amount) => {
                self.next_to_raise(bill.debtor).unwrap_or(Action::GoBankrupt)
            }
            Question::Debt(_) => Action::GoBankrupt,
            Question::FineOrChance(_) => Action::PayFine,
            Question::Rent(_) => Action::PayRent,
            Question::Notice(_) => Action::Notice,
        }
    }

    /// The `Mortgage` or `Sell` that hurts `player` least, if they have anything left: deeds
    /// outside complete colour sets first, then bare sets, then buildings, each in board order.
    ///
    #[doc = view_example::opening!()]
    /// assert_eq!(view.next_to_raise(bo), Some(Action::Mortgage(kings_cross)));
    /// ```
    pub fn next_to_raise(self, player: PlayerId) -> Option<Action> {
        let (deeds, in_sets) =
            (self.deeds(player) - self.mortgaged(), self.complete_streets(player));
        let mut loose_first = (deeds - in_sets).iter().chain(deeds & in_sets);
        let to_mortgage = loose_first.find(|&deed| self.check_mortgage(player, deed).is_ok());
        let to_sell = || {
            (deeds & self.built()).iter().find(|&street| self.check_sell(player, street).is_ok())
        };
        to_mortgage.map(Action::Mortgage).or_else(|| to_sell().map(Action::Sell))
    }

    /// The streets on which `player` may build, given the cash. Some may have to wait for the
    /// rest of their set to catch up.
    ///
    #[doc = view_example::opening!()]
    /// assert_eq!(view.open_to_building(ann), [park_lane, mayfair].into());
    /// ```
    #[inline(always)]
    pub fn open_to_building(self, player: PlayerId) -> Deeds {
        let mut streets = self.complete_streets(player);
        while let Some(mortgaged) = (streets & self.mortgaged()).first() {
            streets -= self.board().whole_set(mortgaged);
        }
        let open = self.built_below(Level::HOTEL, streets);
        if !self.may_trade(player) {
            Deeds::NONE
        } else if self.houses_in_bank() == Some(0) || self.hotels_in_bank() == Some(0) {
            self.in_stock_for(open)
        } else {
            open
        }
    }

    /// Those of `streets` for whose set the bank has the next building.
    #[inline(never)]
    fn in_stock_for(self, streets: Deeds) -> Deeds {
        let is_in_stock = |&street: &Square| {
            let next = self.next_to_build(self.board().whole_set(street));
            next.is_some_and(|next| self.check_stock(self.level(next)).is_ok())
        };
        streets.iter().filter(is_in_stock).collect()
    }

    /// Where the next building on a complete `set` goes: on the last of its lowest streets, which
    /// has the highest rent.
    ///
    #[doc = view_example::opening!()]
    /// assert_eq!(view.next_to_build(view.board().whole_set(mayfair)), Some(park_lane));
    /// ```
    #[inline(always)]
    pub fn next_to_build(self, set: Deeds) -> Option<Square> {
        let lower = self.built_below(self.level(set.last()?), set);
        select_unpredictable(lower.is_empty(), set, lower).last()
    }

    /// Those of `streets` that no other street of their set is built lower than.
    #[inline(always)]
    fn lowest_of_their_sets(self, mut streets: Deeds) -> Deeds {
        let mut lowest = Deeds::NONE;
        while let Some(street) = streets.first() {
            let (set, level) = (self.board().whole_set(street), self.level(street));
            // Building is even, so the levels of a set differ by one at most.
            let (lower, not_higher) =
                (self.built_below(level, set), set - self.built_above(level, set));
            lowest |= select_unpredictable(lower.is_empty(), not_higher, lower) & streets;
            streets -= set;
        }
        lowest
    }

    /// Where the next building of `set` is sold from: the first of its highest streets.
    ///
    #[doc = view_example::opening!()]
    /// assert_eq!(view.next_to_sell(view.board().whole_set(mayfair)), Some(mayfair));
    /// ```
    #[inline(always)]
    pub fn next_to_sell(self, set: Deeds) -> Option<Square> {
        let higher = self.built_above(self.level(set.first()?), set);
        select_unpredictable(higher.is_empty(), set, higher).first()
    }

    /// The rent in force on a `street`, which does not depend on the dice.
    ///
    #[doc = view_example::opening!()]
    /// assert_eq!(view.street_rent(mayfair), Money::new(200));
    /// ```
    #[inline(always)]
    pub fn street_rent(self, street: Square) -> Money {
        self.board().rent(street, self.rent_tier(street), 1)
    }

    /// The next `Lift` or `Build` that leaves `player` with `reserve`: complete sets come first,
    /// then other mortgages. With none, the answer is to throw and rest until one is affordable.
    ///
    #[doc = view_example::opening!()]
    /// assert_eq!(view.develop(ann, Money::new(300)), Action::Build(park_lane));
    /// assert_eq!(view.develop(ann, Money::new(400)), Action::ThrowAndRest(Money::new(600)));
    /// ```
    #[inline]
    pub fn develop(self, player: PlayerId, reserve: Money) -> Action {
        let (in_sets, mortgaged) =
            (self.complete_streets(player), self.deeds(player) & self.mortgaged());
        if (in_sets | mortgaged).is_empty() {
            return Action::ThrowAndRest(Money::MAX);
        }
        let (reserve, mut wake_at) = (reserve.clamp(Money::ZERO, Money::BANK_LIMIT), Money::MAX);
        let mut can_spare = |cost: Money| {
            wake_at = wake_at.min(cost + reserve);
            self.cash(player) >= cost + reserve
        };
        for deed in mortgaged & in_sets {
            if can_spare(self.rules.lifting_cost(deed)) {
                return Action::Lift(deed);
            }
        }
        for street in self.lowest_of_their_sets(self.open_to_building(player)) {
            if can_spare(self.board().house_cost(street)) {
                return Action::Build(street);
            }
        }
        for deed in mortgaged - in_sets {
            if can_spare(self.rules.lifting_cost(deed)) {
                return Action::Lift(deed);
            }
        }
        Action::ThrowAndRest(wake_at)
    }
}
