//! Which key does what at this moment.

use std::time::Duration;

use monopoly_core::{Offer, PlayerId};
use monopoly_session::Message::*;

use super::pending::Awaited;
use super::prompt::KeyedPrompt;
use super::{Exit, GameScreen};
use crate::Key;
use crate::command::{Binding, Command, DeedTask, DialogKind};
use crate::dialog::{Context, Reply};
use crate::settings::Preferences;

/// A Space this soon after one that hurried the others along was not meant as a throw.
const IGNORE_SPACE_FOR: Duration = Duration::from_millis(350);

impl GameScreen {
    pub(crate) fn press(&mut self, key: Key, prefs: &mut Preferences) -> Option<Exit> {
        self.notice = None;
        let exit = self.command_for(key, prefs).and_then(|command| self.execute(command, prefs));
        let terms = self.terms_being_drawn_up();
        self.hint.take_if(|hint| hint.is_outdated_by(terms));
        exit
    }

    pub(super) fn terms_being_drawn_up(&self) -> Option<Offer> {
        self.dialogs.last()?.terms()
    }

    fn command_for(&mut self, key: Key, prefs: &Preferences) -> Option<Command> {
        if key.lowercase() == Key::Char('h') && self.terms_being_drawn_up().is_some() {
            return Some(Command::Hint);
        }
        let hinted = self.hint.as_ref().and_then(|it| Binding::find(it.bindings.clone(), key));
        if hinted.is_some() {
            (self.hint, self.dialogs) = (None, Vec::new());
            return hinted;
        }
        if let Some(dialog) = self.dialogs.last_mut() {
            let context = Context::new(&self.shown, prefs);
            return match dialog.press(key, &context) {
                Reply::Stay => None,
                Reply::Run(command) => Some(command),
                Reply::Close => self.dialogs.pop().and(None),
                Reply::CloseAndRun(command) => self.dialogs.pop().and(Some(command)),
            };
        }
        if let Some(pending) = &mut self.pending {
            if key == Key::SPACE
                && self.hurried_at.is_some_and(|at| self.clock < at + IGNORE_SPACE_FOR)
            {
                return None;
            }
            if pending.awaited == Awaited::Stalemate {
                self.shown.call_off_stalemate();
                self.finish_question();
                return None;
            }
            if pending.handle_key(key, self.shown.view()) {
                return None;
            }
        }
        let bindings = self.prompt(prefs).bindings.into_iter().chain(self.general_bindings(prefs));
        let any_key =
            self.shown.playback.waits_for_key(&prefs.system).then_some(Command::SkipAnimation);
        Binding::find(bindings, key).or(any_key)
    }

    /// The question for a person, or else the keys for watching.
    pub(super) fn prompt(&self, prefs: &Preferences) -> KeyedPrompt {
        if let Some(pending) = &self.pending {
            return KeyedPrompt::of(pending, self.shown.view(), &self.shown.names);
        }
        if self.result().is_some() {
            let bindings = vec![
                Command::Review.on_letter('r', KeyReview),
                Command::NewGame.on_letter('n', KeyNewGame),
                Command::Open(DialogKind::Card).on_letter('b', KeyBoard),
                Command::Open(DialogKind::Log).on_letter('l', KeyLog),
                Command::Quit.on_letter('q', KeyQuit),
            ];
            return KeyedPrompt { bindings, ..KeyedPrompt::default() };
        }
        let space = match (self.is_paused, self.shown.playback.waits_for_key(&prefs.system)) {
            (true, _) => Command::Pause.on(Key::SPACE, ""),
            (false, true) => Command::SkipAnimation.on(Key::SPACE, KeyGoOn),
            (false, false) => Command::SkipAnimation.on(Key::SPACE, KeyHurry),
        };
        let mut bindings = vec![
            space,
            Command::Pause.on_letter('p', if self.is_paused { KeyGoOn } else { KeyPause }),
            Command::ChangeSpeed(1).on_letter('+', KeyFaster),
            Command::ChangeSpeed(-1).on_letter('-', KeySlower),
        ];
        let on_turn = self.current_player(prefs);
        if !self.shown.view().is_human(on_turn) {
            bindings.push(Command::SwitchSeat(on_turn).on(Key::Esc, KeyTakeOver));
        }
        KeyedPrompt { bindings, ..KeyedPrompt::default() }
    }

    /// The keys that work all through a game, except those that the prompt uses.
    pub(super) fn general_bindings(&self, prefs: &Preferences) -> Vec<Binding> {
        let awaited = self.pending.as_ref().map(|pending| pending.awaited);
        if self.result().is_some() || awaited == Some(Awaited::Stalemate) {
            return Vec::new();
        }
        let open = |kind, key, label| Command::Open(kind).on(key, label);
        let (asked, taken) =
            (self.pending.as_ref().and_then(|pending| pending.player()), self.prompt(prefs));
        let is_free = |key: Key| taken.bindings.iter().all(|binding| binding.key != key);
        let switch = asked.map_or(Command::Open(DialogKind::Seats), Command::SwitchSeat);
        let mut bindings = vec![
            open(DialogKind::Menu, Key::Esc, KeyMenu),
            open(DialogKind::Menu, Key::Function(10), KeyMenu).listed_if(!is_free(Key::Esc)),
            Command::Hint
                .on_letter('h', KeyHint)
                .listed_if(matches!(awaited, Some(Awaited::Decision(_)))),
            open(DialogKind::Card, Key::Char('c'), KeyCard),
            open(DialogKind::Log, Key::Char('l'), KeyLog),
            switch.on_letter('a', KeyAuto),
            open(DialogKind::Help, Key::Char('?'), KeyHelp),
            open(DialogKind::Quit, Key::Char('q'), KeyQuit),
            open(DialogKind::Settings, Key::Char('!'), KeyRules),
            open(DialogKind::Save, Key::Function(2), KeySave),
            Command::ShowNextDeeds.on(Key::Tab, KeyDeeds),
            Command::Open(DialogKind::Help).on(Key::Function(1), ""),
            Command::ChangeSpeed(1).on_letter('+', ""),
            Command::ChangeSpeed(1).on_letter('=', ""),
            Command::ChangeSpeed(-1).on_letter('-', ""),
        ];
        let view = self.shown.view();
        let step_in = Command::step_in(view);
        bindings.splice(3..3, step_in.clone().map(|command| command.on_letter('i', KeyStepIn)));
        if view.settings().time_limit > 0 {
            bindings.push(Command::Pause.on_letter('p', KeyStopTheClock));
        }
        if !view.ruleset().is_simple() && !self.shown.playback.waits_for_key(&prefs.system) {
            // The prompt lists these keys while they work. Here they are unlisted, and say why not
            // or, while others move, ask to step in.
            let step_in = step_in.filter(|_| asked.is_none());
            let deal = Command::Open(DialogKind::Partners).on_letter('d', "");
            for Binding { key, command, .. } in
                DeedTask::WITH_KEYS.map(DeedTask::binding).into_iter().chain([deal])
            {
                bindings.push(step_in.clone().unwrap_or(command).on(key, ""));
            }
        }
        bindings.retain(|binding| is_free(binding.key));
        bindings
    }

    /// Who is being asked, or else whose turn is on the screen.
    pub(super) fn current_player(&self, prefs: &Preferences) -> PlayerId {
        let asked = self.pending.as_ref().and_then(|pending| pending.player());
        asked.unwrap_or_else(|| self.scene(prefs).0.view.on_turn())
    }
}
