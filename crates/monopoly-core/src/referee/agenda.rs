//! Working through whatever interrupts a turn, until someone must choose or nothing is left.

use super::Referee;
use crate::{Decision, Observer, PlayerId, Question};

impl<O: Observer + ?Sized> Referee<'_, O> {
    /// Makes the game wait for `player` to answer `question`.
    #[inline(always)]
    pub(super) fn ask(&mut self, player: PlayerId, question: Question) {
        self.state.decision = Some(Decision { player, question });
    }

    /// Takes the most urgent business one step further.
    #[inline(always)]
    pub(super) fn next_business(&mut self) {
        let agenda = &self.state.agenda;
        if let Some(negotiation) = agenda.negotiation {
            self.ask(negotiation.offer.to, Question::Offer(negotiation));
        } else if let Some(debt) = agenda.debt {
            self.pursue_debt(debt.bill);
        } else if let Some(deed) = agenda.received.first() {
            self.offer_lift(deed);
        } else if let Some(auction) = agenda.auction {
            self.continue_auction(auction);
        } else if let Some(deed) = agenda.lots.first() {
            self.begin_auction(deed);
        } else if let Some(levy) = agenda.levy {
            self.continue_levy(levy);
        } else if let Some(rationing) = agenda.rationing {
            self.continue_rationing(rationing);
        } else {
            self.state.agenda.is_open = false;
        }
    }
}
