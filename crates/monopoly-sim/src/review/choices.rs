//! What each action did to everyone's chances, against what `master` would have done.
//!
//! A win chance supposes that masters play on, so only luck and departures from their play can move
//! it. A game has hundreds of small departures. Each gets a glance: the network values it and
//! master's action, after a few play-outs if it is a deal or passes one up. The greatest departures
//! then get as many play-outs as a win chance.

use monopoly_core::{Action, Game, PerPlayer, Players, Seed};

use super::fortune::{Cause, Measured};
use crate::AdviceError;
use crate::advice::playout::PlayOuts;
use crate::advice::script::{Answer, Script};
use crate::advice::trials::{Budget, Trials};
use crate::valuation::{Cards, Valuer};

/// An action that was taken.
pub(super) struct Choice {
    /// The game at that decision, with nothing in it that was hidden.
    pub(super) game: Game,
    pub(super) action: Action,
    /// Both sides of a deal that is accepted, or else the player who acted. A person is left
    /// out while a computer stands in.
    pub(super) choosers: Players,
    pub(super) cause: Cause,
    pub(super) seed: Seed,
    /// How many choices it stands for. Of those that change nothing, only a sample is weighed.
    pub(super) weight: u32,
}

/// What a choice did for each player.
pub(super) type Effect = PerPlayer<Measured>;

impl Choice {
    /// The choice's effect, roughly. There is none if master would have done the same.
    pub(super) fn glance(
        &self,
        valuer: &mut Valuer,
        budget: &Budget,
    ) -> Result<Option<Effect>, AdviceError> {
        let view = self.game.view();
        let Some(decision) = view.decision() else { return Ok(None) };
        // Play-outs number their own games, so the choice's number is mixed into the batch seed.
        let seed = Seed::new(self.seed.batch() ^ self.seed.game_number());
        let mut bots = PlayOuts::new(view, None, seed)?.bots(0)?;
        let masters = bots[decision.player()].choose(view, &decision).without_rest();
        if masters == self.action {
            return Ok(None);
        }
        let is_a_deal =
            matches!(self.action, Action::Propose(_) | Action::Counter(_) | Action::Accept);
        if is_a_deal || self.cause == Cause::Waiting {
            return self.play_out(seed, budget).map(Some);
        }
        let [played, masters] = [self.action, masters].map(|action| {
            // The throw itself is luck, which is booked apart.
            let action = Some(action).filter(|&it| it != Action::Throw);
            valuer.settle(self.game.clone(), action, Cards::Every)
        });
        Ok(Some(PerPlayer::from_fn(|it| Measured::by_valuation(played[it] - masters[it], 0.0))))
    }

    /// The choice's effect, from as many games as `budget` has play-outs.
    pub(super) fn play_out(&self, seed: Seed, budget: &Budget) -> Result<Effect, AdviceError> {
        let ahead = PlayOuts::new(self.game.view(), None, seed)?;
        let scripts = [Script { actions: &[self.action], answer: Answer::Own }, Script::PLAY_ON];
        let budget = budget.of(budget.playouts.saturating_mul(2));
        let tally = Trials::new(&ahead, &scripts, &budget).finish()?;
        Ok(PerPlayer::from_fn(|player| {
            let (change, noise) = tally.gain_and_noise(player, 0, 1);
            Measured::by_valuation(change, noise)
        }))
    }
}
