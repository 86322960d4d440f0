//! A player who does only what the rules force, as a fixed opponent for tests and positions.

use super::built_in::BuiltIn;
use super::maker::Maker;
use crate::{Action, Lot, Money, Negotiation, Objection, PlayerId, Square, Strategy, View};

pub(super) const PASSIVE: BuiltIn = BuiltIn {
    name: "passive",
    summary: "Never buys, bids, builds, lifts, cheats or deals; raises money only for a debt",
    parameters: &[],
    build: |_| Ok(Maker::of(|_| Passive)),
};

struct Passive;

impl Strategy for Passive {
    fn buy(&mut self, _: View<'_>, _: PlayerId, _: Square) -> bool {
        false
    }

    fn top_bid(&mut self, _: View<'_>, _: PlayerId, _: &Lot) -> Money {
        Money::ZERO
    }

    fn manage(&mut self, _: View<'_>, _: PlayerId) -> Action {
        Action::ThrowAndRest(Money::MAX)
    }

    fn leave_jail(&mut self, _: View<'_>, _: PlayerId) -> bool {
        false
    }

    fn objection(&mut self, _: View<'_>, _: PlayerId, _: &Negotiation) -> Option<Objection> {
        Some(Objection::NeverDeals)
    }

    fn lift_received(&mut self, _: View<'_>, _: PlayerId, _: Square) -> bool {
        false
    }
}
