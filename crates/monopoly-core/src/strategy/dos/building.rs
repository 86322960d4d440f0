//! Building and lifting mortgages, and selling and mortgaging to raise money.

use super::situation::{ENOUGH_HOUSES, Situation};
use crate::{Action, Deeds, Money, Set, Square};

/// A deed outside a complete set earns little, so lifting it must leave this many reserves.
const RESERVES_AFTER_LIFTING: u32 = 2;

/// The next thing to do for a complete colour set.
#[derive(Clone, Copy)]
struct Task {
    kind: TaskKind,
    street: Square,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum TaskKind {
    FirstHouses,
    Lifting,
    MoreBuildings,
}

impl Situation<'_> {
    /// The next `Build`, `Lift` or `Mortgage`, or else a rest until there may be cash for one.
    #[inline(always)]
    pub(super) fn develop(&self) -> Action {
        match self.next_task() {
            Some(task) => self.pay_for(task, self.reserve(), self.least_reserve()),
            None => self.lift_others(),
        }
    }

    /// As [`develop`](Self::develop), but the bot spends its reserve too on a set that the next
    /// player could land on. It has a round of rents to come before it throws again itself.
    #[inline(always)]
    pub(super) fn develop_between_turns(&self) -> Action {
        let Some(task) = self.next_task() else { return self.lift_others() };
        let reserve = self.reserve_when_building(self.view.board().whole_set(task.street));
        self.pay_for(task, reserve, Money::ZERO)
    }

    /// The cash that the bot would spend on scarce buildings now.
    pub(super) fn building_budget(&self) -> Money {
        self.cash() - self.reserve_when_building(self.view.open_to_building(self.me))
    }

    #[inline(always)]
    fn reserve_when_building(&self, streets: Deeds) -> Money {
        if self.view.is_between_turns() && self.is_visitor_due(streets) {
            Money::ZERO
        } else {
            self.reserve()
        }
    }

    /// Whether the next player to throw could land on the bot's `streets`, and pay it rent.
    #[inline(always)]
    fn is_visitor_due(&self, streets: Deeds) -> bool {
        let (view, next) = (self.view, self.view.on_turn());
        view.in_range_of(next).overlaps(streets)
            && next != self.me
            && !view.is_in_jail(next)
            && view.collects_rent(self.me)
    }

    /// Whether to lift the mortgage on a `deed` just received.
    #[inline(always)]
    pub(super) fn lifts_at_once(&self, deed: Square) -> bool {
        let left = self.cash() - self.view.board().mortgage_value(deed);
        if self.view.deeds_in_complete_sets(self.me).contains(deed) {
            return left >= self.reserve();
        }
        self.character.unmortgage
            && left >= self.reserve() * RESERVES_AFTER_LIFTING
            && self.next_task().is_none()
    }

    /// The first three houses come first, then lifting the mortgages on a set, then building on.
    #[inline(always)]
    fn next_task(&self) -> Option<Task> {
        let (view, streets) = (self.view, self.view.complete_streets(self.me));
        if streets.is_empty() {
            return None;
        }
        let (mortgaged, open) = (streets & view.mortgaged(), view.open_to_building(self.me));
        let wanting = view.built_below(ENOUGH_HOUSES, open);
        if wanting.is_empty() && !mortgaged.is_empty() {
            let street = (mortgaged & self.favourite_set(mortgaged)).first()?;
            return Some(Task { kind: TaskKind::Lifting, street });
        }
        let (kind, candidates) = if wanting.is_empty() {
            (TaskKind::MoreBuildings, open)
        } else {
            (TaskKind::FirstHouses, wanting)
        };
        Some(Task { kind, street: view.next_to_build(self.favourite_set(candidates))? })
    }

    /// The whole set that the bot likes best, of those with one of `streets`.
    #[inline(always)]
    fn favourite_set(&self, streets: Deeds) -> Deeds {
        let board = self.view.board();
        let Some(first) = streets.first() else { return Deeds::NONE };
        let place =
            |street| board.set_of(street).map(|set| (self.character.preference.place(set), set));
        let (mut best, mut others) = (first, streets - board.whole_set(first));
        while let Some(street) = others.first() {
            best = std::cmp::min_by_key(best, street, |&street| place(street));
            others -= board.whole_set(street);
        }
        board.whole_set(best)
    }

    /// Does `task` if that leaves `reserve`. For the first three houses, and for lifting a set, the
    /// bot mortgages its loose deeds. Otherwise it rests until it could leave `least_reserve`, as
    /// the reserve may fall to that with any move.
    #[inline(always)]
    fn pay_for(&self, Task { kind, street }: Task, reserve: Money, least_reserve: Money) -> Action {
        let (action, cost) = match kind {
            TaskKind::Lifting => (Action::Lift(street), self.view.ruleset().lifting_cost(street)),
            _ => (Action::Build(street), self.view.board().house_cost(street)),
        };
        let needed = cost + reserve;
        if self.cash() >= needed {
            return action;
        }
        let may_borrow = kind != TaskKind::MoreBuildings;
        let loan = self.view.loan_on_loose_deeds(self.me) * may_borrow.into();
        if self.cash() + loan >= needed
            && let Some(deed) = self.first_to_mortgage(self.loose_deeds())
        {
            return Action::Mortgage(deed);
        }
        Action::ThrowAndRest(cost + least_reserve - loan)
    }

    /// With nothing to build, the bot lifts its other mortgages, stations first.
    #[inline(always)]
    fn lift_others(&self) -> Action {
        let view = self.view;
        let liftable = if self.character.unmortgage {
            self.deeds()
        } else {
            view.deeds_in_complete_sets(self.me)
        };
        let mortgaged = liftable & view.mortgaged();
        let stations = mortgaged & view.board().deeds_in(Set::Stations);
        let Some(deed) = stations.first().or(mortgaged.first()) else {
            return Action::ThrowAndRest(Money::MAX);
        };
        let needed = |reserve| view.ruleset().lifting_cost(deed) + reserve * RESERVES_AFTER_LIFTING;
        if self.cash() >= needed(self.reserve()) {
            Action::Lift(deed)
        } else {
            Action::ThrowAndRest(needed(self.least_reserve()))
        }
    }

    /// The bot mortgages loose deeds first, then bare sets, and then sells the buildings of its
    /// first set on the board.
    #[inline(always)]
    pub(super) fn next_to_raise(&self) -> Option<Action> {
        let (view, board) = (self.view, self.view.board());
        if let Some(deed) = self.first_to_mortgage(self.loose_deeds()) {
            return Some(Action::Mortgage(deed));
        }
        let built = self.deeds() & view.built();
        let mut bare = (self.deeds() - view.mortgaged() - built).iter();
        if let Some(deed) = bare.find(|&deed| !board.whole_set(deed).overlaps(built)) {
            return Some(Action::Mortgage(deed));
        }
        view.next_to_sell(board.whole_set(built.first()?)).map(Action::Sell)
    }

    /// Stations earn most for their loan, so the bot mortgages them last.
    #[inline(always)]
    fn first_to_mortgage(&self, deeds: Deeds) -> Option<Square> {
        (deeds - self.view.board().deeds_in(Set::Stations)).first().or(deeds.first())
    }
}
