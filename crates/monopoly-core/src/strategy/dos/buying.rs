//! Buying from the bank, at the printed price or at auction.

use super::Outlook;
use crate::{Money, Square};

impl Outlook<'_> {
    #[inline]
    pub(super) fn buys(self, deed: Square) -> bool {
        let price = self.view.board().price(deed);
        let is_easy = self.view.built().is_empty() && self.cash() >= price && self.seeks(deed);
        is_easy || self.top_bid(deed) >= price
    }

    /// What `deed` is worth to him, as far as he can afford it.
    pub(super) fn top_bid(self, deed: Square) -> Money {
        let (price, extra) = (self.view.board().price(deed), self.worth_above_price(deed));
        let matters = extra > Money::ZERO;
        if !matters && !self.seeks(deed) {
            return Money::ZERO;
        }
        let budget = if self.view.ruleset().is_simple() {
            self.cash()
        } else if matters || self.view.built().is_empty() {
            self.cash() + self.view.loan_on(self.loose_deeds())
        } else {
            self.surplus()
        };
        // He goes down to his last coin for the price, but not for more.
        let dear = (price + extra).min(budget - self.cushion());
        dear.max(price.min(budget))
    }

    #[inline]
    pub(super) fn seeks(self, deed: Square) -> bool {
        let sought = self.character.preference.sought();
        self.view.board().set_of(deed).is_none_or(|set| sought.contains(set))
    }
}
