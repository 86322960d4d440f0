//! What deals are worth, both to the attacker and by the network that the opponents go by.

use std::sync::Arc;

use monopoly_core::{Network, Offer, PerPlayer, View};

use super::correction::{Correction, Estate};

#[derive(Clone, Debug)]
pub(super) struct Valuer {
    pub(super) network: Network,
    pub(super) correction: Arc<Correction>,
}

/// An offer of the attacker's, and the chance of winning that it adds for its two sides.
#[derive(Clone, Copy)]
pub(super) struct Valued {
    pub(super) offer: Offer,
    /// By the corrected network: the attacker's gain, and the partner's.
    pub(super) gains: [f64; 2],
    /// The same by the network alone.
    pub(super) seeming_gains: [f64; 2],
}

impl Valuer {
    pub(super) fn chances(&self, view: View<'_>) -> PerPlayer<f64> {
        self.correction.apply(&Estate::of(view), &self.network.win_chances(view))
    }

    /// Values those of `offers` that are legal.
    pub(super) fn value(&self, view: View<'_>, offers: &[Offer]) -> Vec<Valued> {
        if offers.is_empty() {
            return Vec::new();
        }
        let seeming_before = self.network.win_chances(view);
        let before = self.correction.apply(&Estate::of(view), &seeming_before);
        let value = |(&offer, seeming): (&Offer, Result<PerPlayer<f64>, _>)| {
            let (seeming, sides) = (seeming.ok()?, [offer.from, offer.to]);
            let after = self.correction.apply(&Estate::after(view, &offer), &seeming);
            Some(Valued {
                offer,
                gains: sides.map(|side| after[side] - before[side]),
                seeming_gains: sides.map(|side| seeming[side] - seeming_before[side]),
            })
        };
        offers
            .iter()
            .zip(self.network.win_chances_after_each(view, offers))
            .filter_map(value)
            .collect()
    }
}
