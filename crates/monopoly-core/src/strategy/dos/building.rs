//! Building and lifting mortgages, and selling and mortgaging to raise money.

use super::situation::{ENOUGH_HOUSES, Situation};
use crate::{Action, Deeds, Money, Set, Sets, Square};

/// A deed outside a complete set earns little, so lifting it must leave this many reserves.
const RESERVES_AFTER_LIFTING: u32 = 2;

/// The next thing to do for one complete set.
#[derive(Clone, Copy)]
struct Task {
    kind: TaskKind,
    street: Square,
}

/// The most urgent comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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
            Some(task) => self.pay_for(task),
            None => self.lift_others(),
        }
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

    /// The most urgent task, on the set that the bot likes best.
    #[inline(always)]
    fn next_task(&self) -> Option<Task> {
        let (mut best, mut best_rank) = (None, usize::MAX);
        for set in self.view.complete_sets(self.me) & Sets::COLOURS {
            let Some(task) = self.task_on(set) else { continue };
            let place = self.character.preference.place(set);
            let rank = task.kind as usize * (Set::ALL.len() + 1) + place;
            if rank < best_rank {
                (best, best_rank) = (Some(task), rank);
            }
        }
        best
    }

    #[inline(always)]
    fn task_on(&self, set: Set) -> Option<Task> {
        let (view, streets) = (self.view, self.view.board().deeds_in(set));
        if let Some(street) = (streets & view.mortgaged()).first() {
            return Some(Task { kind: TaskKind::Lifting, street });
        }
        let street = view.next_to_build(streets)?;
        let level = view.level(street);
        let kind =
            if level < ENOUGH_HOUSES { TaskKind::FirstHouses } else { TaskKind::MoreBuildings };
        (view.require_stock(level).is_ok() && view.may_trade(self.me))
            .then_some(Task { kind, street })
    }

    /// Does `task` if that leaves the reserve. For the first three houses, and for lifting a set,
    /// the bot mortgages its loose deeds.
    #[inline(always)]
    fn pay_for(&self, Task { kind, street }: Task) -> Action {
        let (action, cost) = match kind {
            TaskKind::Lifting => (Action::Lift(street), self.view.ruleset().lifting_cost(street)),
            _ => (Action::Build(street), self.view.board().house_cost(street)),
        };
        let needed = cost + self.reserve();
        if self.cash() >= needed {
            return action;
        }
        let security =
            if kind < TaskKind::MoreBuildings { self.loose_deeds() } else { Deeds::NONE };
        let loan = self.view.loan_on(security);
        match self.first_to_mortgage(security) {
            Some(deed) if self.cash() + loan >= needed => Action::Mortgage(deed),
            // The next throw may pass the dear streets, so the rest counts only the least reserve.
            _ => Action::ThrowAndRest(cost + self.least_reserve() - loan),
        }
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
