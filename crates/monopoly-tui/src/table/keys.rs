//! Which key does what at this moment.

use std::time::Duration;

use monopoly_core::PlayerId;

use super::ask::Matter;
use super::prompt::Prompt;
use super::{Binding, Command, Exit, Table};
use crate::Key;
use crate::dialog::{Context, Job, Panel, Reply};
use crate::settings::Preferences;

/// A Space this soon after one that hurried the others along was not meant as a throw.
const OVERSHOOT: Duration = Duration::from_millis(350);

impl Table {
    pub(crate) fn press(&mut self, key: Key, prefs: &mut Preferences) -> Option<Exit> {
        self.notice = None;
        let command = self.command_for(key, prefs)?;
        self.obey(command, prefs)
    }

    fn command_for(&mut self, key: Key, prefs: &Preferences) -> Option<Command> {
        if let Some(dialog) = self.dialogs.last_mut() {
            let context = Context { session: &self.session, prefs, notice: None };
            return match dialog.press(key, &context) {
                Reply::Stay => None,
                Reply::Run(command) => Some(command),
                Reply::Close => self.dialogs.pop().and(None),
                Reply::CloseAndRun(command) => self.dialogs.pop().and(Some(command)),
            };
        }
        if let Some(ask) = &mut self.ask {
            if key == Key::SPACE && self.hurried_at.is_some_and(|at| self.clock < at + OVERSHOOT) {
                return None;
            }
            if ask.matter == Matter::Stalemate {
                self.session.call_off_stalemate();
                self.moved_on();
                return None;
            }
            if ask.bid.as_mut().is_some_and(|bid| bid.type_amount(key)) {
                return None;
            }
        }
        let bindings = self.prompt(prefs).bindings.into_iter().chain(self.standing_bindings(prefs));
        let any_key = self.playback.waits_for_key(&prefs.system).then_some(Command::SkipBeat);
        Binding::find(bindings, key).or(any_key)
    }

    /// The question for a person, or else the keys for watching.
    pub(super) fn prompt(&self, prefs: &Preferences) -> Prompt {
        if let Some(ask) = &self.ask {
            return Prompt::of(ask, self.session.view(), &self.session.cast);
        }
        if self.result().is_some() {
            let bindings = vec![
                Command::NewGame.on_letter('n', "new game"),
                Command::Open(Panel::Card).on_letter('b', "board"),
                Command::Open(Panel::Log).on_letter('l', "log"),
                Command::Quit.on_letter('q', "quit"),
            ];
            return Prompt { bindings, ..Prompt::default() };
        }
        let space = match (self.is_paused, self.playback.waits_for_key(&prefs.system)) {
            (true, _) => Command::Pause.on(Key::SPACE, ""),
            (false, true) => Command::SkipBeat.on(Key::SPACE, "go on"),
            (false, false) => Command::SkipBeat.on(Key::SPACE, "hurry"),
        };
        let mut bindings = vec![
            space,
            Command::Pause.on_letter('p', if self.is_paused { "go on" } else { "pause" }),
            Command::ChangeSpeed(1).on_letter('+', "faster"),
            Command::ChangeSpeed(-1).on_letter('-', "slower"),
        ];
        let on_turn = self.current_player(prefs);
        if !self.session.view().is_human(on_turn) {
            bindings.push(Command::SwitchSeat(on_turn).on(Key::Esc, "take over"));
        }
        Prompt { bindings, ..Prompt::default() }
    }

    /// The keys that work all through a game, but for any that the prompt has taken.
    pub(super) fn standing_bindings(&self, prefs: &Preferences) -> Vec<Binding> {
        let matter = self.ask.as_ref().map(|ask| ask.matter);
        if self.result().is_some() || matter == Some(Matter::Stalemate) {
            return Vec::new();
        }
        let open = |panel, key, label: &str| Command::Open(panel).on(key, label);
        let (asked, taken) = (self.ask.as_ref().and_then(|ask| ask.player()), self.prompt(prefs));
        let is_free = |key: Key| taken.bindings.iter().all(|binding| binding.key != key);
        let switch = asked.map_or(Command::Open(Panel::Seats), Command::SwitchSeat);
        let hint = if matches!(matter, Some(Matter::Decision(_))) { "hint" } else { "" };
        let mut bindings = vec![
            open(Panel::Menu, Key::Esc, "menu"),
            open(Panel::Menu, Key::Function(10), if is_free(Key::Esc) { "" } else { "menu" }),
            Command::Hint.on_letter('h', hint),
            open(Panel::Card, Key::Char('c'), "card"),
            open(Panel::Log, Key::Char('l'), "log"),
            switch.on_letter('a', "auto"),
            open(Panel::Help, Key::Char('?'), "help"),
            open(Panel::Quit, Key::Char('q'), "quit"),
            open(Panel::Settings, Key::Char('!'), "rules"),
            open(Panel::Save, Key::Function(2), "save"),
            Command::ShowNextDeeds.on(Key::Tab, "deeds"),
            open(Panel::Help, Key::Function(1), ""),
            Command::ChangeSpeed(1).on_letter('+', ""),
            Command::ChangeSpeed(1).on_letter('=', ""),
            Command::ChangeSpeed(-1).on_letter('-', ""),
        ];
        if !self.session.view().ruleset().is_simple() && !self.playback.waits_for_key(&prefs.system)
        {
            // These show only while they can be done. At other times they say why not.
            let jobs = Job::WITH_KEYS.map(|job| Binding { label: String::new(), ..job.binding() });
            bindings.extend(jobs.into_iter().chain([open(Panel::Partners, Key::Char('d'), "")]));
        }
        bindings.retain(|binding| is_free(binding.key));
        bindings
    }

    /// Who is being asked, or else whose turn is on the screen.
    pub(super) fn current_player(&self, prefs: &Preferences) -> PlayerId {
        let asked = self.ask.as_ref().and_then(|ask| ask.player());
        asked.unwrap_or_else(|| self.scene(prefs).0.view.on_turn())
    }
}
