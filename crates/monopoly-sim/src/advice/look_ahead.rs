//! The decision that advice is about, and the games that are imagined from it.

use monopoly_core::{Decision, Entrant, Offer, PlayerId, Seed, View};

use super::AdviceError;
use super::partial_move::PartialMove;
use super::playout::PlayOuts;

pub(crate) struct LookAhead<'a> {
    pub(crate) games: PlayOuts<'a>,
    decision: Decision,
}

impl<'a> LookAhead<'a> {
    /// Looks ahead from the decision that `view` waits for. If that is not the `player`'s, it looks
    /// at what the `player` could do between turns.
    pub(crate) fn new(
        view: View<'a>,
        player: Option<PlayerId>,
        entrants: Option<&[Entrant]>,
        seed: Seed,
    ) -> Result<Self, AdviceError> {
        let mut decision = view.decision().ok_or(AdviceError::NoDecision)?;
        if let Some(player) = player.filter(|&player| player != decision.player()) {
            decision =
                view.imagine(seed).suppose_asked(player).map_err(|_| AdviceError::CannotActNow)?;
        }
        let games = PlayOuts::new(view, entrants, seed)?.begun_by(decision.player());
        Ok(Self { games, decision })
    }

    pub(crate) fn view(&self) -> View<'a> {
        self.games.view()
    }

    pub(crate) fn decision(&self) -> Decision {
        self.decision
    }

    pub(super) fn is_out_of_turn(&self) -> bool {
        self.games.is_out_of_turn()
    }

    /// The offer that the advised player must answer, if any.
    pub(super) fn offer_on_the_table(&self) -> Option<Offer> {
        self.games.offer_on_the_table()
    }

    /// A move with no action yet, in the imagined game with that `number`.
    pub(crate) fn begin_move(&self, number: u64) -> PartialMove {
        let mut game = self.games.imagine(number);
        self.games.ask(&mut game, &mut ());
        PartialMove::new(game, self.decision, self.is_out_of_turn())
    }
}
