//! The four buying profiles of the simple game, which also play the classic one.

use super::built_in::{BuiltIn, Parameter, passing};
use super::maker::Maker;
use crate::{
    Action, Board, BuildingLot, Deeds, ForeignMemory, Level, Lot, Money, Negotiation, Objection,
    Percent, PlayerId, RentTier, Rng, Shortage, Square, Strategy, View,
};

pub(super) const IMPULSIVE: BuiltIn = BuiltIn {
    name: "impulsive",
    summary: "Buys whatever it has the money for",
    parameters: &[],
    build: |_| Ok(Profile::maker(BuyingRule::Anything, Money::ZERO)),
};

pub(super) const DEMANDING: BuiltIn = BuiltIn {
    name: "demanding",
    summary: "Buys only where the rent is high",
    parameters: &[Parameter { key: "rent", default: "50", meaning: "The rent must be above this" }],
    build: |given| Ok(Profile::maker(BuyingRule::RentAbove(given.amount("rent")?), Money::ZERO)),
};

pub(super) const CAUTIOUS: BuiltIn = BuiltIn {
    name: "cautious",
    summary: "Buys only if it keeps a reserve",
    parameters: &[Parameter {
        key: "reserve",
        default: "80",
        meaning: "The cash that must be left",
    }],
    build: |given| Ok(Profile::maker(BuyingRule::Anything, given.amount("reserve")?)),
};

pub(super) const RANDOM: BuiltIn = BuiltIn {
    name: "random",
    summary: "Buys when a coin says so",
    parameters: &[Parameter {
        key: "chance",
        default: "50",
        meaning: "The chance of buying, in percent",
    }],
    build: |given| Ok(Profile::maker(BuyingRule::ByChance(given.percent("chance")?), Money::ZERO)),
};

/// The throw at which `demanding` judges a utility.
const TYPICAL_THROW: u8 = 7;

#[derive(Clone, Copy)]
enum BuyingRule {
    Anything,
    RentAbove(Money),
    ByChance(Percent),
}

struct Profile {
    rule: BuyingRule,
    reserve: Money,
    coin: Rng,
}

impl Profile {
    fn maker(rule: BuyingRule, reserve: Money) -> Maker {
        Maker::of(move |coin| Self { rule, reserve, coin })
    }

    #[inline]
    fn likes(&mut self, board: &Board, deed: Square) -> bool {
        match self.rule {
            BuyingRule::Anything => true,
            BuyingRule::RentAbove(least) => promised_rent(board, deed) > least,
            BuyingRule::ByChance(chance) => self.coin.chance(chance),
        }
    }

    #[inline]
    fn spare_cash(&self, view: View<'_>, me: PlayerId) -> Money {
        view.cash(me) - self.reserve
    }
}

/// A street's rent with one house, and a station's or utility's with the whole set.
#[inline]
fn promised_rent(board: &Board, deed: Square) -> Money {
    let tier = match board.set_of(deed) {
        None => RentTier::BASE,
        Some(set) if set.is_colour() => RentTier::in_complete_set(Level::new(1)),
        Some(set) => RentTier::owning(board.deeds_in(set).len()),
    };
    board.rent(deed, tier, TYPICAL_THROW)
}

impl Strategy for Profile {
    #[inline]
    fn buy(&mut self, view: View<'_>, me: PlayerId, deed: Square) -> bool {
        self.spare_cash(view, me) >= view.board().price(deed) && self.likes(view.board(), deed)
    }

    fn top_bid(&mut self, view: View<'_>, me: PlayerId, lot: &Lot) -> Money {
        let top = view.board().price(lot.deed).min(self.spare_cash(view, me));
        if self.likes(view.board(), lot.deed) { top } else { Money::ZERO }
    }

    fn manage(&mut self, view: View<'_>, me: PlayerId) -> Action {
        view.develop(me, self.reserve)
    }

    fn between_turns(&mut self, view: View<'_>, me: PlayerId) -> Action {
        passing(view.develop(me, self.reserve))
    }

    fn buildings_wanted(&mut self, view: View<'_>, me: PlayerId, shortage: &Shortage) -> u32 {
        view.buildings_within(me, shortage, self.spare_cash(view, me))
    }

    /// Bids the printed cost and no more, as for a deed.
    fn top_bid_to_build(
        &mut self,
        view: View<'_>,
        me: PlayerId,
        lot: &BuildingLot,
    ) -> Option<(Square, Money)> {
        let street = view.best_street(view.streets_for(me, lot.building))?;
        Some((street, view.board().house_cost(street).min(self.spare_cash(view, me))))
    }

    fn place_building(&mut self, view: View<'_>, _: PlayerId, streets: Deeds) -> Square {
        view.best_street(streets).unwrap_or_default()
    }

    fn leave_jail(&mut self, view: View<'_>, me: PlayerId) -> bool {
        let can_afford =
            view.jail_cards(me) > 0 || self.spare_cash(view, me) >= view.settings().jail_fine;
        can_afford && !view.unowned().is_empty()
    }

    fn objection(&mut self, _: View<'_>, _: PlayerId, _: &Negotiation) -> Option<Objection> {
        Some(Objection::NeverDeals)
    }

    fn lift_received(&mut self, view: View<'_>, me: PlayerId, deed: Square) -> bool {
        self.spare_cash(view, me) >= view.board().mortgage_value(deed)
    }

    fn memory(&self) -> Vec<u64> {
        self.coin.to_words().into()
    }

    fn restore(&mut self, memory: &[u64]) -> Result<(), ForeignMemory> {
        self.coin = Rng::from_words(memory.try_into().map_err(|_| ForeignMemory)?);
        Ok(())
    }
}
