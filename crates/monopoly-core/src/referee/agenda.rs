//! Working through whatever interrupts a turn, until someone must choose or nothing is left.

use super::Referee;
use crate::state::Stage;
use crate::{Decision, Observer, PlayerId, Question};

impl<O: Observer + ?Sized> Referee<'_, O> {
    /// Makes the game wait for `player` to answer `question`.
    #[inline(always)]
    pub(super) fn ask(&mut self, player: PlayerId, question: Question) {
        self.state.decision = Some(Decision { player, question });
    }

    /// Takes the agenda, or else an unusual stage, one step further. False if there is neither.
    #[inline(always)]
    pub(super) fn attend_to_interruption(&mut self) -> bool {
        let player = self.state.turn.player;
        match self.state.turn.stage {
            _ if self.state.agenda.is_open => self.next_business(),
            Stage::BetweenTurns
            | Stage::BeforeThrow
            | Stage::Throw
            | Stage::Land
            | Stage::AfterThrow => return false,
            Stage::Over => {}
            Stage::Opening | Stage::OpeningOnLanding | Stage::OpeningAfterPurchases => {
                self.open_game()
            }
            Stage::ChooseMove => self.ask_where_to_move(player),
            Stage::LeaveJail => self.demand_jail_fine(player),
            Stage::FinePaid => self.leave_after_fine(player),
            Stage::Buy => self.offer_deed(player),
            Stage::Rent => self.ask_for_rent(player),
            Stage::Notice => self.ask_owner_to_notice(),
            Stage::FineOrChance => self.ask(player, Question::FineOrChance(self.state.turn.due)),
        }
        true
    }

    /// Takes the most urgent business one step further.
    #[inline(never)]
    fn next_business(&mut self) {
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
