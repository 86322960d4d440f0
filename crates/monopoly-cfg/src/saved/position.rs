//! A saved game as a position, to start other games from.

use monopoly_core::{Entrant, PlayerId, Question, Ruleset};

use super::{SaveError, SavedGame};
use crate::{Player, PositionFile};

impl SavedGame {
    /// The position that the game has reached, with those who are still in, and the rules to play
    /// on by. [`View::position`](monopoly_core::View::position) says what a position leaves out.
    ///
    /// # Errors
    /// [`SaveError::Inconsistent`] if the game is over, or a built-in strategy is unknown.
    pub fn to_position(&self) -> Result<(Ruleset, PositionFile), SaveError> {
        let view = self.game.view();
        if view.outcome().is_some() {
            return Err(SaveError::inconsistent("the game is over"));
        }
        let seat = |player: PlayerId| {
            let stored = &self.content.players[player.index()];
            let entrant = match &stored.strategy {
                _ if view.is_human(player) => return Ok(Player::Human(stored.name.clone())),
                Some(spec) => spec.parse().map_err(SaveError::inconsistent)?,
                None => Entrant::strongest(),
            };
            Ok(Player::Computer(entrant.named(&stored.name)))
        };
        let players = view.turn_order_of_players_in().map(seat);
        let players = players.collect::<Result<Vec<_>, SaveError>>()?;

        // A position has no bankrupts, so those who are out count against the rule instead.
        let out = (view.players().len() - players.len()) as u32;
        let rules = view.ruleset().with_settings(|settings| {
            settings.bankruptcies_to_end = settings.bankruptcies_to_end.saturating_sub(out);
        });
        Ok((rules.map_err(SaveError::inconsistent)?, PositionFile::new(view.position(), players)))
    }

    /// Whether [`SavedGame::to_position`] leaves out something that is in progress.
    pub(crate) fn is_in_the_middle_of_business(&self) -> bool {
        let question = self.game.view().decision().map(|decision| decision.question());
        !matches!(
            question,
            None | Some(Question::BeforeThrow | Question::InJail | Question::Buy(_))
        )
    }
}
