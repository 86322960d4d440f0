//! Help for a strategy in choosing where to build, and in bidding for scarce buildings.

use crate::view_example;
use crate::{BuildingLot, Deeds, JailPolicy, Money, PlayerId, RentTier, Shortage, Square, View};

/// The most that the Speed Die adds to a move.
const HIGHEST_SPEED: u8 = 3;

impl View<'_> {
    /// The deeds that the next throw of `player` can reach, leaving aside cards and Mr. Monopoly.
    ///
    #[doc = view_example::opening!()]
    /// assert_eq!(view.in_range_of(ann) & view.deeds(bo), kings_cross.into());
    /// ```
    #[inline(always)]
    pub fn in_range_of(self, player: PlayerId) -> Deeds {
        let (rules, square) = (self.ruleset(), self.square(player));
        if self.throws_speed_die(player) {
            let dice = rules.dice();
            return rules.board().deeds_ahead(square, dice.count() * dice.sides() + HIGHEST_SPEED);
        }
        rules.within_a_throw(square)
    }

    /// How many of the scarce buildings `player` can pay for out of `budget`: an answer to
    /// [`Strategy::buildings_wanted`](crate::Strategy::buildings_wanted).
    pub fn buildings_within(self, player: PlayerId, shortage: &Shortage, budget: Money) -> u32 {
        let Some(street) = self.best_street(self.streets_for(player, shortage.building)) else {
            return 0;
        };
        let affordable = budget.get().checked_div(self.board().house_cost(street).get());
        affordable.unwrap_or(i64::MAX).clamp(0, shortage.most.into()) as u32
    }

    /// The one of `streets` where the next building adds most income for its cost, allowing for
    /// how often each is landed on.
    ///
    #[doc = view_example::opening!()]
    /// // A house adds £105 to Park Lane's rent, and £400 to Mayfair's.
    /// assert_eq!(view.best_to_build_on([park_lane, mayfair].into()), Some(mayfair));
    /// ```
    pub fn best_to_build_on(self, streets: Deeds) -> Option<Square> {
        // By the time that houses are built, players stay in jail as long as they may.
        let odds = self.ruleset().odds(JailPolicy::Long);
        self.best_return(streets, |street| {
            let now = odds.rent_per_turn(street, self.rent_tier(street));
            let next = self.tier_after_building(street);
            next.map_or(0.0, |tier| odds.rent_per_turn(street, tier) - now)
        })
    }

    /// The rent that `street` would charge with one more building, if it is in a complete set and
    /// has room for one.
    ///
    #[doc = view_example::opening!()]
    /// let two_houses = RentTier::in_complete_set(Level::new(2));
    /// assert_eq!(view.tier_after_building(mayfair), Some(two_houses));
    /// assert_eq!(view.tier_after_building(vine_street), None);
    /// ```
    pub fn tier_after_building(self, street: Square) -> Option<RentTier> {
        let is_in_a_set = self.complete_streets(self.owner(street)?).contains(street);
        let level = self.ruleset().level_above(self.level(street)).filter(|_| is_in_a_set)?;
        Some(RentTier::in_complete_set(level))
    }

    /// As [`View::best_to_build_on`], but by the printed rents alone, which needs no odds.
    ///
    #[doc = view_example::opening!()]
    /// assert_eq!(view.best_street([park_lane, mayfair].into()), Some(mayfair));
    /// ```
    pub fn best_street(self, streets: Deeds) -> Option<Square> {
        self.best_return(streets, |street| self.added_rent(street).to_f64())
    }

    fn best_return(self, streets: Deeds, gain: impl Fn(Square) -> f64) -> Option<Square> {
        let cost = |street| self.board().house_cost(street).max(Money::ONE).to_f64();
        let return_on = |street| gain(street) / cost(street);
        streets.iter().max_by(|&a, &b| return_on(a).total_cmp(&return_on(b)))
    }

    /// An answer to [`Strategy::top_bid_to_build`](crate::Strategy::top_bid_to_build) within
    /// `budget`: the best street, and the building's cost plus the rent that it adds on one visit
    /// from each opponent.
    pub fn bid_to_build(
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
        let Some(tier) = self.tier_after_building(street) else { return Money::ZERO };
        let rent = self.board().rent(street, tier, 1);
        (rent - self.street_rent(street)).max(Money::ZERO)
    }
}
