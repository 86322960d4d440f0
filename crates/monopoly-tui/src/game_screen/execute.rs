//! Carrying out a command, or saying why it is refused.

use monopoly_core::{Action, IllegalAction, PlayerId};
use monopoly_session::Message::*;
use monopoly_session::Move;

use super::hint::ShownHint;
use super::pending::Awaited;
use super::{Exit, GameScreen};
use crate::command::{Command, DeedTask, DialogKind};
use crate::dialog::{self, Context, OpenContext};
use crate::settings::{Change, Preferences, Row};
use crate::widget::Notice;

/// A notice of what was done, if it needs one, or of why it was not.
type Response = Result<Option<Notice>, Notice>;

impl GameScreen {
    pub(super) fn execute(&mut self, command: Command, prefs: &mut Preferences) -> Option<Exit> {
        let response = match command {
            Command::NewGame => return Some(Exit::NewGame),
            Command::Review => return Some(Exit::Review),
            Command::Quit => return Some(Exit::Quit),
            Command::Act(action) => self.act(action, prefs),
            Command::RefuseRudely => self.refuse_rudely(),
            Command::Plan(plan) => self.follow(plan),
            Command::BeginTurn => {
                self.shown.step();
                Ok(self.answered())
            }
            Command::StepIn(player) => Ok(Some(self.step_in(player))),
            Command::Open(kind) => self.open(kind, prefs),
            Command::Hint => self.ask_for_hint(prefs),
            Command::SwitchSeat(player) => Ok(self.switch_seat(player)),
            Command::ResetStalemate => self.reset_stalemate(),
            Command::TakeBack => self.take_back(),
            Command::Stop => self.stop(),
            Command::Set(row, value) => self.set(row, &value, prefs),
            Command::SaveSettings => Ok(Some(prefs.save_with(&self.shown.game_rules()))),
            Command::SaveGame(name) => self.save_as(&name, prefs),
            Command::ShowNextDeeds => {
                self.show_next_deeds(prefs);
                Ok(None)
            }
            Command::SkipAnimation => {
                self.shown.playback.skip();
                self.hurried_at = Some(self.clock);
                Ok(None)
            }
            Command::Pause => {
                self.is_paused = !self.is_paused;
                Ok(None)
            }
            Command::ChangeSpeed(steps) => {
                self.shown.playback.change_speed(steps);
                self.save();
                Ok(None)
            }
        };
        if let Some(notice) = response.unwrap_or_else(Some) {
            self.tell(notice);
        }
        None
    }

    fn show_next_deeds(&mut self, prefs: &Preferences) {
        let (view, current) = (self.shown.view(), self.current_player(prefs));
        let shown = self.inspected.unwrap_or(current);
        let twice_round = view.turn_order().iter().chain(view.turn_order()).copied();
        let mut later = twice_round.skip_while(|&player| player != shown).skip(1);
        let next = later.find(|&player| view.is_in(player));
        self.inspected = next.filter(|&player| player != current);
    }

    fn refusal(&self, reason: IllegalAction) -> Notice {
        Notice::refusal(self.shown.names.words.refusal(&reason))
    }

    /// The question has had its answer, so its dialogs close and play goes on.
    fn answered(&mut self) -> Option<Notice> {
        self.dialogs.clear();
        self.finish_question();
        self.is_paused = false;
        None
    }

    fn act(&mut self, action: Action, prefs: &Preferences) -> Response {
        let asked = self.shown.view().decision();
        self.shown.make_move(Move::Answer(action)).map_err(|why| self.refusal(why))?;
        if self.dialogs.is_empty() || self.shown.view().decision() != asked {
            if matches!(action, Action::Build(_)) && !self.dialogs.is_empty() {
                self.building_interrupted = asked;
            }
            return Ok(self.answered());
        }
        // More may follow, so the dialog stays open and shows the result at once.
        self.finish_question();
        self.shown.playback.skip_all();
        self.ask();
        let context = Context::new(&self.shown, prefs);
        if self.dialogs.last_mut().is_some_and(|dialog| dialog.is_done_after_acting(&context)) {
            self.dialogs.clear();
        }
        let latest = self.shown.log.entries().last();
        Ok(latest.filter(|_| !self.dialogs.is_empty()).map(|(_, text)| Notice::done(text)))
    }

    fn refuse_rudely(&mut self) -> Response {
        let refused = self.shown.narrate(|session, narrator| {
            narrator.is_rude = true;
            session.make_move(Move::Answer(Action::Decline), narrator)
        });
        refused.map(|()| self.answered()).map_err(|why| self.refusal(why))
    }

    fn follow(&mut self, plan: Move) -> Response {
        self.shown.make_move(plan).map_err(|why| self.refusal(why))?;
        Ok(self.answered())
    }

    fn take_back(&mut self) -> Response {
        if !self.shown.narrate(|session, narrator| session.take_back(narrator)) {
            return Err(Notice::refusal(NothingToTakeBack));
        }
        // The queued animations would show the move.
        self.shown.playback.skip_all();
        self.building_interrupted = None;
        Ok(self.answered())
    }

    fn stop(&mut self) -> Response {
        self.shown.narrate(|session, narrator| session.stop(narrator)).map_err(Notice::refusal)?;
        Ok(self.answered())
    }

    /// Opens the list of deeds again, once the shortage that closed it is settled. Otherwise one
    /// Enter too many would throw the dice.
    pub(super) fn go_on_building(&mut self, prefs: &Preferences) {
        let asked = self.decision_asked();
        if self.building_interrupted.take_if(|before| Some(*before) == asked).is_some() {
            let _ = self.open(DialogKind::DeedList(DeedTask::Build), prefs);
            let latest = self.shown.log.entries().last();
            self.set_notice(latest.map(|(_, text)| Notice::done(text)));
        }
    }

    fn open(&mut self, kind: DialogKind, prefs: &Preferences) -> Response {
        let current = self.current_player(prefs);
        let opening = OpenContext {
            shown: &self.shown,
            decision: self.decision_asked(),
            square: self.prompt(prefs).marked.first().unwrap_or(self.shown.view().square(current)),
            seat: self.last_switched.unwrap_or(current),
            log_end: self.scene(prefs).1,
        };
        self.dialogs.push(dialog::open(kind, &opening)?);
        Ok(None)
    }

    fn decision_asked(&self) -> Option<monopoly_core::Decision> {
        match self.pending.as_ref()?.awaited {
            Awaited::Decision(decision) => Some(decision),
            Awaited::Throw(_) | Awaited::Stalemate => None,
        }
    }

    fn ask_for_hint(&mut self, prefs: &Preferences) -> Response {
        self.decision_asked().ok_or_else(|| Notice::refusal(NothingToDecide))?;
        let terms = self.terms_being_drawn_up();
        if terms.is_none() {
            self.dialogs.clear();
        }
        self.hint = Some(ShownHint::ask(
            &self.shown.session,
            terms,
            &self.shown.names.words,
            prefs.hint_playouts,
        ));
        Ok(None)
    }

    fn switch_seat(&mut self, player: PlayerId) -> Option<Notice> {
        self.shown.session.set_human(player, !self.shown.view().is_human(player));
        (self.last_switched, self.building_interrupted) = (Some(player), None);
        self.answered();
        let is_human = self.shown.view().is_human(player);
        let switch = if is_human { YouPlayNow { player } } else { ComputerPlaysNow { player } };
        Some(Notice::done(self.shown.names.words.say(switch)))
    }

    fn step_in(&mut self, player: PlayerId) -> Notice {
        self.shown.session.ask_to_act(player);
        self.dialogs.clear();
        self.save();
        Notice::done(self.shown.names.words.say(MayActSoon { player }))
    }

    fn reset_stalemate(&mut self) -> Response {
        self.shown.reset_stalemate().map_err(Notice::refusal)?;
        Ok(self.answered())
    }

    fn set(&mut self, row: Row, value: &str, prefs: &mut Preferences) -> Response {
        match row.change(value, &self.shown.game_rules(), &prefs.system)? {
            Change::System(system) => prefs.system = system,
            Change::Rules(game_rules) => {
                self.shown.change_rules(game_rules).map_err(|why| row.refusal(why))?;
                self.finish_question();
                // The queued animations would show the old rules.
                self.shown.playback.skip_all();
                self.ask();
            }
        }
        Ok(None)
    }

    fn save_as(&mut self, name: &str, prefs: &Preferences) -> Response {
        let saved = self.shown.to_saved().map_err(Notice::refusal)?;
        let path = prefs.saves.save_as(name, &saved).map_err(Notice::refusal)?;
        self.dialogs.clear();
        Ok(Some(Notice::done(SavedAs { path: path.display().to_string() })))
    }
}
