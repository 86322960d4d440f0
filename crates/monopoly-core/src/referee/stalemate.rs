//! The DOS game's cure for a game in which nobody has a set.

use super::Referee;
use crate::state::Stage;
use crate::{Conveyance, Event, Observer, Party, Percent, Reason, Sets, View};

const FIRST_CHECK: u64 = 150;
const TURNS_BETWEEN_CHECKS: u64 = 75;
const CASH_LOST: Percent = Percent::new(90);

/// Why the stalemate reset cannot be run on request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StalemateError {
    /// The simple game has no sets, and so no stalemates.
    #[error("the simple game has no stalemate reset")]
    SimpleGame,
    /// The game is in the middle of a move, a deal, a debt or an auction, or is over.
    #[error("the stalemate reset can be run only before a throw")]
    NotNow,
}

impl View<'_> {
    /// Whether the next step will begin with the stalemate reset, unless
    /// [`Game::call_off_stalemate`](crate::Game::call_off_stalemate) stops it.
    #[inline(always)]
    pub fn is_stalemate_due(self) -> bool {
        self.settings().stalemate_reset && self.is_stalemate_at_a_check()
    }

    pub(crate) fn check_stalemate_reset(self) -> Result<(), StalemateError> {
        let is_quiet = matches!(self.state.turn.stage, Stage::BetweenTurns | Stage::BeforeThrow);
        if self.rules.is_simple() {
            Err(StalemateError::SimpleGame)
        } else if !is_quiet || self.state.agenda.is_open {
            Err(StalemateError::NotNow)
        } else {
            Ok(())
        }
    }

    fn is_stalemate_at_a_check(self) -> bool {
        let turns = self.state.turns;
        turns >= FIRST_CHECK
            && (turns - FIRST_CHECK).is_multiple_of(TURNS_BETWEEN_CHECKS)
            && turns != self.state.stalemate_called_off_at
            && self.state.turn.stage == Stage::BetweenTurns
            && !self
                .players_in()
                .iter()
                .any(|player| self.complete_sets(player).overlaps(Sets::WINNING))
    }
}

impl<O: Observer + ?Sized> Referee<'_, O> {
    #[cold]
    pub(crate) fn reset_stalemate(&mut self) {
        // One reset is enough, if it was asked for just as one fell due.
        self.state.stalemate_called_off_at = self.state.turns;
        self.emit(Event::StalemateReset);
        self.wake_everyone();
        for player in self.state.still_in {
            let lost = self.view().cash(player).percent(CASH_LOST);
            self.transfer(player.into(), Party::Bank, lost, Reason::Stalemate);
            let deeds = self.view().deeds(player);
            if let Some(drawn) = deeds.iter().nth(self.state.fate.below(deeds.len())) {
                let deed = self.script.deed_lost(deeds, drawn);
                self.sell_all_buildings(player, self.rules.board().whole_set(deed));
                self.convey(deed, None, Conveyance::Stalemate);
            }
        }
    }
}
