//! Stepping a match whose bots may raise, and which Ctrl-C may stop.

use monopoly_cfg::SavedGame;
use monopoly_core::{Action, Decision, Entrant, Event, Match, PlayerId, Step};
use monopoly_report::Commentary;
use monopoly_report::inspect::standings;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::errors::{IllegalAction, bad_value, catching, in_game};
use crate::rendered::plain;

const TURNS_BETWEEN_CHECKS_FOR_CTRL_C: u64 = 256;

pub(super) struct Table {
    pub(super) game: Match,
    /// What has happened since Python last asked.
    pub(super) events: Vec<Event>,
    /// Whether a bot's `observe` has raised, which leaves the rules halfway through a move.
    is_broken: bool,
    /// What a bot last answered. Python's actions leave out a rest, and this puts it back.
    answer: Option<Action>,
}

impl Table {
    pub(super) fn new(game: Match) -> Self {
        Self { game, events: Vec::new(), is_broken: false, answer: None }
    }

    fn step(&mut self) -> PyResult<Step> {
        self.in_the_hearing_of_bots(|game, events| game.step(events))
    }

    /// Gives the refusal in words, if the rules forbid `action`.
    pub(super) fn act(&mut self, action: Action) -> PyResult<Result<(), String>> {
        let Step::Decide(decision) = self.step_to_a_decision()? else {
            return Ok(Err("the game is over".into()));
        };
        let action = match (action, self.answer.take()) {
            (Action::Throw, Some(rest @ Action::ThrowAndRest(_)))
            | (Action::Decline, Some(rest @ Action::PassAndRest(_))) => rest,
            _ => action,
        };
        let acted = self
            .in_the_hearing_of_bots(|game, events| game.act(decision.player(), action, events))?;
        Ok(acted.map_err(|why| {
            let (words, view) = (words(&self.game), self.game.view());
            let (name, action) = (words.name(decision.player()), words.action(&action, view));
            format!("{name} cannot choose {action:?}: {}", words.refusal(&why))
        }))
    }

    pub(super) fn step_to_a_decision(&mut self) -> PyResult<Step> {
        loop {
            match self.step()? {
                Step::TurnEnded => self.check_for_ctrl_c()?,
                step => return Ok(step),
            }
        }
    }

    pub(super) fn ask_strategy(&mut self, decision: &Decision) -> PyResult<Action> {
        let answer = catching(|| self.game.ask_strategy());
        let answer = answer.map_err(|error| self.blame(error, decision.player()))?;
        self.answer = answer.filter(|_| !self.game.view().is_human(decision.player()));
        Ok(answer.unwrap_or(Action::Decline))
    }

    pub(super) fn turns_over(&self) -> u64 {
        let view = self.game.view();
        view.turns().saturating_sub((!view.is_between_turns()).into())
    }

    /// Has the strategies play until a person must decide, `last_turn` is over, or the game is.
    pub(super) fn play(&mut self, last_turn: u64) -> PyResult<Option<Decision>> {
        loop {
            if self.turns_over() >= last_turn {
                return Ok(None);
            }
            match self.step()? {
                Step::Decide(decision) if self.game.view().is_human(decision.player()) => {
                    return Ok(Some(decision));
                }
                Step::Decide(decision) => {
                    let action = self.ask_strategy(&decision)?;
                    let foul = self.act(action)?.map_err(IllegalAction::new_err);
                    foul.map_err(|foul| self.blame(foul, decision.player()))?;
                }
                Step::TurnEnded => self.check_for_ctrl_c()?,
                Step::Over(_) => return Ok(None),
            }
        }
    }

    fn check_for_ctrl_c(&self) -> PyResult<()> {
        let is_due = self.game.view().turns().is_multiple_of(TURNS_BETWEEN_CHECKS_FOR_CTRL_C);
        if is_due { Python::attach(|py| py.check_signals()) } else { Ok(()) }
    }

    pub(super) fn in_the_hearing_of_bots<T>(
        &mut self,
        play: impl FnOnce(&mut Match, &mut Vec<Event>) -> T,
    ) -> PyResult<T> {
        self.check_whole()?;
        let played = catching(|| play(&mut self.game, &mut self.events));
        self.is_broken = played.is_err();
        played.map_err(|error| in_game(error, "a bot", self.game.seed()))
    }

    fn check_whole(&self) -> PyResult<()> {
        let message = "a bot's observe() raised in the middle of a move, so this game cannot go on";
        if self.is_broken { Err(PyRuntimeError::new_err(message)) } else { Ok(()) }
    }

    fn blame(&self, error: PyErr, player: PlayerId) -> PyErr {
        let name = self.game.entrants()[player.index()].name();
        in_game(error, &format!("{name:?}"), self.game.seed())
    }

    pub(super) fn saved(&self) -> PyResult<SavedGame> {
        self.check_whole()?;
        SavedGame::of(&self.game).map_err(bad_value)
    }
}

pub(super) fn words(game: &Match) -> Commentary {
    Commentary::new(game.view().ruleset(), game.entrants().iter().map(Entrant::name))
}

/// Where everyone stands, and what the game waits for.
pub(crate) fn picture(game: &Match) -> String {
    let (view, words) = (game.view(), words(game));
    let waiting = view.decision().map(|decision| words.decision(&decision));
    let news = view.outcome().map(|outcome| words.outcome(&outcome)).or(waiting);
    let table = plain(&standings(view, &words));
    format!("Round {}\n\n{table}\n{}", view.round(), news.unwrap_or_default()).trim_end().into()
}
