//! Who holds what of each set, and what they could borrow on it. The game keeps these answers up to
//! date, so a bot can ask at every decision.

use crate::view_example;
use crate::{Deeds, Money, PlayerId, Sets, View};

impl View<'_> {
    /// The sets in which `player` has at least one deed.
    ///
    #[doc = view_example::opening!()]
    /// assert_eq!(view.sets_held(bo), [Set::Orange, Set::Stations].into());
    /// ```
    #[inline]
    pub fn sets_held(self, player: PlayerId) -> Sets {
        self.state.estate.sets_held(player)
    }

    /// The sets of which the bank has no deed left, so that only a deal can complete them.
    ///
    #[doc = view_example::opening!()]
    /// assert_eq!(view.sold_out_sets(), Set::DarkBlue.into());
    /// ```
    #[inline]
    pub fn sold_out_sets(self) -> Sets {
        self.state.estate.sold_out()
    }

    /// Every deed of the sold-out sets in which `player` has one.
    ///
    #[doc = view_example::opening!()]
    /// assert_eq!(view.in_sold_out_sets_of(ann), [park_lane, mayfair].into());
    /// ```
    #[inline]
    pub fn in_sold_out_sets_of(self, player: PlayerId) -> Deeds {
        self.state.estate.in_sold_out_sets_of(player)
    }

    /// The sets of which `player` has a deed, and lacks just one.
    ///
    #[doc = view_example::opening!()]
    /// assert!(view.sets_one_short(bo).is_empty());
    /// ```
    #[inline]
    pub fn sets_one_short(self, player: PlayerId) -> Sets {
        self.state.estate.one_short(player)
    }

    /// The sets that any one player has complete.
    ///
    #[doc = view_example::opening!()]
    /// assert_eq!(view.monopolies(), Set::DarkBlue.into());
    /// ```
    #[inline]
    pub fn monopolies(self) -> Sets {
        self.state.estate.monopolies()
    }

    /// What the bank would lend `player` on their deeds outside complete sets.
    ///
    #[doc = view_example::opening!()]
    /// assert_eq!(view.loan_on_loose_deeds(bo), Money::new(100));
    /// ```
    #[inline]
    pub fn loan_on_loose_deeds(self, player: PlayerId) -> Money {
        let loan = self.state.estate.loose_collateral(player);
        debug_assert_eq!(
            loan,
            self.loan_on(self.deeds(player) - self.deeds_in_complete_sets(player))
        );
        loan
    }

    /// As [`View::loan_on_loose_deeds`], but counting a complete set of stations or utilities too.
    #[inline]
    pub fn loan_outside_colours(self, player: PlayerId) -> Money {
        let others = self.deeds_in_complete_sets(player) - self.complete_streets(player);
        self.loan_on_loose_deeds(player) + self.loan_on(others)
    }
}
