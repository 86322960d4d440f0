//! The cash to keep against the rents ahead, and where more can be found.

use super::Outlook;
use super::building::ENOUGH_HOUSES;
use crate::{Action, Deeds, Money, PlayerId, Set, Sets, Square};

impl Outlook<'_> {
    #[inline(always)]
    pub(super) fn cash(self) -> Money {
        self.view.cash(self.me)
    }

    #[inline(always)]
    pub(super) fn deeds(self) -> Deeds {
        self.view.deeds(self.me)
    }

    #[inline]
    pub(super) fn deeds_in(self, sets: Sets) -> Deeds {
        sets.iter().fold(Deeds::NONE, |deeds, set| deeds | self.view.board().deeds_in(set))
    }

    /// His deeds in `set`.
    #[inline]
    pub(super) fn part(self, set: Set) -> Deeds {
        self.deeds() & self.view.board().deeds_in(set)
    }

    /// Whether `player` has a winning set.
    #[inline]
    pub(super) fn has_a_set(self, player: PlayerId) -> bool {
        self.view.complete_sets(player).overlaps(Sets::WINNING)
    }

    /// The streets where a landing would hurt.
    #[inline]
    pub(super) fn threats(self) -> Deeds {
        self.view.built() - self.deeds()
    }

    /// The least that he keeps in hand, for taxes and small rents: half a salary, or in a game
    /// that starts poor an eighth of the starting cash.
    #[inline]
    pub(super) fn cushion(self) -> Money {
        let settings = self.view.settings();
        settings.go_salary.min(settings.initial_cash.half().half()).half()
    }

    /// The cash to keep for the next throw: half the worst rent that it can reach. Keeping all of
    /// it would stop him ever building. A stupid player does not look ahead.
    #[inline(always)]
    pub(super) fn reserve(self) -> Money {
        let (view, threats) = (self.view, self.threats());
        if threats.is_empty() || self.character.stupid {
            return self.cushion();
        }
        let dice = view.ruleset().dice();
        let ahead = view.board().deeds_ahead(view.square(self.me), dice.count() * dice.sides());
        let rents = (threats & ahead)
            .iter()
            .map(|street| view.board().rent(street, view.rent_tier(street), 1));
        rents.fold(Money::ZERO, Money::max).half().max(self.cushion())
    }

    /// The cash beyond his reserve and the next houses on his winning sets. Below zero, he needs
    /// money.
    pub(super) fn surplus(self) -> Money {
        let streets = self.view.complete_streets(self.me) - self.part(Set::Brown);
        self.cash() - self.reserve() - self.cost_of_next_houses(streets)
    }

    /// What it takes to put one more house on each of `streets` that still wants one.
    pub(super) fn cost_of_next_houses(self, streets: Deeds) -> Money {
        let view = self.view;
        let wanting = streets.iter().filter(|&street| view.level(street) < ENOUGH_HOUSES);
        wanting.map(|street| view.board().house_cost(street)).sum::<Money>()
            + self.view.cost_of_lifting(streets)
    }

    /// His unmortgaged deeds outside complete sets, which he is willing to borrow on.
    #[inline]
    pub(super) fn loose_deeds(self) -> Deeds {
        self.deeds() - self.view.mortgaged() - self.view.deeds_in_complete_sets(self.me)
    }

    /// The first of `deeds` to mortgage. Stations earn most for their loan, so they go last.
    #[inline]
    pub(super) fn least_missed(self, deeds: Deeds) -> Option<Square> {
        (deeds - self.view.board().deeds_in(Set::Stations)).first().or(deeds.first())
    }

    /// Loose deeds go first, then bare sets, then the buildings of the cheapest set.
    pub(super) fn next_to_raise(self) -> Option<Action> {
        let (view, board) = (self.view, self.view.board());
        if let Some(deed) = self.least_missed(self.loose_deeds()) {
            return Some(Action::Mortgage(deed));
        }
        let built = self.deeds() & view.built();
        let mut bare = (self.deeds() - view.mortgaged() - built).iter();
        if let Some(deed) = bare.find(|&deed| !board.whole_set(deed).overlaps(built)) {
            return Some(Action::Mortgage(deed));
        }
        let streets = board.whole_set(built.first()?);
        streets.iter().min_by_key(|&street| std::cmp::Reverse(view.level(street))).map(Action::Sell)
    }
}
