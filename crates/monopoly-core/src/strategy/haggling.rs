//! What the built-in bots share in answering an offer. `terms` are always the offer as the bot
//! itself would put it.

use crate::{Money, Negotiation, Objection, Offer, Sets, View};

/// Whether `terms` bring cash or cards, and cost nothing. Deeds can cost interest, so they are left
/// for the bot to weigh.
pub(super) fn is_a_gift(terms: &Offer) -> bool {
    terms.give.is_empty() && terms.take.deeds.is_empty()
}

/// Whether each side of `offer` hands something over. Nobody names a price that asks for a gift.
pub(super) fn is_an_exchange(offer: &Offer) -> bool {
    !offer.give.is_empty() && !offer.take.is_empty()
}

/// Whether a bot may still name its price. A computer hears that price once. A person may ask
/// again, or try other deeds.
pub(super) fn may_name_a_price(view: View<'_>, talks: &Negotiation) -> bool {
    let is_first_answer = talks.counters_left >= Negotiation::MAX_COUNTERS - 1;
    is_first_answer || (view.is_human(talks.offer.from) && talks.counters_left > 0)
}

/// The counter-offer to `terms` for a bot that would `wish` to pay so much, if that is legal and
/// less than the partner asks. A person hears a round figure. The bot never goes back on its
/// `opening` offer for the same deeds, so the two prices converge.
pub(super) fn counter_offer(
    view: View<'_>,
    terms: &Offer,
    wish: Money,
    opening: Option<Offer>,
) -> Option<Offer> {
    let is_fit = |offer: &Offer| is_an_exchange(offer) && view.check_offer(offer).is_ok();
    let rounded = Some(terms.paying(round_figure(view, wish)));
    let counter =
        rounded.filter(|it| view.is_human(terms.to) && is_fit(it)).unwrap_or(terms.paying(wish));
    let opening = opening.filter(|it| it.paying(wish) == terms.paying(wish));
    let counter = opening.filter(|it| it.payment() > counter.payment()).unwrap_or(counter);
    (counter.payment() < terms.payment() && is_fit(&counter)).then_some(counter)
}

/// `payment`, rounded down to a figure that a person would say: to tens on the built-in boards.
fn round_figure(view: View<'_>, payment: Money) -> Money {
    let step = 10_i64.pow((view.ruleset().highest_price().get() / 20).max(1).ilog10());
    Money::new(payment.get().div_euclid(step) * step)
}

/// The payment furthest from `good` towards `limit` at which `holds` is still true, found to within
/// `step`. It must be true at `good`.
#[inline]
pub(super) fn furthest(
    (mut good, mut limit): (Money, Money),
    step: Money,
    mut holds: impl FnMut(Money) -> bool,
) -> Money {
    if holds(limit) {
        return limit;
    }
    while (limit - good).max(good - limit) > step.max(Money::ONE) {
        let middle = (good + limit).half();
        *(if holds(middle) { &mut good } else { &mut limit }) = middle;
    }
    good
}

/// The colour that `terms` would complete for the partner or break up for the bot, as an objection.
pub(super) fn objection_over_a_set(view: View<'_>, terms: &Offer) -> Option<Objection> {
    let (board, given) = (view.board(), terms.give.deeds);
    let colours = board.sets_of(given) & Sets::COLOURS;
    let theirs_after = (view.deeds(terms.to) - terms.take.deeds) | given;
    let broken = (colours & view.complete_sets(terms.from)).last();
    let completed = colours.iter().filter(|&set| theirs_after.contains_all(board.deeds_in(set)));
    broken.map(Objection::BreaksMySet).or(completed.last().map(Objection::CompletesYourSet))
}

/// Why no payment that the partner could make would get a bot to agree to `terms`.
pub(super) fn objection_at_any_price(view: View<'_>, terms: &Offer) -> Objection {
    let is_only_buying = terms.give.deeds.is_empty() && terms.give.jail_cards == 0;
    objection_over_a_set(view, terms).unwrap_or(match is_only_buying {
        true if view.cash(terms.from) <= view.transfer_fee(terms.take.deeds) => {
            Objection::ShortOfCash
        }
        true => Objection::WorthTooLittle,
        false => Objection::BeyondYourMeans,
    })
}
