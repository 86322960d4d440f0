//! The search for deals with one partner.
//!
//! It tries single parcels, and swaps of one for another. It then adds parcels to the best drafts,
//! while that improves them.

use super::gains::{Gains, MARGIN};
use super::parcels::{Breadth, parcels};
use super::pricing::Scales;
use crate::{Offer, PlayerId};

/// A further parcel must improve a draft by this share, which keeps deals plain.
const WORTH_ADDING: f32 = 0.04;

/// A deal at a price, with what each side would gain by it.
#[derive(Clone, Copy, Debug)]
pub(super) struct PricedDeal {
    pub(super) offer: Offer,
    pub(super) gains: Gains,
    /// The score that a search ranks candidates by.
    pub(super) merit: f32,
}

/// The best few drafts, best first.
#[derive(Clone, Copy, Default)]
pub(super) struct Shortlist([Option<PricedDeal>; Self::LENGTH]);

impl Shortlist {
    pub(super) const LENGTH: usize = 8;

    pub(super) fn add(&mut self, draft: PricedDeal) {
        let is_worse = |listed: &Option<PricedDeal>| listed.is_none_or(|it| it.merit < draft.merit);
        if let Some(place) = self.0.iter().position(is_worse) {
            self.0.copy_within(place..Self::LENGTH - 1, place + 1);
            self.0[place] = Some(draft);
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &PricedDeal> {
        self.0.iter().flatten()
    }
}

impl Extend<PricedDeal> for Shortlist {
    fn extend<I: IntoIterator<Item = PricedDeal>>(&mut self, drafts: I) {
        drafts.into_iter().for_each(|draft| self.add(draft));
    }
}

/// How far a search goes.
#[derive(Clone, Copy)]
pub(super) struct Search {
    pub(super) breadth: Breadth,
    /// How many of the best drafts to add parcels to.
    pub(super) drafts_to_improve: usize,
    /// A draft with less merit is dropped.
    pub(super) least_merit: f32,
    pub(super) most_deeds_a_side: usize,
}

impl Search {
    /// The best candidates between `me` and `partner`. `price` sets the cash for some terms.
    pub(super) fn run(
        self,
        scales: &mut Scales<'_>,
        (me, partner): (PlayerId, PlayerId),
        price: &mut dyn FnMut(&mut Scales<'_>, &Offer) -> Option<PricedDeal>,
    ) -> Shortlist {
        let (mut parcels, count) = parcels(scales.view, me, partner);
        let (mut parcels, nothing) = (&mut parcels[..count], Offer::new(me, partner));
        if self.breadth == Breadth::Promising {
            parcels = scales.weigh(parcels, &nothing);
        }
        let mut price = |terms: &Offer| {
            let is_small =
                terms.give.deeds.len().max(terms.take.deeds.len()) <= self.most_deeds_a_side;
            is_small.then(|| price(scales, terms))?.filter(|draft| draft.merit > self.least_merit)
        };
        let mut plain = Shortlist::default();
        for parcel in &*parcels {
            let alone = parcel.added_to(&nothing);
            if self.breadth.tries(parcel) {
                plain.extend(price(&alone));
            }
            for other in parcels.iter().filter(|it| self.breadth.tries_swap(parcel, it)) {
                plain.extend(price(&other.added_to(&alone)));
            }
        }

        let mut drafts = plain;
        for first in plain.iter().take(self.drafts_to_improve) {
            let mut best = *first;
            for parcel in &*parcels {
                if !parcel.set.overlaps(best.offer.give.deeds | best.offer.take.deeds) {
                    let larger = price(&parcel.added_to(&best.offer));
                    best = larger
                        .filter(|it| it.merit > best.merit * (1.0 + WORTH_ADDING))
                        .unwrap_or(best);
                }
            }
            if !drafts.iter().any(|listed| listed.offer.has_the_deeds_of(&best.offer)) {
                drafts.add(best);
            }
        }
        drafts
    }
}

impl Scales<'_> {
    /// Values `offer` at its own payment, unless that payment is illegal.
    pub(super) fn draft(&mut self, offer: &Offer) -> Option<PricedDeal> {
        let mut trial =
            self.trial(offer).filter(|trial| trial.payments.contains(&offer.payment()))?;
        let gains = trial.gains(offer.payment());
        Some(PricedDeal { offer: *offer, gains, merit: gains.mine })
    }

    /// The best that `search` finds for those `sides`, priced to split the gain evenly.
    pub(super) fn even_drafts(&mut self, search: Search, sides: (PlayerId, PlayerId)) -> Shortlist {
        search.run(self, sides, &mut |scales, terms| scales.even_draft(terms, MARGIN))
    }

    /// The swaps that complete a colour for both `sides`, priced to split the gain evenly.
    pub(super) fn even_swaps(&mut self, sides: (PlayerId, PlayerId), least: f32) -> Shortlist {
        let search = Search {
            breadth: Breadth::Sets,
            drafts_to_improve: 0,
            least_merit: 0.0,
            most_deeds_a_side: usize::MAX,
        };
        search.run(self, sides, &mut |scales, terms| {
            let is_a_swap = !terms.give.deeds.is_empty() && !terms.take.deeds.is_empty();
            is_a_swap.then(|| scales.even_draft(terms, least))?
        })
    }

    /// The `terms` at the price that splits their gain most evenly. The search for that price starts
    /// from their own, and stops early if each side cannot gain `least`.
    pub(super) fn even_draft(&mut self, terms: &Offer, least: f32) -> Option<PricedDeal> {
        let mut trial = self.trial(terms)?;
        let guess = trial.nearest(terms.payment());
        let start = (guess, trial.gains(guess));
        let (payment, gains) = trial.even_split(start, least);
        Some(PricedDeal { offer: terms.paying(payment), gains, merit: gains.promise() })
    }
}
