//! Finding cash at the least cost in rent.

use super::situation::Situation;
use crate::{Action, Deeds, Level, Money, RentTier, Square};

impl Situation<'_> {
    /// Its unmortgaged deeds outside complete colour sets.
    pub(super) fn loose_deeds(self) -> Deeds {
        self.view.deeds(self.me) - self.view.mortgaged() - self.view.complete_streets(self.me)
    }

    /// What it can pay without touching a complete set.
    pub(super) fn spendable(self) -> Money {
        (self.view.cash(self.me) + self.view.loan_on(self.loose_deeds())).min(Money::BANK_LIMIT)
    }

    /// The rent that `deed` earns from one opponent's turn, for each unit of its mortgage value.
    pub(super) fn rate_of(self, deed: Square) -> f32 {
        let board = self.view.board();
        let tier = match board.set_of(deed) {
            Some(set) if !set.is_colour() => {
                RentTier::owning((board.deeds_in(set) & self.view.deeds(self.me)).len())
            }
            _ => RentTier::BASE,
        };
        self.values.rent(deed, tier) / (board.mortgage_value(deed).to_f64() as f32).max(1.0)
    }

    pub(super) fn cheapest_to_mortgage(self, deeds: Deeds) -> Option<Square> {
        let by_rate = deeds.iter().map(|deed| (deed, self.rate_of(deed)));
        by_rate.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(deed, _)| deed)
    }

    /// Loose deeds go first, then bare sets, then the buildings that earn least.
    pub(super) fn raise_money(self) -> Option<Action> {
        let Self { view, me, .. } = self;
        let in_bare_set = |&deed: &Square| view.check_mortgage(me, deed).is_ok();
        let bare_sets = || view.complete_streets(me).iter().filter(in_bare_set).collect();
        let deed = self
            .cheapest_to_mortgage(self.loose_deeds())
            .or_else(|| self.cheapest_to_mortgage(bare_sets()));
        deed.map(Action::Mortgage).or_else(|| self.cheapest_to_sell().map(Action::Sell))
    }

    fn cheapest_to_sell(self) -> Option<Square> {
        let Self { view, values, me, .. } = self;
        let is_shortage =
            view.houses_in_bank().is_some_and(|houses| houses < Level::FOUR_HOUSES.houses());
        let loss = |street: Square| {
            let level = view.level(street);
            // A hotel that cannot be broken into houses takes the whole set down with it.
            let left = if level == Level::HOTEL && is_shortage { None } else { level.below() };
            let rent_at = |level: Level| values.rent(street, RentTier::in_complete_set(level));
            let cost = view.board().house_cost(street).to_f64() as f32;
            (rent_at(level) - rent_at(left.unwrap_or_default())) / cost.max(1.0)
        };
        let sellable = (view.deeds(me) & view.built())
            .iter()
            .filter(|&street| view.check_sell(me, street).is_ok());
        sellable
            .map(|street| (street, loss(street)))
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(street, _)| street)
    }
}
