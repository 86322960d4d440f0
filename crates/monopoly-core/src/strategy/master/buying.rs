//! Buying and bidding. Master compares its chance with the deed against its chance if a rival has
//! it.

use super::appraisal::Appraisal;
use super::holdings::Holdings;
use super::judge::Judge;
use crate::{Money, PlayerId, Square, View};

/// A bid is found to within this share of a mean deed's price.
const PRECISION: f32 = 0.04;
const MOST_BIDS_TRIED: usize = 5;

/// What `player` can pay without touching a complete colour.
pub(super) fn spendable(view: View<'_>, player: PlayerId) -> Money {
    (view.cash(player) + view.loan_outside_colours(player)).min(view.raisable(player))
}

/// The rival most likely to win `deed` at auction: among those who can pay for it, the one with
/// most of its set, and then the richest.
fn keenest_rival(view: View<'_>, me: PlayerId, deed: Square) -> Option<PlayerId> {
    let keenness = |&rival: &PlayerId| {
        let (held, means) =
            (view.deeds(rival) & view.board().whole_set(deed), spendable(view, rival));
        (means >= view.board().price(deed), held.len(), means)
    };
    view.opponents(me).iter().filter(|&rival| view.may_buy(rival)).max_by_key(keenness)
}

impl Judge<'_> {
    pub(super) fn buys(self, view: View<'_>, me: PlayerId, deed: Square) -> bool {
        let (price, now) = (view.board().price(deed), Holdings::of(view));
        if price > spendable(view, me) {
            return false;
        }
        let rival = keenest_rival(view, me, deed).filter(|_| view.settings().auctions);
        let otherwise = match rival {
            // No rival can pay the price, so master will get the deed for less at auction.
            Some(_) if !view.opponents(me).iter().any(|it| view.can_raise(it, price)) => {
                return false;
            }
            Some(rival) => now.after_purchase(rival, deed, price.min(view.raisable(rival))),
            None => now,
        };
        let chance = |holdings| self.chances_with(view, &holdings)[me];
        chance(now.after_purchase(me, deed, price)) >= chance(otherwise)
    }

    /// The price at which `me` does equally well by paying it for `deed` and by letting the keenest
    /// rival pay it.
    pub(super) fn top_bid(self, view: View<'_>, me: PlayerId, deed: Square) -> Money {
        let (yields, most) = (self.yields, spendable(view, me));
        let Some(rival) = keenest_rival(view, me, deed) else {
            return view.board().mortgage_value(deed).min(most);
        };
        // One appraisal serves both cases, since the two differ only in who has the deed.
        let won = Holdings::of(view).after_purchase(me, deed, Money::ZERO);
        let (mut appraisal, means) = (Appraisal::new(self, view, won), spendable(view, rival));
        appraisal.appraise();
        let lost = Holdings::of(view).after_purchase(rival, deed, Money::ZERO);
        let mut gain = |price: Money| {
            appraisal.suppose(&won, [me, rival]);
            let with = appraisal.chances_if_paying([price, Money::ZERO])[me];
            appraisal.suppose(&lost, [me, rival]);
            with - appraisal.chances_if_paying([Money::ZERO, price.min(means)])[me]
        };

        // The method of false position narrows the gap between a bid that gains and one that loses.
        let safe = view.board().mortgage_value(deed).half().min(most);
        let (mut low, mut high) = ((safe, gain(safe)), (most, gain(most)));
        if low.1 <= 0.0 || high.1 >= 0.0 {
            return if low.1 <= 0.0 { safe } else { most };
        }
        let mut bid = view.board().price(deed).clamp(safe, most);
        for _ in 0..MOST_BIDS_TRIED {
            let (last, at_bid) = (bid, gain(bid));
            *(if at_bid > 0.0 { &mut low } else { &mut high }) = (bid, at_bid);
            bid = low.0 + yields.money(yields.in_units(high.0 - low.0) * low.1 / (low.1 - high.1));
            if yields.in_units(bid - last).abs() < PRECISION {
                break;
            }
        }
        bid.min(most)
    }
}
