//! The attacker's search for the deal that gains most at the least price that a partner takes.
//!
//! Asking the mirror for a price is slow. So candidates are first ranked by a guess at that gain,
//! and only the best few are priced.

use monopoly_core::{Deeds, Money, Offer, PlayerId, Rng, View};

use super::mirror::{Mirror, payments};
use super::valuer::{Valued, Valuer};

/// The gain that a partner is guessed to need, if their share of the whole is less.
const PARTNERS_MARGIN: f64 = 0.025;
/// The win chance that a payment of the board's highest price usually moves.
const USUAL_SLOPE: f64 = 0.05;
/// A guess is marked down by this share of the win chance that cash has yet to move.
const UNCERTAINTY: f64 = 0.25;
/// A candidate is still priced if its guess falls this far short of the attacker's margin.
const BENEFIT_OF_THE_DOUBT: f64 = 0.01;
const CANDIDATES_REPRICED: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(super) struct Search {
    /// The least gain for which the attacker deals.
    pub(super) margin: f64,
    /// The share of the partner's gain that the attacker must gain too.
    pub(super) share: f64,
    /// Whether single deeds are tried, as well as all that one side has of a set.
    pub(super) splits_sets: bool,
    /// How many times the best candidates are tried with more deeds.
    pub(super) additions: usize,
    /// How many candidates are added to, and how many are priced.
    pub(super) finalists: usize,
}

impl Search {
    /// The widest search, which is the one that `master` is measured against.
    pub(super) fn widest() -> Self {
        Self { margin: 0.02, share: 0.0, splits_sets: true, additions: 2, finalists: 2 }
    }

    pub(super) fn random(rng: &mut Rng) -> Self {
        Self {
            margin: 0.01 + 0.03 * rng.fraction(),
            share: 0.7 * rng.fraction(),
            splits_sets: rng.below(3) == 0,
            additions: rng.below(3),
            finalists: 1,
        }
    }

    pub(super) fn is_content_with(&self, view: View<'_>, deal: &Valued) -> bool {
        let [mine, theirs] = deal.gains;
        mine >= self.margin(view).max(theirs * self.share)
    }

    /// With one opponent there is no better deal to wait for, so a smaller gain will do.
    fn margin(&self, view: View<'_>) -> f64 {
        if view.players_in().len() == 2 { self.margin / 4.0 } else { self.margin }
    }

    /// The best deal that `partner` would take from `me`, if any is worth making.
    pub(super) fn run(
        &self,
        view: View<'_>,
        (me, partner): (PlayerId, PlayerId),
        valuer: &Valuer,
        mirror: &mut Mirror,
    ) -> Option<Valued> {
        let nothing = Offer::new(me, partner);
        let purchases: Vec<_> = self.lots(view, partner).map(|it| nothing.taking(it)).collect();
        let sales: Vec<_> = self.lots(view, me).map(|it| nothing.giving(it)).collect();
        let singles = [&purchases[..], &sales[..]].concat();
        let mut candidates: Vec<_> =
            singles.iter().filter_map(|it| joined(view, &nothing, it)).collect();
        for purchase in candidates.clone().iter().filter(|it| it.give.deeds.is_empty()) {
            candidates.extend(sales.iter().filter_map(|sale| joined(view, purchase, sale)));
        }
        let mut best = self.best_of(view, valuer, &candidates);
        for _ in 0..self.additions {
            let larger = |first: &Valued| {
                let first = first.offer;
                singles.iter().filter_map(move |single| joined(view, &first, single))
            };
            candidates = best.iter().flat_map(larger).collect();
            best.extend(self.best_of(view, valuer, &candidates));
            keep_best(&mut best, self.finalists);
        }
        best.retain(|it| guessed_gain(it) > self.margin(view) - BENEFIT_OF_THE_DOUBT);
        let priced: Vec<_> =
            best.iter().filter_map(|it| mirror.cheapest(view, &it.offer)).collect();
        let deals =
            valuer.value(view, &priced).into_iter().filter(|it| self.is_content_with(view, it));
        deals.max_by(|one, other| one.gains[0].total_cmp(&other.gains[0]))
    }

    /// The groups of deeds that `owner` could hand over.
    fn lots(&self, view: View<'_>, owner: PlayerId) -> impl Iterator<Item = Deeds> {
        let (board, splits_sets) = (view.board(), self.splits_sets);
        let bare = board.sets_of(view.deeds(owner)) - board.sets_of(view.built());
        bare.iter().flat_map(move |set| {
            let held = board.deeds_in(set) & view.deeds(owner);
            let one = held.first().filter(|_| splits_sets && held.has_several());
            std::iter::once(held).chain(one.map(Deeds::from))
        })
    }

    /// The most promising `candidates`, with their cash moved towards what the partner needs.
    fn best_of(&self, view: View<'_>, valuer: &Valuer, candidates: &[Offer]) -> Vec<Valued> {
        let mut best = valuer.value(view, candidates);
        keep_best(&mut best, CANDIDATES_REPRICED.min(self.finalists * 4));
        let repriced = |it: &Valued| {
            let extra = view.ruleset().highest_price().to_f64() * shortfall(it) / USUAL_SLOPE;
            within_means(view, &it.offer, it.offer.payment() + Money::from_estimate(extra))
        };
        best.extend(valuer.value(view, &best.iter().map(repriced).collect::<Vec<_>>()));
        keep_best(&mut best, self.finalists);
        best
    }
}

/// How much win chance the partner is guessed to need beyond what the deal gives them.
fn shortfall(&Valued { seeming_gains: [mine, theirs], .. }: &Valued) -> f64 {
    (PARTNERS_MARGIN - theirs).max((mine - theirs) / 2.0)
}

fn guessed_gain(deal: &Valued) -> f64 {
    deal.gains[0] - shortfall(deal) - shortfall(deal).abs() * UNCERTAINTY
}

/// Keeps the `count` most promising deals, no two of which move the same deeds.
fn keep_best(deals: &mut Vec<Valued>, count: usize) {
    let deeds = |deal: &Valued| deal.offer.give.deeds | deal.offer.take.deeds;
    let mut best = Vec::with_capacity(count);
    while best.len() < count
        && let Some(&next) = deals.iter().max_by(|a, b| guessed_gain(a).total_cmp(&guessed_gain(b)))
    {
        deals.retain(|other| deeds(other) != deeds(&next));
        best.push(next);
    }
    *deals = best;
}

/// `first`, with the deeds of `more` added at their printed prices, unless the two share a set.
fn joined(view: View<'_>, first: &Offer, more: &Offer) -> Option<Offer> {
    let (board, give, take) = (view.board(), more.give.deeds, more.take.deeds);
    let price = |deeds: Deeds| {
        deeds.iter().map(|it| board.price(it)).sum::<Money>() - view.cost_of_lifting(deeds)
    };
    let is_new =
        !board.sets_of(first.give.deeds | first.take.deeds).overlaps(board.sets_of(give | take));
    let payment = first.payment() + price(take) - price(give);
    is_new.then(|| within_means(view, &first.giving(give).taking(take), payment))
}

fn within_means(view: View<'_>, terms: &Offer, payment: Money) -> Offer {
    let (least, most) = payments(view, terms);
    terms.paying(payment.min(most).max(least))
}
