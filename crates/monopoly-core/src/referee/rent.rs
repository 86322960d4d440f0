//! Rent.

use super::{Referee, Scope};
use crate::board::Fare;
use crate::state::Stage;
use crate::view_example;
use crate::{Event, Money, Observer, PlayerId, Reason, RentTier, Square, View};

impl View<'_> {
    /// What `visitor` would owe for landing on `deed` now, with dice that showed `points`.
    ///
    #[doc = view_example::opening!()]
    /// assert_eq!(view.rent(bo, mayfair, 7), Money::new(200));
    /// assert_eq!(view.rent(ann, vine_street, 7), Money::ZERO); // It is mortgaged.
    /// ```
    #[inline(always)]
    pub fn rent(self, visitor: PlayerId, deed: Square, points: u8) -> Money {
        self.board().rent(deed, self.tier_owed_by(Scope::ANY, visitor, deed), points)
    }

    #[inline(always)]
    fn tier_owed_by(self, scope: Scope, visitor: PlayerId, deed: Square) -> RentTier {
        let title = self.state.estate.title(deed);
        if scope.extras && !self.collects_rent(title.owner) {
            return RentTier::NONE;
        }
        // 1 for another player's deed, and 0 for his own. That is as good as random, and with a
        // comparison here the compiler may branch on it, which slows the simple game by a third.
        let is_anothers = ((title.owner.index() ^ visitor.index()) + 7) >> 3;
        title.tier.times(is_anothers as u8)
    }
}

impl<O: Observer + ?Sized> Referee<'_, O> {
    /// Settles a `deed` that a card has brought `player` to, with its own rule for the rent.
    #[inline(never)]
    pub(super) fn land_at_fare(&mut self, player: PlayerId, deed: Square, fare: Fare) {
        if self.view().unowned().contains(deed) {
            self.state.turn.stage = Stage::Buy;
        } else {
            self.state.turn.stage = Stage::AfterThrow;
            self.charge_rent(Scope::ANY, player, deed, fare);
        }
    }

    /// Charges the rent of `deed`, which is nothing if it has no owner. True if it was paid.
    #[inline(always)]
    pub(super) fn charge_rent(
        &mut self,
        scope: Scope,
        player: PlayerId,
        deed: Square,
        fare: Fare,
    ) -> bool {
        let owner = self.state.estate.title(deed).owner;
        let tier = self.view().tier_owed_by(scope, player, deed);
        let points = if scope.classic { self.state.turn.throw.total() } else { 1 };
        let usual = self.rules.board().rent(deed, tier, points);
        let rent = match fare {
            Fare::Usual => usual,
            Fare::TimesRent(times) => usual * times.into(),
            Fare::TimesFreshThrow(_) if tier == RentTier::NONE => Money::ZERO,
            Fare::TimesFreshThrow(times) => {
                Money::new(times.into()) * self.throw_for_rent(player).into()
            }
        };
        if scope.extras && self.view().may_dodge(player, rent) {
            (self.state.turn.stage, self.state.turn.due) = (Stage::Rent, rent);
            return false;
        }
        let has_the_cash = self.view().cash(player) >= rent;
        self.charge(player, owner.into(), rent, Reason::Rent(deed));
        has_the_cash
    }

    /// Throws only to fix a utility's rent, and gives the points.
    pub(super) fn throw_for_rent(&mut self, player: PlayerId) -> u8 {
        let dice = self.extra_throw(player);
        self.state.turn.throw = dice;
        self.emit(Event::Threw { player, dice });
        dice.total()
    }
}
