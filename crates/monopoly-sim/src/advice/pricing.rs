//! The fair price of a deal. The valuation knows how cash moves the chances, but it and the
//! play-outs never quite agree on who gains more, so the play-outs correct it.

use std::ops::RangeInclusive;

use monopoly_core::{Money, Network, Offer, View};

/// Prices go in steps of the dearest deed's price over this: 10 on the built-in boards.
const STEPS_IN_THE_HIGHEST_PRICE: i64 = 40;
/// How far to look on each side of the valuation's own price.
const MOST_STEPS: i64 = 200;
/// Play-outs on this many games count for as much as the valuation.
const GAMES_WORTH_THE_VALUATION: f64 = 30.0;

/// What each side of a deal gains.
#[derive(Clone, Copy)]
pub(super) struct Split {
    pub(super) maker: f64,
    pub(super) partner: f64,
}

/// A deal at the round price that splits its gain most evenly.
pub(crate) struct Priced {
    pub(crate) offer: Offer,
    /// The round prices at which both sides gain.
    pub(super) payments: RangeInclusive<Money>,
    /// About what the side that gains less gains.
    pub(super) promise: f64,
}

/// `offer` at its fair price, unless no round one suits both sides. `played` is what it gave at its
/// own price, and on how many games.
pub(super) fn priced(
    view: View<'_>,
    offer: &Offer,
    played: Option<(Split, u64)>,
) -> Option<Priced> {
    let now = Network::shipped().win_chances(view);
    let valued = |payment: Money| {
        let after = Network::shipped().win_chances_after(view, &offer.paying(payment)).ok()?;
        let gain = |side| after[side] - now[side];
        Some(Split { maker: gain(offer.from), partner: gain(offer.to) })
    };
    let (mut to_maker, mut to_both) = (0.0, 0.0);
    if let Some(((played, games), valued)) = played.zip(valued(offer.payment())) {
        let trust = games as f64 / (games as f64 + GAMES_WORTH_THE_VALUATION);
        let (maker, partner) = (played.maker - valued.maker, played.partner - valued.partner);
        (to_maker, to_both) = (trust * (maker - partner) / 2.0, trust * (maker + partner) / 2.0);
    }

    let step = price_step(view);
    let middle = offer.payment().get() / step;
    let prices = (middle - MOST_STEPS..=middle + MOST_STEPS).map(|steps| Money::new(steps * step));
    let smaller_gain = |split: Split| (split.maker + to_maker).min(split.partner - to_maker);
    let gains = prices.filter_map(|price| Some((price, smaller_gain(valued(price)?))));
    let suiting: Vec<(Money, f64)> = gains.filter(|&(_, gain)| gain > 0.0).collect();
    let &(fair, gain) = suiting.iter().max_by(|one, other| one.1.total_cmp(&other.1))?;
    let payments = suiting[0].0..=suiting[suiting.len() - 1].0;
    Some(Priced { offer: offer.paying(fair), payments, promise: gain + to_both })
}

/// `offer` with its cash rounded, if that is legal.
pub(crate) fn at_a_round_price(view: View<'_>, offer: &Offer) -> Offer {
    let (step, payment) = (price_step(view), offer.payment().get());
    let round = offer.paying(Money::new(payment / step * step));
    if view.check_offer(&round).is_ok() { round } else { *offer }
}

fn price_step(view: View<'_>) -> i64 {
    let prices = view.board().deeds().iter().map(|deed| view.board().price(deed));
    (prices.max().unwrap_or_default().get() / STEPS_IN_THE_HIGHEST_PRICE).max(1)
}
