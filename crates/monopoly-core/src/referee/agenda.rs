//! Working through whatever interrupts a turn, until someone must choose or nothing is left.

use std::ops::ControlFlow;

use super::Referee;
use crate::state::Stage;
use crate::{Decision, Observer, PlayerId, Question};

/// The decision that a piece of business needs, or `None` if it moved on by itself.
pub(super) type Asked = Option<Decision>;

#[inline(always)]
pub(super) fn ask(player: PlayerId, question: Question) -> Asked {
    Some(Decision { player, question })
}

impl<O: Observer + ?Sized> Referee<'_, O> {
    /// Settles the agenda and the unusual stages. Breaks at a decision or the end of the game.
    #[inline(never)]
    pub(super) fn interruption(&mut self) -> ControlFlow<()> {
        loop {
            let player = self.state.turn.player;
            let asked = match self.state.turn.stage {
                Stage::Over => return ControlFlow::Break(()),
                _ if self.state.agenda.is_open => self.next_business(),
                Stage::Opening | Stage::OpeningOnLanding => self.open_game(),
                Stage::LeaveJail => self.demand_jail_fine(player),
                Stage::FinePaid => self.leave_after_fine(player),
                Stage::Buy => self.offer_deed(player),
                Stage::Rent => self.ask_for_rent(player),
                Stage::Notice => self.ask_owner_to_notice(player),
                Stage::FineOrChance => ask(player, Question::FineOrChance(self.state.turn.due)),
                Stage::BetweenTurns
                | Stage::BeforeThrow
                | Stage::Throw
                | Stage::Land
                | Stage::AfterThrow => return ControlFlow::Continue(()),
            };
            if asked.is_some() {
                self.state.decision = asked;
                return ControlFlow::Break(());
            }
        }
    }

    /// Takes the most urgent business one step further.
    #[inline(always)]
    fn next_business(&mut self) -> Asked {
        let agenda = &self.state.agenda;
        if let Some(negotiation) = agenda.negotiation {
            ask(negotiation.offer.to, Question::Offer(negotiation))
        } else if let Some(debt) = agenda.debt {
            self.pursue_debt(debt.bill)
        } else if let Some(deed) = agenda.received.first() {
            self.offer_lift(deed)
        } else if let Some(auction) = agenda.auction {
            self.continue_auction(auction)
        } else if let Some(deed) = agenda.lots.first() {
            self.begin_auction(deed)
        } else if let Some(levy) = agenda.levy {
            self.continue_levy(levy)
        } else {
            self.state.agenda.is_open = false;
            None
        }
    }
}
