//! A game in progress, and the ways to start one.

mod imagine;
mod observation;
mod position;
mod setup;
mod snapshot;
mod suppose;

pub use observation::{DeedObservation, Observation, PlayerObservation};
pub use position::{PlayerPosition, Position, PositionError};
pub(crate) use setup::check_player_count;
pub use setup::{Setup, SetupError};
pub use snapshot::{Snapshot, SnapshotError};

use crate::random::DiceStream;
use crate::referee::{RecordedChance, Referee, Scope, Script, Stop};
use crate::state::State;
use crate::{
    Action, IllegalAction, Observer, PlayerId, Rng, RuleChangeError, Ruleset, Seat, Seed,
    StalemateError, Step, View,
};

/// One game, as a state machine: [`step`](Self::step) plays until someone must choose, and
/// [`apply`](Self::apply) takes the answer.
///
/// A clone plays on with the same dice and cards. For look-ahead, use [`View::imagine`]. To play
/// with strategies in the seats, use a [`Match`](crate::Match).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Ruleset,
    state: State,
    script: Script,
}

impl Game {
    /// A new game with a player for each of `seats`, and the turn order drawn from `seed`.
    /// [`Setup`] starts one from a position, in a fixed order or with scripted dice.
    ///
    /// # Errors
    /// [`SetupError::PlayerCount`] unless there are two to eight seats.
    pub fn new(rules: &Ruleset, seats: &[Seat], seed: impl Into<Seed>) -> Result<Self, SetupError> {
        Setup::new(rules).start(seats, seed)
    }

    /// The game as a player sees it.
    #[inline]
    pub fn view(&self) -> View<'_> {
        View { rules: &self.rules, state: &self.state }
    }

    /// Plays on until a player must choose, a turn ends or the game does. Forced choices are
    /// made on the way. While a decision is waiting, this returns it again and changes nothing.
    #[inline]
    pub fn step<O: Observer + ?Sized>(&mut self, observer: &mut O) -> Step {
        let stop = Stop::at_turn_end(self.view());
        self.referee(observer).play_on(Scope::ANY, stop);
        match (self.state.decision, self.state.outcome) {
            (Some(decision), _) => Step::Decide(decision),
            (None, Some(outcome)) => Step::Over(outcome),
            (None, None) => Step::TurnEnded,
        }
    }

    /// Answers the decision that [`step`](Self::step) returned.
    ///
    /// # Errors
    /// An [`IllegalAction`] that says why not. Nothing has changed, and the decision still waits.
    #[inline]
    pub fn apply<O: Observer + ?Sized>(
        &mut self,
        action: Action,
        observer: &mut O,
    ) -> Result<(), IllegalAction> {
        self.referee(observer).apply(&action)
    }

    /// As [`Game::apply`], unless the decision is not for `player` to answer.
    pub(crate) fn apply_as(
        &mut self,
        player: PlayerId,
        action: Action,
        observer: &mut dyn Observer,
    ) -> Result<(), IllegalAction> {
        match self.state.decision.map(|decision| decision.player()) {
            Some(asked) if asked != player => Err(IllegalAction::OtherPlayersDecision(asked)),
            _ => self.apply(action, observer),
        }
    }

    /// The seat of `player`, with any luck that the game gave him. Strategies cannot see it.
    pub fn seat(&self, player: PlayerId) -> Seat {
        self.state.players[player].seat
    }

    /// Puts a person or a computer in the seat of `player`, from the next action on.
    pub fn set_human(&mut self, player: PlayerId, human: bool) {
        self.state.players[player].seat = self.seat(player).with_human(human);
        self.state.wake(&self.rules, player.into());
    }

    /// Has `player` asked in the next gap between turns, under `act_between_turns`. A person is
    /// not asked otherwise.
    pub fn ask_to_act(&mut self, player: PlayerId) {
        if self.rules.settings().act_between_turns && self.view().is_in(player) {
            self.state.asked_to_act.insert(player);
        }
    }

    /// Makes [`View::round`] the last round, after which the richest wins. The engine has no
    /// clock, so whoever runs the game calls this when `time_limit` is up.
    pub fn call_time<O: Observer + ?Sized>(&mut self, observer: &mut O) {
        self.referee(observer).call_time();
    }

    /// Ends the game at once, and the richest wins. An offer or an auction that is open is dropped.
    ///
    /// # Errors
    /// As [`View::check_stop`]. Nothing has changed.
    pub fn stop<O: Observer + ?Sized>(&mut self, observer: &mut O) -> Result<(), IllegalAction> {
        self.view().check_stop().map(|()| self.referee(observer).stop())
    }

    /// Plays on under other house rules.
    ///
    /// # Errors
    /// A [`RuleChangeError`] that says why this game cannot take them. Nothing has changed.
    pub fn change_rules<O: Observer + ?Sized>(
        &mut self,
        rules: &Ruleset,
        observer: &mut O,
    ) -> Result<(), RuleChangeError> {
        self.view().check_rule_change(rules)?;
        let old = std::mem::replace(&mut self.rules, rules.clone());
        self.referee(observer).adopt_rules(&old);
        Ok(())
    }

    /// Runs the stalemate reset now, whatever the settings say and whoever holds sets.
    ///
    /// # Errors
    /// A [`StalemateError`] in the simple game, and anywhere but before a throw or between turns.
    pub fn reset_stalemate<O: Observer + ?Sized>(
        &mut self,
        observer: &mut O,
    ) -> Result<(), StalemateError> {
        self.view().check_stalemate_reset()?;
        self.referee(observer).reset_stalemate();
        Ok(())
    }

    /// Stops the reset that [`View::is_stalemate_due`] warns of. The next check still comes.
    pub fn call_off_stalemate(&mut self) {
        if self.view().is_stalemate_due() {
            self.state.stalemate_called_off_at = self.state.turns;
        }
    }

    pub(crate) fn redraw_chance(&mut self, fresh: &mut dyn FnMut() -> Rng) {
        for player in self.view().players() {
            self.state.players[player].dice = DiceStream::new(fresh());
        }
        for pile in &mut self.state.piles {
            pile.rng = fresh();
        }
        self.state.fate = fresh();
    }

    /// Starts or stops following a record, and gives what is left of the one that was followed.
    pub(crate) fn follow(&mut self, chance: Option<RecordedChance>) -> Option<RecordedChance> {
        let left = std::mem::replace(&mut self.script.recorded, chance.map(Box::new));
        self.state.mark_loaded_dice(self.script.decides_throws());
        left.map(|left| *left)
    }

    #[inline(always)]
    pub(crate) fn referee<'a, O: ?Sized>(&'a mut self, observer: &'a mut O) -> Referee<'a, O> {
        Referee { rules: &self.rules, state: &mut self.state, script: &mut self.script, observer }
    }
}
