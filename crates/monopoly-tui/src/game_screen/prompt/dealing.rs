//! The questions that a deal brings.

use monopoly_core::{Action, Money, Negotiation, Offer, Square};

use super::{Prompt, PromptWriter, act};
use crate::command::{Command, DialogKind};

impl PromptWriter<'_> {
    pub(super) fn offer(&self, talks: &Negotiation) -> Prompt {
        let offer = &talks.offer;
        let (from, may_counter) = (self.names.name(offer.from), talks.counters_left > 0);
        let is_a_request = is_cash_for_deeds(offer) && may_counter;
        let (question, yes) = if is_a_request && talks.is_first_offer() {
            let yes = Command::Open(DialogKind::Price).on_letter('y', "name a price");
            (format!("will you sell to {from}?"), yes)
        } else {
            (format!("do you accept {from}'s offer?"), act(Action::Accept, 'y', "accept"))
        };
        let other_terms = Command::Open(DialogKind::Counter);
        let exchange = if is_a_request {
            Command::Open(DialogKind::Exchange).on_letter('e', "exchange")
        } else {
            // The offer already gives deeds, and only the full form can change those.
            other_terms.clone().on_letter('e', "")
        };
        Prompt { offer: Some(*offer), ..self.ask(&question) }
            .noting(self.words.consequences(offer, self.view))
            .with([
                yes,
                act(Action::Decline, 'n', "no"),
                Command::RefuseRudely.on_letter('f', "rude no"),
            ])
            .with([
                exchange,
                other_terms.on_letter('o', if may_counter { "other terms" } else { "" }),
            ])
            .about(offer.give.deeds | offer.take.deeds)
    }

    pub(super) fn lift_received(&self, deed: Square) -> Prompt {
        let (now, later) =
            (self.view.board().mortgage_value(deed), self.view.ruleset().lifting_cost(deed));
        self.ask(&format!("lift the mortgage on {} now?", self.words.square(deed)))
            .noting([format!("It costs {} now, or {} later.", self.money(now), self.money(later))])
            .with([act(Action::Lift(deed), 'y', "lift it"), act(Action::Decline, 'n', "later")])
            .about(deed)
    }
}

fn is_cash_for_deeds(offer: &Offer) -> bool {
    offer.give.deeds.is_empty()
        && offer.give.jail_cards == 0
        && offer.take.cash == Money::ZERO
        && !offer.take.deeds.is_empty()
}
