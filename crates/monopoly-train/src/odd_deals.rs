//! Deals that no sensible player would make, so that the network learns what comes of them.

use monopoly_core::{Deeds, Game, Money, Offer, PlayerId, Rng, View};

fn pick<T>(mut items: impl ExactSizeIterator<Item = T>, rng: &mut Rng) -> Option<T> {
    items.nth(rng.below(items.len()))
}

/// Some of the deeds of `giver`: often those that complete a set for `taker`, and a few others.
fn some_deeds(view: View<'_>, giver: PlayerId, taker: PlayerId, rng: &mut Rng) -> Deeds {
    let mut deeds = Deeds::NONE;
    let one_in = [4, 8, 30][rng.below(3)];
    for set in view.board().sets().iter().map(|set| view.board().deeds_in(set)) {
        let held = set & view.deeds(giver);
        let completes = held != set && (held | view.deeds(taker)).contains_all(set);
        if !set.overlaps(view.built()) && rng.below(if completes { 2 } else { one_in }) == 0 {
            deeds |= match rng.below(4) {
                0 => pick(held.iter(), rng).into_iter().collect(),
                _ => held,
            };
        }
    }
    deeds
}

/// Random deeds each way and some of one side's cash, from that player to a random rival. The
/// rules may refuse it.
pub(crate) fn random_offer(view: View<'_>, from: PlayerId, rng: &mut Rng) -> Option<Offer> {
    let to = pick(view.opponents(from).iter(), rng)?;
    let most = if rng.below(2) == 0 { view.cash(from) } else { -view.cash(to) };
    let offer = Offer::new(from, to).paying(Money::from_estimate(most.to_f64() * rng.fraction()));
    Some(offer.giving(some_deeds(view, from, to, rng)).taking(some_deeds(view, to, from, rng)))
}

/// The game after a random deal between two random players, unless the rules refuse it.
pub(crate) fn odd_deal(view: View<'_>, rng: &mut Rng) -> Option<Game> {
    let from = pick(view.players_in().iter(), rng)?;
    view.after_deal(&random_offer(view, from, rng)?).ok()
}
