//! Doing what a person has asked for, or saying why not.

use monopoly_core::{Action, IllegalAction, PlayerId};

use super::ask::{Ask, Matter};
use super::hint::Hint;
use super::{Command, Exit, Table};
use crate::dialog::{Context, Opening, Panel};
use crate::settings::{Change, Preferences, Row};
use crate::widget::Notice;

/// A notice of what was done, if it needs one, or of why it was not.
type Obeyed = Result<Option<Notice>, Notice>;

impl Table {
    pub(super) fn obey(&mut self, command: Command, prefs: &mut Preferences) -> Option<Exit> {
        let obeyed = match command {
            Command::NewGame => return Some(Exit::NewGame),
            Command::Quit => return Some(Exit::Quit),
            Command::Act(action) => self.act(action, prefs),
            Command::Snub => {
                self.session.snub().map(|()| self.answered()).map_err(|why| self.why(why))
            }
            Command::RaiseAutomatically => self.raise_automatically(),
            Command::BeginTurn => {
                self.session.step();
                Ok(self.answered())
            }
            Command::Open(panel) => self.open(panel, prefs),
            Command::Hint => self.ask_for_hint(),
            Command::SwitchSeat(player) => Ok(self.switch_seat(player)),
            Command::ResetStalemate => self.reset_stalemate(),
            Command::Set(row, value) => self.set(row, &value, prefs),
            Command::SaveSettings => Ok(Some(prefs.save_with(&self.session.house_rules()))),
            Command::SaveGame(name) => self.save_as(&name, prefs),
            Command::ShowNextDeeds => {
                self.show_next_deeds(prefs);
                Ok(None)
            }
            Command::SkipBeat => {
                self.playback.skip();
                self.hurried_at = Some(self.clock);
                Ok(None)
            }
            Command::Pause => {
                self.is_paused = !self.is_paused;
                Ok(None)
            }
            Command::ChangeSpeed(steps) => {
                self.playback.change_speed(steps);
                Ok(None)
            }
        };
        if let Some(notice) = obeyed.unwrap_or_else(Some) {
            self.tell(notice);
        }
        None
    }

    fn show_next_deeds(&mut self, prefs: &Preferences) {
        let (view, current) = (self.session.view(), self.current_player(prefs));
        let shown = self.inspected.unwrap_or(current);
        let twice_round = view.turn_order().iter().chain(view.turn_order()).copied();
        let mut later = twice_round.skip_while(|&player| player != shown).skip(1);
        let next = later.find(|&player| view.is_in(player));
        self.inspected = next.filter(|&player| player != current);
    }

    fn why(&self, reason: IllegalAction) -> Notice {
        Notice::refusal(self.session.cast.words.refusal(&reason))
    }

    /// The question has had its answer, so its dialogs close and play goes on.
    fn answered(&mut self) -> Option<Notice> {
        self.dialogs.clear();
        self.moved_on();
        None
    }

    fn act(&mut self, action: Action, prefs: &Preferences) -> Obeyed {
        let asked = self.session.view().decision();
        self.session.act(action).map_err(|why| self.why(why))?;
        if self.dialogs.is_empty() || self.session.view().decision() != asked {
            return Ok(self.answered());
        }
        // One house or mortgage among several: its dialog stays, and shows the result at once.
        self.moved_on();
        self.playback.skip_all();
        self.ask = Ask::arising(self.session.view());
        let context = Context { session: &self.session, prefs, notice: None };
        if self.dialogs.last_mut().is_some_and(|dialog| dialog.is_done_after_acting(&context)) {
            self.dialogs.clear();
        }
        let told = self.session.log.entries().last();
        Ok(told.filter(|_| !self.dialogs.is_empty()).map(|(_, text)| Notice::done(text)))
    }

    fn raise_automatically(&mut self) -> Obeyed {
        let debt = self.session.view().decision();
        while let Some(decision) = self.session.view().decision().filter(|&now| Some(now) == debt)
            && let Some(action) = self.session.view().next_to_raise(decision.player())
        {
            self.session.act(action).map_err(|why| self.why(why))?;
        }
        Ok(self.answered())
    }

    fn open(&mut self, panel: Panel, prefs: &Preferences) -> Obeyed {
        let current = self.current_player(prefs);
        let opening = Opening {
            session: &self.session,
            decision: self.decision_asked(),
            square: self
                .prompt(prefs)
                .marked
                .first()
                .unwrap_or(self.session.view().square(current)),
            seat: self.last_switched.unwrap_or(current),
            told: self.scene(prefs).1,
        };
        self.dialogs.push(panel.open(&opening)?);
        Ok(None)
    }

    fn decision_asked(&self) -> Option<monopoly_core::Decision> {
        match self.ask.as_ref()?.matter {
            Matter::Decision(decision) => Some(decision),
            Matter::Throw(_) | Matter::Stalemate => None,
        }
    }

    fn ask_for_hint(&mut self) -> Obeyed {
        self.decision_asked()
            .ok_or_else(|| Notice::refusal("there is nothing to decide just now"))?;
        self.dialogs.clear();
        self.hint = Some(Hint::ask(self.session.game(), &self.session.cast.words));
        Ok(None)
    }

    fn switch_seat(&mut self, player: PlayerId) -> Option<Notice> {
        self.session.switch_seat(player);
        (self.last_switched, self.is_paused) = (Some(player), false);
        self.answered();
        let name = self.session.cast.name(player);
        let who =
            if self.session.view().is_human(player) { "You play" } else { "The computer plays" };
        Some(Notice::done(format!("{who} {name} now. A switches back.")))
    }

    fn reset_stalemate(&mut self) -> Obeyed {
        self.session.reset_stalemate().map_err(Notice::refusal)?;
        self.is_paused = false;
        Ok(self.answered())
    }

    fn set(&mut self, row: Row, value: &str, prefs: &mut Preferences) -> Obeyed {
        let change = row.change(value, &self.session.house_rules(), &prefs.system);
        match change.map_err(|why| row.refusal(why))? {
            Change::System(system) => prefs.system = system,
            Change::Rules(house) => {
                self.session.change_rules(house).map_err(|why| row.refusal(why))?;
                self.moved_on();
                // What was waiting to be shown was drawn up under the old rules.
                self.playback.skip_all();
                self.ask = Ask::arising(self.session.view());
            }
        }
        Ok(None)
    }

    fn save_as(&mut self, name: &str, prefs: &Preferences) -> Obeyed {
        let path = prefs.saves.save_as(name, &self.session).map_err(Notice::refusal)?;
        self.dialogs.clear();
        Ok(Some(Notice::done(format!("Saved as {}", path.display()))))
    }
}
