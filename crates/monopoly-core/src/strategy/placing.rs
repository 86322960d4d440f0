//! What the built-in strategies share for building between turns and bidding for scarce buildings.

use crate::{Action, BuildingLot, Deeds, Money, PlayerId, RentTier, Shortage, Square, View};

/// The most that the Speed Die adds to a move.
const HIGHEST_SPEED: u8 = 3;

/// The answer between turns that matches `action` before a throw.
#[inline(always)]
pub(super) fn passing(action: Action) -> Action {
    match action {
        Action::Throw => Action::Decline,
        Action::ThrowAndRest(until) => Action::PassAndRest(until),
        action => action,
    }
}

impl View<'_> {
    /// The deeds that the next throw of `player` can reach, leaving aside cards and Mr. Monopoly.
    #[inline(always)]
    pub(super) fn in_range_of(self, player: PlayerId) -> Deeds {
        let (rules, square) = (self.ruleset(), self.square(player));
        if self.throws_speed_die(player) {
            let dice = rules.dice();
            return rules.board().deeds_ahead(square, dice.count() * dice.sides() + HIGHEST_SPEED);
        }
        rules.within_a_throw(square)
    }

    /// Whether the next player to throw could land on `streets` of `owner`, and pay him rent.
    #[inline(always)]
    pub(super) fn is_visitor_due(self, owner: PlayerId, streets: Deeds) -> bool {
        let next = self.on_turn();
        self.in_range_of(next).overlaps(streets)
            && next != owner
            && !self.is_in_jail(next)
            && self.collects_rent(owner)
    }

    /// How many of the scarce buildings `player` can pay for out of `budget`.
    pub(super) fn buildings_within(
        self,
        player: PlayerId,
        shortage: &Shortage,
        budget: Money,
    ) -> u32 {
        let Some(street) = self.best_street(self.streets_for(player, shortage.building)) else {
            return 0;
        };
        let affordable = budget.get().checked_div(self.board().house_cost(street).get());
        affordable.unwrap_or(i64::MAX).clamp(0, shortage.most.into()) as u32
    }

    /// The one of `streets` where the next building adds most rent for its cost.
    pub(super) fn best_street(self, streets: Deeds) -> Option<Square> {
        let cost = |street| self.board().house_cost(street).max(Money::ONE).to_f64();
        let return_on = |street| self.added_rent(street).to_f64() / cost(street);
        streets.iter().max_by(|&a, &b| return_on(a).total_cmp(&return_on(b)))
    }

    /// Where `player` would put the building of `lot`, and the most that he should pay for it out
    /// of `budget`: its cost, and the rent that it adds on one visit from each opponent.
    pub(super) fn bid_to_build(
        self,
        player: PlayerId,
        lot: &BuildingLot,
        budget: Money,
    ) -> Option<(Square, Money)> {
        let street = self.best_street(self.streets_for(player, lot.building))?;
        let extra = self.added_rent(street) * self.opponents(player).len() as u32;
        Some((street, (self.board().house_cost(street) + extra).min(budget)))
    }

    /// What one more building would add to the rent of `street`.
    fn added_rent(self, street: Square) -> Money {
        let Some(level) = self.ruleset().level_above(self.level(street)) else {
            return Money::ZERO;
        };
        let rent = self.board().rent(street, RentTier::in_complete_set(level), 1);
        (rent - self.street_rent(street)).max(Money::ZERO)
    }
}
