//! The fair price of a deal. The network says how the price moves each side's win chance, and
//! play-outs correct its estimate of who gains more.

use std::ops::RangeInclusive;

use monopoly_core::{Money, Network, Offer, View};

/// Prices are multiples of the dearest deed's price divided by this, so of 10 on the built-in
/// boards.
const STEPS_IN_THE_HIGHEST_PRICE: i64 = 40;
/// How many such steps are tried on each side of the network's own price.
const MOST_STEPS: i64 = 200;
/// The network's estimate is given the same weight as play-outs on this many games.
const GAMES_WORTH_THE_VALUATION: f64 = 10.0;

/// The share of a deal's gain that advice first asks for the proposer. It is over half, since the
/// price is raised until the partner accepts.
const MAKERS_SHARE: f64 = 0.58;

/// What each side of a deal gains.
#[derive(Clone, Copy, Default)]
pub(super) struct Split {
    pub(super) maker: f64,
    pub(super) partner: f64,
}

impl Split {
    /// These gains, with so many `times` the `other` added.
    pub(super) fn plus(self, times: f64, other: Self) -> Self {
        Self {
            maker: self.maker + times * other.maker,
            partner: self.partner + times * other.partner,
        }
    }
}

/// How far the play-outs of one deal differ from the network's estimate.
#[derive(Clone, Copy, Default)]
pub(super) struct Correction {
    /// How much gain the play-outs move from the partner to the proposer.
    to_maker: f64,
    /// How much gain the play-outs add to each side.
    to_both: f64,
}

/// A deal at the round price that gives its maker a little over half of its gain.
#[derive(Clone)]
pub(super) struct Priced {
    pub(super) offer: Offer,
    /// The round prices at which both sides gain.
    pub(super) payments: RangeInclusive<Money>,
    /// About what each side gains.
    pub(super) promise: f64,
    pub(super) correction: Correction,
}

impl Correction {
    /// The correction for `offer`, whose gains were `played` out on that many `games`.
    pub(super) fn of(view: View<'_>, offer: &Offer, played: Split, games: u64) -> Self {
        let Some(&(_, valued)) = valued(view, &[*offer]).first() else { return Self::default() };
        let trust = games as f64 / (games as f64 + GAMES_WORTH_THE_VALUATION);
        let (maker, partner) = (played.maker - valued.maker, played.partner - valued.partner);
        Self { to_maker: trust * (maker - partner) / 2.0, to_both: trust * (maker + partner) / 2.0 }
    }

    /// The mean of two corrections. Each tends to overshoot, so the mean is nearer than either.
    pub(super) fn midway_to(self, other: Self) -> Self {
        Self {
            to_maker: self.to_maker.midpoint(other.to_maker),
            to_both: self.to_both.midpoint(other.to_both),
        }
    }
}

/// The price of each of `offers` that is legal, and what the network says that the offer gains.
fn valued(view: View<'_>, offers: &[Offer]) -> Vec<(Money, Split)> {
    let now = Network::shipped().win_chances(view);
    let after_each = Network::shipped().win_chances_after_each(view, offers);
    let gains = offers.iter().zip(after_each).filter_map(|(offer, after)| {
        let after = after.ok()?;
        let [maker, partner] = [offer.from, offer.to].map(|side| after[side] - now[side]);
        Some((offer.payment(), Split { maker, partner }))
    });
    gains.collect()
}

/// The round prices that `offer` could have, from the lowest, with the network's gains at each.
pub(super) fn valued_prices(view: View<'_>, offer: &Offer) -> Vec<(Money, Split)> {
    let step = price_step(view);
    let middle = offer.payment().get() / step;
    let prices = (middle - MOST_STEPS..=middle + MOST_STEPS).map(|steps| Money::new(steps * step));
    let offers = prices.map(|price| offer.paying(price)).filter(|offer| !is_a_gift(offer));
    valued(view, &Vec::from_iter(offers))
}

/// `offer` at its fair price, unless no round one suits both sides.
pub(super) fn priced(view: View<'_>, offer: &Offer, correction: Correction) -> Option<Priced> {
    let Correction { to_maker, to_both } = correction;
    // This is highest at the price where the two sides gain in the intended proportion.
    let shared_gain = |Split { maker, partner }| {
        ((maker + to_maker) / MAKERS_SHARE).min((partner - to_maker) / (1.0 - MAKERS_SHARE))
    };
    let gains = valued_prices(view, offer).into_iter().map(|(price, it)| (price, shared_gain(it)));
    let suiting: Vec<(Money, f64)> = gains.filter(|&(_, gain)| gain > 0.0).collect();
    let &(fair, gain) = suiting.iter().max_by(|one, other| one.1.total_cmp(&other.1))?;
    let payments = suiting[0].0..=suiting[suiting.len() - 1].0;
    Some(Priced { offer: offer.paying(fair), payments, promise: gain / 2.0 + to_both, correction })
}

fn is_a_gift(offer: &Offer) -> bool {
    offer.give.is_empty() || offer.take.is_empty()
}

/// `offer` with its cash rounded, if that is legal.
pub(crate) fn at_a_round_price(view: View<'_>, offer: &Offer) -> Offer {
    let (step, payment) = (price_step(view), offer.payment().get());
    let round = offer.paying(Money::new(payment / step * step));
    if view.check_offer(&round).is_ok() { round } else { *offer }
}

pub(super) fn price_step(view: View<'_>) -> i64 {
    let prices = view.board().deeds().iter().map(|deed| view.board().price(deed));
    (prices.max().unwrap_or_default().get() / STEPS_IN_THE_HIGHEST_PRICE).max(1)
}
