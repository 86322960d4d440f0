//! What deals are made of, and which are worth pricing. A parcel is all that one side holds of a set.

use super::super::manners::book_value;
use super::gains::Gains;
use super::pricing::Scales;
use crate::{Deeds, Money, Offer, PlayerId, Set, Sets, View};

/// Of the deals that suit two masters, over nine in ten have parcels with this much hope.
const LEAST_HOPE: f32 = 0.02;

#[derive(Clone, Copy, Default)]
pub(super) struct Parcel {
    give: Deeds,
    take: Deeds,
    /// All the deeds of its set.
    pub(super) set: Deeds,
    /// Whether its receiver would have a whole colour.
    completes: bool,
    /// Whether its receiver has some of the set already.
    gathers: bool,
    /// What the proposer would pay for it at the printed prices.
    book_payment: Money,
    /// What each side gains if it moves for nothing. Only [`Breadth::Promising`] needs it.
    as_a_gift: Gains,
}

impl Parcel {
    pub(super) fn added_to(&self, terms: &Offer) -> Offer {
        terms.giving(self.give).taking(self.take).paying(terms.payment() + self.book_payment)
    }
}

/// Which parcels and swaps a search begins with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Breadth {
    /// Parcels that add to a set, and swaps that complete two.
    Sets,
    /// Those whose parcels, each given away alone, gain the two sides enough in all. That is about
    /// a fifth of them.
    Promising,
    /// Any parcel, and any swap. Those outside `Sets` prepare a later deal, or use a wrong price.
    Everything,
}

impl Breadth {
    pub(super) fn tries(self, parcel: &Parcel) -> bool {
        match self {
            Self::Sets => parcel.gathers || parcel.completes,
            Self::Promising => parcel.as_a_gift.hope() > LEAST_HOPE,
            Self::Everything => true,
        }
    }

    pub(super) fn tries_swap(self, taken: &Parcel, given: &Parcel) -> bool {
        let is_a_swap = taken.give.is_empty() && given.take.is_empty() && taken.set != given.set;
        is_a_swap
            && match self {
                _ if taken.completes && given.completes => true,
                Self::Sets => false,
                Self::Promising => {
                    (taken.gathers || given.gathers)
                        && (taken.as_a_gift + given.as_a_gift).hope() > LEAST_HOPE
                }
                Self::Everything => true,
            }
    }
}

/// The colours that two players could complete between them.
pub(super) fn completable(view: View<'_>, one: PlayerId, other: PlayerId) -> Sets {
    let shared = view.sets_held(one) & view.sets_held(other) & view.sold_out_sets() & Sets::COLOURS;
    let both = view.deeds(one) | view.deeds(other);
    shared.iter().filter(|&set| both.contains_all(view.board().deeds_in(set))).collect()
}

/// The parcels that either player could hand over, and their number. Those that add to a set of the
/// receiver's come first.
pub(super) fn parcels(
    view: View<'_>,
    me: PlayerId,
    partner: PlayerId,
) -> ([Parcel; 2 * Set::ALL.len()], usize) {
    let (mut parcels, mut count) = ([Parcel::default(); _], 0);
    for wanted in [true, false] {
        for kind in view.board().sets() {
            let set = view.board().deeds_in(kind);
            let (mine, theirs) = (set & view.deeds(me), set & view.deeds(partner));
            let gathers = !mine.is_empty() && !theirs.is_empty();
            let completes = kind.is_colour() && mine | theirs == set;
            if set.overlaps(view.built()) || gathers != wanted {
                continue;
            }
            for (give, take) in [(Deeds::NONE, theirs), (mine, Deeds::NONE)] {
                if !(give | take).is_empty() {
                    let book_payment = book_value(view, take) - book_value(view, give);
                    let as_a_gift = Gains::default();
                    parcels[count] =
                        Parcel { give, take, set, completes, gathers, book_payment, as_a_gift };
                    count += 1;
                }
            }
        }
    }
    (parcels, count)
}

impl Scales<'_> {
    /// Values each parcel as a gift, and returns those that are worth a search. Unless one that adds
    /// to a set shows promise, the others are left out.
    pub(super) fn weigh<'p>(
        &mut self,
        parcels: &'p mut [Parcel],
        nothing: &Offer,
    ) -> &'p mut [Parcel] {
        let mut is_promising = false;
        for (index, parcel) in parcels.iter_mut().enumerate() {
            if !parcel.gathers && !is_promising {
                return &mut parcels[..index];
            }
            if let Some(mut trial) = self.trial(&parcel.added_to(nothing)) {
                parcel.as_a_gift = trial.gains(trial.nearest(Money::ZERO));
            }
            is_promising |= parcel.as_a_gift.joint() > LEAST_HOPE;
        }
        parcels
    }
}
