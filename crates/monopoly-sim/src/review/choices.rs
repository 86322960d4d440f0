//! What each action did to everyone's chances, against what the expert would have done.
//!
//! A win chance supposes that experts play on, so only luck and departures from their play can move
//! it. A game has hundreds of small departures. Each gets a glance: it and the expert's action are
//! played on for a few rounds, and the network values the results. The greatest departures are then
//! played to the end.

use monopoly_core::{Action, Game, Network, PerPlayer, PlayerId, Players, Seed};

use super::fortune::{Cause, Measured};
use super::odds::Odds;
use crate::AdviceError;
use crate::advice::playout::{Answer, PlayOuts, Script};
use crate::advice::trials::Trials;
use crate::interval::Z_95;

/// Long enough for an expert to make up for a turn's delay. The round in progress is one of them.
const ROUNDS_AHEAD: u32 = 3;

/// An action that was taken.
pub(super) struct Choice {
    /// The game at that decision, with nothing in it that was hidden.
    pub(super) game: Game,
    pub(super) action: Action,
    /// Both sides of a deal that is accepted, or else the player who acted.
    pub(super) choosers: Players,
    pub(super) cause: Cause,
    pub(super) seed: Seed,
}

/// What a choice did for each player.
pub(super) type Effect = PerPlayer<Measured>;

impl Choice {
    /// The choice's effect, from that many short `games`. There is none if the expert would have
    /// done the same.
    pub(super) fn glance(&self, games: u64) -> Result<Option<Effect>, AdviceError> {
        let view = self.game.view();
        let Some(decision) = view.decision() else { return Ok(None) };
        // Play-outs number their own games, so the choice's number is mixed into the batch seed.
        let seed = Seed::new(self.seed.batch() ^ self.seed.game_number());
        let ahead = PlayOuts::new(view, None, seed)?;
        if ahead.bots(0)?[decision.player()].choose(view, &decision).without_rest() == self.action {
            return Ok(None);
        }
        let value = |actions: &[Action], number: u64| -> Result<PerPlayer<f64>, AdviceError> {
            let mut game = ahead.after(actions, number)?;
            game.play_rounds(ROUNDS_AHEAD, &mut ())?;
            Ok(Network::shipped().win_chances(game.view()))
        };
        let (mut sums, mut squares) = (PerPlayer::filled(0.0), PerPlayer::filled(0.0));
        for number in 0..games {
            let (played, experts) = (value(&[self.action], number)?, value(&[], number)?);
            for player in view.players() {
                sums[player] += played[player] - experts[player];
                squares[player] += (played[player] - experts[player]).powi(2);
            }
        }
        let count = games as f64;
        Ok(Some(PerPlayer::from_fn(|player: PlayerId| {
            let mean = sums[player] / count;
            let deviations = (squares[player] - sums[player] * mean).max(0.0);
            Measured::by_valuation(mean, deviations / (count * (count - 1.0).max(1.0)))
        })))
    }

    /// The choice's effect, from games that are played to the end.
    pub(super) fn play_out(&self, odds: &Odds) -> Result<Effect, AdviceError> {
        let ahead = PlayOuts::new(self.game.view(), None, odds.seed)?;
        let scripts = [Script { actions: &[self.action], answer: Answer::Own }, Script::PLAY_ON];
        let tally = Trials::new(&ahead, &scripts, &odds.budget).finish()?;
        Ok(PerPlayer::from_fn(|player| {
            let gain = tally.gain(player, 0, 1);
            let deviation = (gain.high() - gain.low()) / (2.0 * Z_95);
            Measured { change: gain.estimate(), variance: deviation * deviation }
        }))
    }
}
