//! What a deed from the bank is worth: buying and bidding.

use super::forecast::{Portfolios, break_even};
use super::forecaster::Forecaster;
use super::situation::{Situation, estimate, money};
use crate::{Money, PlayerId, RentTier, Sets, Square};

/// Two outcomes to compare: the deed goes to the expert, or to the rival most likely to get it.
struct Contest<'a> {
    forecaster: &'a Forecaster,
    me: PlayerId,
    rival: PlayerId,
    won: Portfolios,
    lost: Portfolios,
}

impl Contest<'_> {
    /// How much better the expert's chance is if it pays `mine` than if the rival pays `theirs`.
    fn gain(&self, mine: Money, theirs: Money) -> f32 {
        let chance = |portfolios, buyer, price: Money| {
            self.forecaster.forecast(portfolios).chances([(buyer, -price)]).of(self.me)
        };
        chance(&self.won, self.me, mine) - chance(&self.lost, self.rival, theirs)
    }
}

impl Situation<'_> {
    pub(super) fn buys(&self, forecaster: &mut Forecaster, deed: Square) -> bool {
        let Self { view, me, .. } = *self;
        if view.ruleset().is_simple() {
            return self.buys_in_simple_game(deed);
        }
        let price = view.board().price(deed);
        let could_pay = |rival: PlayerId| view.may_buy(rival) && view.can_raise(rival, price);
        let is_auction_cheaper = view.settings().auctions && view.ruleset().opening_bid() < price;
        if is_auction_cheaper && !view.opponents(me).iter().any(could_pay) {
            // The expert will get the deed for less at the auction.
            return false;
        }
        // Cash has no better use until there is a set to build on or a house to fear.
        let is_idle = !view.complete_sets(me).overlaps(Sets::COLOURS) && view.built().is_empty();
        if is_idle && view.cash(me) >= price {
            return true;
        }
        price <= self.spendable() && self.contest(forecaster, deed).gain(price, price) >= 0.0
    }

    /// The simple game has no mortgages. The expert buys a deed that will repay its price, if the
    /// cash left covers the rents that it expects before its next salary.
    fn buys_in_simple_game(&self, deed: Square) -> bool {
        let Self { view, me, values } = *self;
        let (board, price) = (view.board(), view.board().price(deed));
        let opponents = view.opponents(me).len() as f32;
        let earnings = values.rent(deed, RentTier::BASE) * opponents * self.rounds_left();
        let theirs = board.deeds() - view.unowned() - view.deeds(me);
        let to_go = board.size() - deed.index();
        let before_salary = theirs & board.deeds_ahead(deed, to_go as u8);
        let rents: Money = before_salary.iter().map(|other| view.rent(me, other, 0)).sum();
        let expected = estimate(rents) / view.ruleset().dice().mean() as f32;
        money(earnings) > price && view.cash(me) - price >= money(expected)
    }

    pub(super) fn top_bid(&self, forecaster: &mut Forecaster, deed: Square) -> Money {
        let (contest, price) = (self.contest(forecaster, deed), self.view.board().price(deed));
        let theirs = self.view.raisable(contest.rival);
        let gain = |bid: Money| contest.gain(bid, bid.min(theirs));
        let at_price = gain(price);
        let guess = if at_price > 0.0 { price * 2 + Money::ONE } else { price.half() - Money::ONE };
        let worth = break_even((price, at_price), guess, gain).unwrap_or(price);
        // The bid adds the deed's use in later deals, which shrinks as the end nears.
        let multiple = 1.0 + (self.tuning().bid - 1.0) * self.future();
        money(estimate(worth) * multiple).min(self.spendable())
    }

    #[inline(always)]
    fn contest<'a>(&self, forecaster: &'a mut Forecaster, deed: Square) -> Contest<'a> {
        let Self { view, me, values } = *self;
        forecaster.refresh(self);
        let set = view.board().set_of(deed);
        let interest = |&rival: &PlayerId| {
            (set.map(|set| forecaster.counts(self, rival).of(set)), view.cash(rival))
        };
        let rival = view.opponents(me).iter().max_by_key(interest).unwrap_or(me);
        let after_purchase_by = |buyer| forecaster.after_purchase(values, buyer, deed);
        Contest {
            forecaster,
            me,
            rival,
            won: after_purchase_by(me),
            lost: after_purchase_by(rival),
        }
    }
}
