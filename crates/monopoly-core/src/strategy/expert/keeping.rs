//! What deeds are worth to keep, beyond the few rounds that the forecast sees.
//!
//! A deed that blocks a rival's colour can one day be swapped for a set, and stations earn for as
//! long as nobody builds. Without this, a patient player could buy both a little over their price.

use super::situation::{Situation, money};
use crate::{Deeds, Money, Offer, Set, Sets};

impl Situation<'_> {
    /// The long-term worth that the expert loses by `offer`, less what it gains. It is zero if the
    /// deal completes a colour for the expert, since that is what it kept the deeds for.
    #[inline]
    pub(super) fn worth_of_keeping(&self, offer: &Offer) -> Money {
        let Self { view, me, values } = *self;
        // Once a good set is built on, the game will be decided too soon for kept deeds to pay.
        if view.built().overlaps(view.board().deeds() - values.sets[Set::Brown].deeds) {
            return Money::ZERO;
        }
        let (before, moved) = (view.deeds(me), offer.give.deeds | offer.take.deeds);
        let after = (before - moved) | offer.take.deeds;
        let (mut worth, tuning) = (0.0, self.tuning());
        for set in view.board().sets_of(moved) & (Sets::COLOURS | Set::Stations) {
            let of_set = &values.sets[set];
            let (had, has) = (before & of_set.deeds, after & of_set.deeds);
            if set == Set::Stations {
                worth += (of_set.rents[had.len()] - of_set.rents[has.len()]) * tuning.stations;
            } else if has == of_set.deeds {
                return Money::ZERO;
            } else if has.is_empty() && self.is_blocking(had, of_set.deeds) {
                worth += of_set.to_three_houses.rent * tuning.blocking;
            }
        }
        money(worth.max(0.0) * self.future())
    }

    /// Whether the expert's `part` of a colour is all that stands between one rival and the `whole`.
    fn is_blocking(&self, part: Deeds, whole: Deeds) -> bool {
        let (view, rest) = (self.view, whole - part);
        let rival = rest.first().and_then(|deed| view.owner(deed));
        rival.is_some_and(|rival| view.deeds(rival).contains_all(rest))
    }
}
