//! The decision that advice is about, and the games that are imagined from it.

use monopoly_core::{Action, Decision, Entrant, Offer, PlayerId, Players, Question, Seed, View};

use super::partial_move::PartialMove;
use super::playout::PlayOuts;
use super::script::{Answer, Script};
use super::{AdviceError, Partners};

pub(crate) struct LookAhead<'a> {
    pub(crate) games: PlayOuts<'a>,
    decision: Decision,
    pub(super) partners: Option<&'a Partners>,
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
        Ok(Self { games, decision, partners: None })
    }

    /// With what is known of the real `partners`. Only deals that they would take are then shown.
    pub(super) fn among(self, partners: Option<&'a Partners>) -> Self {
        Self { partners, ..self }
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

    /// The action with which the advised player could put a deal now, if any.
    pub(super) fn putting(&self) -> Option<fn(Offer) -> Action> {
        match self.decision.question() {
            Question::Offer(_) => Some(Action::Counter),
            Question::BeforeThrow
            | Question::InJail
            | Question::BetweenTurns
            | Question::Debt(_) => Some(Action::Propose),
            _ => None,
        }
    }

    /// The script that refuses any offer on the table, and then leaves all to the strategies.
    pub(super) fn no_deal(&self) -> Script<'static> {
        let refusal = Script { actions: &[Action::Decline], answer: Answer::Own };
        self.offer_on_the_table().map_or(Script::PLAY_ON, |_| refusal)
    }

    /// A script in which the advised player makes no deal with the partner in this turn, for each of
    /// `partners` with whom [`Self::no_deal`] would lead to one.
    pub(super) fn declining(
        &self,
        partners: Players,
    ) -> Result<Vec<(PlayerId, Script<'static>)>, AdviceError> {
        if partners.is_empty() || self.offer_on_the_table().is_some() {
            return Ok(Vec::new());
        }
        let apart = |partner| (partner, Script { actions: &[], answer: Answer::NotYet(partner) });
        Ok((partners & self.games.talks_in_playing_on()?.partners).iter().map(apart).collect())
    }

    /// A move with no action yet, in the imagined game with that `number`.
    pub(crate) fn begin_move(&self, number: u64) -> PartialMove {
        let mut game = self.games.imagine(number);
        self.games.ask(&mut game, &mut ());
        PartialMove::new(game, self.decision, self.is_out_of_turn())
    }
}
