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
    cost: Money,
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
        self.next_work().map_or_else(|| self.lift_others(), |work| self.pay_for(work))
    }

    /// Whether to lift the mortgage on a `deed` just received.
    pub(super) fn lifts_at_once(self, deed: Square) -> bool {
        let left = self.cash() - self.view.board().mortgage_value(deed);
        if self.deeds_in(self.view.complete_sets(self.me)).contains(deed) {
            return left >= self.reserve();
        }
        self.character.unmortgage
            && self.next_work().is_none()
            && left >= self.reserve() * RESERVES_AFTER_LIFTING
    }

    /// The most urgent work, on the set that he likes best.
    #[inline]
    fn next_work(self) -> Option<Work> {
        let sets = self.view.complete_sets(self.me) & Sets::COLOURS;
        let works = sets.iter().filter_map(|set| Some((self.work_on(set)?, set)));
        let place = |set| self.character.preference.place(set);
        works.min_by_key(|&(work, set)| (work.urgency, place(set))).map(|(work, _)| work)
    }

    #[inline]
    fn work_on(self, set: Set) -> Option<Work> {
        let (view, streets) = (self.view, self.view.board().deeds_in(set));
        if let Some(street) = (streets & view.mortgaged()).first() {
            let cost = view.ruleset().lifting_cost(street);
            return Some(Work { urgency: Urgency::Lifting, street, cost });
        }
        // Among the lowest the last wins, as it has the highest rent.
        let lower = |a: Square, b: Square| if view.level(a) < view.level(b) { a } else { b };
        let street = streets.iter().reduce(lower)?;
        let level = view.level(street);
        let stock = match level {
            Level::HOTEL => return None,
            Level::FOUR_HOUSES => view.hotels_in_bank(),
            _ => view.houses_in_bank(),
        };
        let urgency =
            if level < ENOUGH_HOUSES { Urgency::FirstHouses } else { Urgency::MoreBuildings };
        (stock != Some(0) && view.may_trade(self.me)).then(|| Work {
            urgency,
            street,
            cost: view.board().house_cost(street),
        })
    }

    /// Does `work` if that leaves his reserve. Up to three houses are worth borrowing for.
    #[inline]
    fn pay_for(self, Work { urgency, street, cost }: Work) -> Action {
        let is_pressing = urgency < Urgency::MoreBuildings;
        let security = if is_pressing { self.loose_deeds() } else { Deeds::NONE };
        let least_cash = cost + self.cushion() - self.loan_on(security);
        if self.cash() < least_cash {
            return Action::ThrowAndRest(least_cash);
        }
        let shortfall = cost + self.reserve() - self.cash();
        if shortfall <= Money::ZERO {
            let act = if urgency == Urgency::Lifting { Action::Lift } else { Action::Build };
            return act(street);
        }
        match self.least_missed(security) {
            Some(deed) if self.loan_on(security) >= shortfall => Action::Mortgage(deed),
            // The danger ahead may be behind him after this throw.
            _ => Action::Throw,
        }
    }

    /// With nothing to build, lifts the other mortgages: stations first.
    fn lift_others(self) -> Action {
        let view = self.view;
        let mut mortgaged = self.deeds() & view.mortgaged();
        if !self.character.unmortgage {
            mortgaged = mortgaged & self.deeds_in(view.complete_sets(self.me));
        }
        let stations = mortgaged & view.board().deeds_in(Set::Stations);
        let Some(deed) = stations.first().or(mortgaged.first()) else {
            return Action::ThrowAndRest(Money::MAX);
        };
        let needed = |reserve| view.ruleset().lifting_cost(deed) + reserve * RESERVES_AFTER_LIFTING;
        let least_cash: Money = needed(self.cushion());
        if self.cash() < least_cash {
            Action::ThrowAndRest(least_cash)
        } else if self.cash() < needed(self.reserve()) {
            Action::Throw
        } else {
            Action::Lift(deed)
        }
    }
}
