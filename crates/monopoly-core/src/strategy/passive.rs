//! The player who does nothing that he can avoid: a fixed point for tests and positions.

use super::built_in::BuiltIn;
use super::maker::Maker;
use crate::{Action, Decision, Money, Question, Strategy, View};

pub(super) const PASSIVE: BuiltIn = BuiltIn {
    name: "passive",
    summary: "Never buys, bids, builds, lifts, cheats or deals; raises money only for a debt",
    parameters: &[],
    build: |_| Ok(Maker::of(|_| Passive)),
};

struct Passive;

impl Strategy for Passive {
    fn choose(&mut self, view: View<'_>, decision: &Decision) -> Action {
        match decision.question() {
            Question::BeforeThrow => Action::ThrowAndRest(Money::MAX),
            _ => view.default_action(),
        }
    }
}
