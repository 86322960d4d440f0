//! Building, and lifting mortgages.

use super::Outlook;
use crate::{Action, Deeds, Level, Money, Set, Sets, Square};

/// Rents leap at the third house, so every set gets three before any gets more.
pub(super) const ENOUGH_HOUSES: Level = Level::new(3);
/// A loose deed earns little, so it is lifted only with this many reserves left over.
const RESERVES_AFTER_LIFTING: u32 = 2;

/// The next thing to do for one complete set.
#[derive(Clone, Copy)]
struct Work {
    urgency: Urgency,
    street: Square,
}

/// The most urgent comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    FirstHouses,
    Lifting,
    MoreBuildings,
}

impl Outlook<'_> {
    /// The next `Build`, `Lift` or `Mortgage`, or else a rest until there may be cash for one.
    #[inline]
    pub(super) fn develop(self) -> Action {
        let has_streets = self.view.complete_sets(self.me).overlaps(Sets::COLOURS);
        if !has_streets && !self.deeds().overlaps(self.view.mortgaged()) {
            return Action::ThrowAndRest(Money::MAX);
        }
        match self.next_work() {
            Some(work) => self.pay_for(work),
            None => self.lift_others(),
        }
    }

    /// Whether to lift the mortgage on a `deed` just received.
    pub(super) fn lifts_at_once(self, deed: Square) -> bool {
        let left = self.cash() - self.view.board().mortgage_value(deed);
        if self.view.deeds_in_complete_sets(self.me).contains(deed) {
            return left >= self.reserve();
        }
        self.character.unmortgage
            && left >= self.reserve() * RESERVES_AFTER_LIFTING
            && self.next_work().is_none()
    }

    /// The most urgent work, on the set that he likes best.
    #[inline(always)]
    fn next_work(self) -> Option<Work> {
        let (mut best, mut best_rank) = (None, usize::MAX);
        for set in self.view.complete_sets(self.me) & Sets::COLOURS {
            let Some(work) = self.work_on(set) else { continue };
            let rank =
                work.urgency as usize * (Set::ALL.len() + 1) + self.character.preference.place(set);
            if rank < best_rank {
                (best, best_rank) = (Some(work), rank);
            }
        }
        best
    }

    #[inline(always)]
    fn work_on(self, set: Set) -> Option<Work> {
        let (view, streets) = (self.view, self.view.board().deeds_in(set));
        if let Some(street) = (streets & view.mortgaged()).first() {
            return Some(Work { urgency: Urgency::Lifting, street });
        }
        // Among the lowest the last wins, as it has the highest rent.
        let (mut street, mut level) = (Square::GO, Level::HOTEL);
        for other in streets {
            if view.level(other) <= level {
                (street, level) = (other, view.level(other));
            }
        }
        let stock = match level {
            Level::HOTEL => return None,
            Level::FOUR_HOUSES => view.hotels_in_bank(),
            _ => view.houses_in_bank(),
        };
        let urgency =
            if level < ENOUGH_HOUSES { Urgency::FirstHouses } else { Urgency::MoreBuildings };
        (stock != Some(0) && view.may_trade(self.me)).then_some(Work { urgency, street })
    }

    /// Does `work` if that leaves his reserve. Up to three houses are worth borrowing for.
    #[inline(always)]
    fn pay_for(self, Work { urgency, street }: Work) -> Action {
        let (action, cost) = match urgency {
            Urgency::Lifting => (Action::Lift(street), self.view.ruleset().lifting_cost(street)),
            _ => (Action::Build(street), self.view.board().house_cost(street)),
        };
        let (is_pressing, least_cash) = (urgency < Urgency::MoreBuildings, cost + self.cushion());

        let security = if is_pressing { self.loose_deeds() } else { Deeds::NONE };
        if security.is_empty() && self.cash() < least_cash {
            return Action::ThrowAndRest(least_cash);
        }
        let needed = cost + self.reserve();
        if self.cash() >= needed {
            return action;
        }
        let loan = self.view.loan_on(security);
        match self.least_missed(security) {
            Some(deed) if self.cash() + loan >= needed => Action::Mortgage(deed),
            // Any danger ahead may be behind him after this throw.
            _ => Action::ThrowAndRest(least_cash - loan),
        }
    }

    /// With nothing to build, lifts the other mortgages: stations first.
    fn lift_others(self) -> Action {
        let view = self.view;
        let mut mortgaged = self.deeds() & view.mortgaged();
        if !self.character.unmortgage {
            mortgaged &= view.deeds_in_complete_sets(self.me);
        }
        let stations = mortgaged & view.board().deeds_in(Set::Stations);
        let Some(deed) = stations.first().or(mortgaged.first()) else {
            return Action::ThrowAndRest(Money::MAX);
        };
        let needed = |reserve| view.ruleset().lifting_cost(deed) + reserve * RESERVES_AFTER_LIFTING;
        let least_cash = needed(self.cushion());
        if self.cash() >= least_cash && self.cash() >= needed(self.reserve()) {
            Action::Lift(deed)
        } else {
            Action::ThrowAndRest(least_cash)
        }
    }
}
