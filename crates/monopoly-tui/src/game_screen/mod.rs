//! A game on the screen: when it moves on by itself, and when it waits.

mod draw;
mod execute;
mod hint;
mod keys;
mod pending;
mod prompt;

use std::path::{Path, PathBuf};
use std::time::Duration;

use hint::ShownHint;
use monopoly_core::{Decision, Outcome, PlayerId};
use monopoly_session::Message;
use pending::{Awaited, Pending};

use crate::dialog::Dialog;
use crate::saves::{Autosave, Kept};
use crate::settings::Preferences;
use crate::shown_game::ShownGame;
use crate::widget::{Field, Notice};

/// With no pauses at all, the screen is drawn and the keys are read after this many steps.
const STEPS_A_TICK: usize = 50;
/// While only computers move, the game is saved no more often than this.
const BETWEEN_AUTOSAVES: Duration = Duration::from_secs(2);
/// The record makes a save longer to write with every turn, so the wait grows by
/// [`BETWEEN_AUTOSAVES`] after each run of this many turns.
const TURNS_A_LONGER_WAIT: u64 = 2000;
/// While the game moves on by itself, a notice goes after this long.
const TIME_TO_READ: Duration = Duration::from_secs(6);

/// A game, and all that is on the screen about it.
pub(crate) struct GameScreen {
    shown: ShownGame,
    /// The question for a person. It is set once the events before it have been shown.
    pending: Option<Pending>,
    /// The open dialogs, with the front one last. While any is open, the game waits.
    dialogs: Vec<Box<dyn Dialog>>,
    notice: Option<Notice>,
    notice_given_at: Duration,
    /// When Space last hurried the game along.
    hurried_at: Option<Duration>,
    hint: Option<ShownHint>,
    is_paused: bool,
    /// Whose deeds someone has asked to see, in place of the current player's.
    inspected: Option<PlayerId>,
    last_switched: Option<PlayerId>,
    /// The decision at which a person was building, while a shortage is being settled.
    building_interrupted: Option<Decision>,
    autosave: Autosave,
    autosave_failure: Option<String>,
    autosaved_at: Duration,
    /// Once the game is over: where its record is, or why it could not be written.
    record_file: Option<Result<PathBuf, String>>,
    clock: Duration,
}

/// Why the game screen is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    NewGame,
    Review,
    Quit,
}

impl GameScreen {
    pub(crate) fn new(shown: ShownGame, autosave: Autosave, now: Duration) -> Self {
        Self {
            shown,
            pending: None,
            dialogs: Vec::new(),
            notice: None,
            notice_given_at: now,
            hurried_at: None,
            hint: None,
            is_paused: false,
            inspected: None,
            last_switched: None,
            building_interrupted: None,
            autosave,
            autosave_failure: None,
            autosaved_at: now,
            record_file: None,
            clock: now,
        }
    }

    pub(crate) fn shown(&self) -> &ShownGame {
        &self.shown
    }

    /// Moves the game on to that time, or as far as it goes without a key.
    pub(crate) fn tick(&mut self, now: Duration, prefs: &Preferences) {
        let mut passed = now.saturating_sub(std::mem::replace(&mut self.clock, now));
        if let Some(hint) = &mut self.hint {
            hint.collect(&self.shown.names.words);
        }
        let minutes = self.shown.minutes_left();
        if !self.is_paused {
            self.shown.narrate(|session, narrator| session.run_clock(passed, narrator));
        }
        if self.shown.minutes_left() != minutes {
            self.save();
        }
        if self.is_stopped() {
            return;
        }
        if self.pending.is_none() && now >= self.notice_given_at + TIME_TO_READ {
            self.notice = None;
        }
        self.count_down(passed);
        for _ in 0..STEPS_A_TICK {
            let question = Awaited::in_session(&self.shown.session);
            self.shown.playback.run(std::mem::take(&mut passed), &prefs.system, question.is_some());
            if self.shown.playback.is_busy() || self.pending.is_some() {
                return;
            }
            if self.shown.view().outcome().is_some() {
                return self.save();
            }
            if question.is_some() {
                self.ask();
                // A refusal such as "that must wait" is now out of date.
                self.notice.take_if(|notice| notice.is_refusal());
                self.go_on_building(prefs);
                return self.save();
            }
            self.advance();
        }
    }

    /// When [`GameScreen::tick`] next has something to do. `None` if the game waits for a key.
    pub(crate) fn next_tick(&self, prefs: &Preferences) -> Option<Duration> {
        let game = match &self.pending {
            _ if self.is_stopped() => None,
            Some(pending) => pending.next_change(),
            None if self.shown.playback.is_busy() => self.shown.playback.next_change(&prefs.system),
            None => self.result().is_none().then_some(Duration::ZERO),
        };
        let hint = self.hint.as_ref().and_then(ShownHint::next_change);
        let minute = self.shown.until_next_minute().filter(|_| !self.is_paused);
        game.into_iter().chain(hint).chain(minute).min().map(|wait| self.clock + wait)
    }

    /// Saves the game or, if it is over, keeps its record.
    pub(crate) fn keep(&mut self) -> Kept {
        self.save();
        if let Some(record) = &self.record_file {
            return Kept::Record(record.clone());
        }
        let file =
            self.autosave.path().map(Path::to_owned).filter(|_| self.autosave_failure.is_none());
        Kept::Save(file.ok_or_else(|| {
            self.autosave_failure.clone().unwrap_or(Message::FileHasGone.to_string())
        }))
    }

    pub(crate) fn tell(&mut self, notice: Notice) {
        self.set_notice(Some(notice));
    }

    pub(crate) fn set_notice(&mut self, notice: Option<Notice>) {
        (self.notice, self.notice_given_at) = (notice, self.clock);
    }

    /// What is being typed, if anything.
    pub(crate) fn field(&mut self) -> Option<&mut Field> {
        match self.dialogs.last_mut() {
            Some(dialog) => dialog.field(),
            None => self.pending.as_mut()?.number.as_mut(),
        }
    }

    fn is_stopped(&self) -> bool {
        self.is_paused || !self.dialogs.is_empty()
    }

    /// How the game ended, once that has been shown.
    fn result(&self) -> Option<Outcome> {
        self.shown.view().outcome().filter(|_| !self.shown.playback.is_busy())
    }

    /// One step of a game that is waiting for no person.
    fn advance(&mut self) {
        if self.shown.view().decision().is_some() {
            return self.shown.narrate(|session, narrator| session.play_on(narrator));
        }
        self.shown.update_stalemate_reset();
        let waits = 1 + self.shown.view().turns() / TURNS_A_LONGER_WAIT;
        if self.clock >= self.autosaved_at + BETWEEN_AUTOSAVES.mul_f64(waits as f64) {
            self.save();
        }
        if !self.shown.view().is_stalemate_due() {
            self.shown.step();
        }
    }

    fn count_down(&mut self, passed: Duration) {
        let Some(Pending { awaited, time_left: Some(left), .. }) = &mut self.pending else {
            return;
        };
        *left = left.saturating_sub(passed);
        if !left.is_zero() {
            return;
        }
        match awaited {
            Awaited::Stalemate => self.shown.step(),
            _ => self.shown.narrate(|session, narrator| session.time_out(narrator)),
        }
        self.finish_question();
    }

    /// Puts on the screen whatever a person is asked now.
    fn ask(&mut self) {
        self.pending = Pending::of(&self.shown.session, &self.shown.names.words);
    }

    /// Clears the last question from the screen, and saves the game.
    fn finish_question(&mut self) {
        (self.pending, self.hint, self.inspected) = (None, None, None);
        self.save();
    }

    /// Writes the autosave or, once the game is over, its record.
    fn save(&mut self) {
        if self.shown.view().outcome().is_some() {
            if self.record_file.is_none() {
                self.record_file = self.shown.record().map(|it| self.autosave.replace_with(&it));
            }
            return;
        }
        self.autosaved_at = self.clock;
        let failure = self.shown.to_saved().and_then(|saved| self.autosave.write(&saved)).err();
        // Only the first failure gets a notice, which would otherwise come at every turn.
        if let Some(reason) = failure.as_ref().filter(|_| self.autosave_failure.is_none()) {
            self.tell(Notice::warning(Message::AutosaveFailed { text: reason.clone() }));
        }
        self.autosave_failure = failure;
    }
}
