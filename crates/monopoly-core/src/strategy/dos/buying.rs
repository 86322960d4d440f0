//! Buying from the bank, at the printed price or at auction.

use super::premium::{harm, premiums};
use super::situation::Situation;
use crate::{Money, Square};

impl Situation<'_> {
    #[inline(always)]
    pub(super) fn buys(&self, deed: Square) -> bool {
        let price = self.view.board().price(deed);
        let is_easy = self.view.built().is_empty() && self.cash() >= price && self.seeks(deed);
        is_easy || self.top_bid(deed) >= price
    }

    /// What `deed` is worth to the bot, as far as it can afford that.
    pub(super) fn top_bid(&self, deed: Square) -> Money {
        let (price, extra) = (self.view.board().price(deed), self.worth_above_price(deed));
        let matters = extra > Money::ZERO;
        if !matters && !self.seeks(deed) {
            return Money::ZERO;
        }
        let budget = if self.view.ruleset().is_simple() {
            self.cash()
        } else if matters || self.view.built().is_empty() {
            self.cash() + self.view.loan_on_loose_deeds(self.me)
        } else {
            self.surplus()
        };
        // The bot spends its least reserve to reach the printed price, but not to go above it.
        let above_price = (price + extra).min(budget - self.least_reserve());
        above_price.max(price.min(budget))
    }

    /// What the bank's `deed` adds to the bot's set, and denies to a rival who has all the rest.
    #[inline(always)]
    fn worth_above_price(&self, deed: Square) -> Money {
        let (view, board) = (self.view, self.view.board());
        let Some(set) = board.set_of(deed).filter(|_| !self.character.stupid) else {
            return Money::ZERO;
        };
        let (mine, others) = (self.deeds_in(set), board.deeds_in(set) - deed);
        let [before, after, nearly, complete] =
            premiums(board, set, [mine, mine | deed, others, others | deed]);
        let rival = (others - mine).first().and_then(|other| view.owner(other));
        let blocks = rival.is_some_and(|rival| view.deeds(rival).contains_all(others));
        let liked = |premium| self.character.scale_premium(set, premium);
        self.still_to_earn(liked(after) - liked(before) + harm(nearly, complete) * blocks.into())
    }

    #[inline(always)]
    fn seeks(&self, deed: Square) -> bool {
        let sought = self.character.preference.sought();
        self.view.board().set_of(deed).is_none_or(|set| sought.contains(set))
    }
}
