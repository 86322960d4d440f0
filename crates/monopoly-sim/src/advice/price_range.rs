//! The prices at which a deal suits both sides. The network says how each side's gain moves with the
//! price, and that curve is bent to pass through the gains that were played out. A verdict is
//! played out too, so the two agree.

use std::ops::RangeInclusive;

use monopoly_core::{Money, Offer, View};

use super::pricing::{Split, price_step, valued_prices};

/// The least distance from a deal's price to its nearest probe, in price steps.
const FEWEST_STEPS_TO_A_PROBE: i64 = 8;
/// Where the probes lie, in halves of the way from the price to the expected ends of the range.
const PROBES: [i64; 4] = [-5, -2, 2, 5];

/// `offer` at other prices that are worth playing out, on both sides of the `expected` range's ends.
pub(super) fn probes(
    view: View<'_>,
    offer: &Offer,
    expected: &RangeInclusive<Money>,
) -> Vec<Offer> {
    let reach = (*expected.end() - *expected.start()).half().get();
    let reach = reach.max(FEWEST_STEPS_TO_A_PROBE * price_step(view));
    let prices = valued_prices(view, offer);
    let nearest = |halves: i64| {
        let wanted = offer.payment().get() + reach / 2 * halves;
        prices.iter().map(|&(price, _)| price).min_by_key(|it| it.get().abs_diff(wanted))
    };
    let mut probes = Vec::from_iter(PROBES.into_iter().filter_map(nearest));
    probes.dedup();
    probes.into_iter().filter(|&it| it != offer.payment()).map(|it| offer.paying(it)).collect()
}

/// The round prices at which both sides gain, if there are any. Of several such ranges, it is the
/// one nearest to the price of `offer`. `played` has the gains at a few prices.
pub(super) fn suiting_both(
    view: View<'_>,
    offer: &Offer,
    mut played: Vec<(Money, Split)>,
) -> Option<RangeInclusive<Money>> {
    let (valued, own) = (valued_prices(view, offer), offer.payment());
    played.sort_by_key(|&(price, _)| price);
    let error_at = |&(price, gains): &(Money, Split)| {
        let (_, valued) = valued.iter().min_by_key(|(it, _)| it.get().abs_diff(price.get()))?;
        Some((price, gains.plus(-1.0, *valued)))
    };
    let errors = Vec::from_iter(played.iter().filter_map(error_at));
    let suits_both = |&(price, valued): &(Money, Split)| {
        let gains = valued.plus(1.0, between(&errors, price));
        gains.maker.min(gains.partner) > 0.0
    };
    let runs =
        valued.split(|it| !suits_both(it)).filter_map(|run| Some(run.first()?.0..=run.last()?.0));
    let nearest = runs.min_by_key(|run| (*run.start() - own).max(own - *run.end()))?;
    // The offer's own price need not be a round one.
    let suits_as_it_is =
        played.iter().any(|&(price, it)| price == own && it.maker.min(it.partner) > 0.0);
    let (least, most) = nearest.into_inner();
    Some(if suits_as_it_is { least.min(own)..=most.max(own) } else { least..=most })
}

/// The value at `price` of the straight lines through `points`, which are level beyond their ends.
fn between(points: &[(Money, Split)], price: Money) -> Split {
    let next = points.partition_point(|&(known, _)| known < price);
    match (points[..next].last(), points.get(next)) {
        (Some(&(from, first)), Some(&(to, last))) => {
            first.plus((price - from).to_f64() / (to - from).to_f64(), last.plus(-1.0, first))
        }
        (one, other) => one.or(other).map_or(Split::default(), |&(_, only)| only),
    }
}
