//! What a deed from the bank is worth: buying and bidding.

use super::forecast::{Forecast, Forecaster, break_even};
use super::situation::{Situation, money};
use crate::{Money, PlayerId, RentTier, Sets, Square};

/// Two futures: the deed goes to the expert, or to the rival most likely to get it.
struct Contest {
    me: PlayerId,
    rival: PlayerId,
    won: Forecast,
    lost: Forecast,
}

impl Contest {
    /// How much better it is to pay `mine` than to let the rival pay `theirs`.
    fn gain(&self, mine: Money, theirs: Money) -> f32 {
        let Self { me, rival, .. } = *self;
        let won = self.won.chances([(me, -mine), (rival, Money::ZERO)]);
        won.of(me) - self.lost.chances([(me, Money::ZERO), (rival, -theirs)]).of(me)
    }
}

impl Situation<'_> {
    pub(super) fn buys(self, forecaster: &mut Forecaster, deed: Square) -> bool {
        let Self { view, me, .. } = self;
        if view.ruleset().is_simple() {
            return self.buys_in_simple_game(deed);
        }
        let price = view.board().price(deed);
        let could_pay = |rival: PlayerId| view.may_buy(rival) && view.can_raise(rival, price);
        if view.settings().auctions && !view.opponents(me).iter().any(could_pay) {
            // An auction gets it for less.
            return false;
        }
        // Until there is something to build on or to fear, cash has no better use.
        let is_idle = !view.complete_sets(me).overlaps(Sets::COLOURS) && view.built().is_empty();
        if is_idle && view.cash(me) >= price {
            return true;
        }
        price <= self.spendable() && self.contest(forecaster, deed).gain(price, price) >= 0.0
    }

    /// With nothing to mortgage, all that matters is that the deed repays and the next rents are covered.
    fn buys_in_simple_game(self, deed: Square) -> bool {
        let Self { view, me, values, .. } = self;
        let (board, price) = (view.board(), view.board().price(deed));
        let earnings = values.rent(deed, RentTier::BASE)
            * view.opponents(me).len() as f32
            * self.rounds_left();
        let theirs = board.deeds() - view.unowned() - view.deeds(me);
        let to_go = board.size() - deed.index();
        let before_salary = theirs & board.deeds_ahead(deed, to_go as u8);
        let rents: Money = before_salary.iter().map(|other| view.rent(me, other, 0)).sum();
        let expected = rents.to_f64() as f32 / view.ruleset().dice().mean() as f32;
        money(earnings) > price && view.cash(me) - price >= money(expected)
    }

    pub(super) fn top_bid(self, forecaster: &mut Forecaster, deed: Square) -> Money {
        let (contest, price) = (self.contest(forecaster, deed), self.view.board().price(deed));
        let theirs = self.view.raisable(contest.rival);
        let gain = |bid: Money| contest.gain(bid, bid.min(theirs));
        let at_price = gain(price);
        let guess = if at_price > 0.0 { price * 2 + Money::ONE } else { price.half() - Money::ONE };
        let worth = break_even((price, at_price), guess, gain).unwrap_or(price);
        money(worth.to_f64() as f32 * self.tuning.bid).min(self.spendable())
    }

    fn contest(self, forecaster: &mut Forecaster, deed: Square) -> Contest {
        let Self { view, me, .. } = self;
        forecaster.refresh(self);
        let set = view.board().set_of(deed);
        let interest =
            |&rival: &PlayerId| (set.map(|set| forecaster.held(rival, set)), view.cash(rival));
        let rival = view.opponents(me).iter().max_by_key(interest).unwrap_or(me);
        let after_purchase_by = |buyer: PlayerId| forecaster.after_purchase(self, buyer, deed);
        Contest { me, rival, won: after_purchase_by(me), lost: after_purchase_by(rival) }
    }
}
