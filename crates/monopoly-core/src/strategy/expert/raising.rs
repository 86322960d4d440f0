//! Finding cash at the least cost in rent.

use super::situation::{Situation, estimate};
use crate::{Action, Deeds, Level, Money, RentTier, Square};

/// The deed with the least `loss`, and the first of them in a tie.
#[inline(always)]
fn least(deeds: impl Iterator<Item = Square>, loss: impl Fn(Square) -> f32) -> Option<Square> {
    let losses = deeds.map(|deed| (deed, loss(deed)));
    losses.reduce(|least, next| if next.1 < least.1 { next } else { least }).map(|(deed, _)| deed)
}

impl Situation<'_> {
    /// The expert's unmortgaged deeds outside its complete colours.
    #[inline]
    pub(super) fn loose_deeds(&self) -> Deeds {
        self.view.deeds(self.me) - self.view.mortgaged() - self.view.complete_streets(self.me)
    }

    /// What the expert can pay without touching a complete colour.
    #[inline]
    pub(super) fn spendable(&self) -> Money {
        (self.view.cash(self.me) + self.view.loan_outside_colours(self.me)).min(Money::BANK_LIMIT)
    }

    /// The rent that `deed` earns from one opponent's turn, for each unit of its mortgage value.
    #[inline]
    pub(super) fn rate_of(&self, deed: Square) -> f32 {
        let board = self.view.board();
        let tier = match board.set_of(deed) {
            Some(set) if !set.is_colour() => {
                RentTier::owning((board.whole_set(deed) & self.view.deeds(self.me)).len())
            }
            _ => RentTier::BASE,
        };
        self.values.loan_rate(deed, tier)
    }

    #[inline]
    pub(super) fn cheapest_to_mortgage(&self, deeds: Deeds) -> Option<Square> {
        least(deeds.iter(), |deed| self.rate_of(deed))
    }

    /// Mortgages loose deeds first, then bare sets, and then sells the buildings that earn least.
    pub(super) fn raise_money(&self) -> Option<Action> {
        let Self { view, me, .. } = *self;
        let mut deeds = self.loose_deeds();
        if deeds.is_empty() {
            let is_bare = |&deed: &Square| !view.built().overlaps(view.board().whole_set(deed));
            let unbuilt = view.complete_streets(me) - view.mortgaged() - view.built();
            deeds = unbuilt.iter().filter(is_bare).collect();
        }
        let mortgage = self.cheapest_to_mortgage(deeds).map(Action::Mortgage);
        mortgage.or_else(|| self.cheapest_to_sell().map(Action::Sell))
    }

    fn cheapest_to_sell(&self) -> Option<Square> {
        let Self { view, values, me } = *self;
        let rules = view.ruleset();
        let is_shortage =
            view.houses_in_bank().is_some_and(|houses| houses < rules.most_houses().houses());
        let loss = |street: Square| {
            let level = view.level(street);
            // When the bank lacks the houses to replace a hotel, the street may be left bare.
            let left =
                if level == Level::HOTEL && is_shortage { None } else { rules.level_below(level) };
            let rent_at = |level: Level| values.rent(street, RentTier::in_complete_set(level));
            let cost = estimate(view.board().house_cost(street));
            (rent_at(level) - rent_at(left.unwrap_or_default())) / cost.max(1.0)
        };
        let built = (view.deeds(me) & view.built()).iter();
        least(built.filter(|&street| view.check_sell(me, street).is_ok()), loss)
    }
}
