//! The whole program as a function of keys and time.

use std::path::Path;
use std::time::Duration;

use monopoly_cfg::{GameChoice, LoadedGame, Player};
use monopoly_core::{Seed, Setup, SetupError, View};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Size};

use crate::lobby::{Choice, Edition, Lobby};
use crate::saves::{self, Autosave};
use crate::session::Session;
use crate::settings::Preferences;
use crate::table::{Exit, Table};
use crate::widget::{Notice, Page};
use crate::{Key, SaveFolder, theme};

const SMALLEST: Size = Size::new(80, 24);
/// Beyond these a screen only gets harder to take in, so it stays in the middle.
const LARGEST_GAME: Size = Size::new(220, 66);
const LARGEST_SET_UP: Size = Size::new(84, 34);

/// What the command line says, besides which game to play.
#[derive(Clone, Debug)]
pub struct Options {
    /// Where games are saved.
    pub saves: SaveFolder,
    /// The seed of the first game. Without one, and for later games, it is fresh.
    pub seed: Option<u64>,
    /// Whether to draw in colour.
    pub has_colour: bool,
}

/// The terminal game. It reads no clock and no keyboard: times are given from any fixed moment.
pub struct App {
    lobby: Lobby,
    /// While there is a game, it is on the screen.
    table: Option<Table>,
    prefs: Preferences,
    seed: Option<u64>,
    clock: Duration,
    has_quit: bool,
}

impl App {
    /// The set-up screen, offering first the game that was `loaded` from `choice`.
    pub fn new(choice: &GameChoice, loaded: LoadedGame, options: Options) -> Self {
        let Options { saves, seed, has_colour } = options;
        let (system, settings_file) = (*loaded.system(), loaded.settings_path().into());
        let prefs = Preferences { system, settings_file, saves, has_colour };
        let lobby = Lobby::new(Edition::new(choice, loaded), &prefs);
        Self { lobby, table: None, prefs, seed, clock: Duration::ZERO, has_quit: false }
    }

    /// The chosen rules as the terminal plays them, with any position that was loaded.
    pub fn setup(&self) -> Setup {
        self.lobby.edition.setup()
    }

    /// Begins a game.
    ///
    /// # Errors
    /// A [`SetupError`] if the players don't fit `setup`.
    pub fn start(&mut self, setup: &Setup, players: &[Player]) -> Result<(), SetupError> {
        let seed = self.seed.take().map_or_else(Seed::fresh, Seed::new);
        let session = Session::start(setup, &self.lobby.edition.house.implied, players, seed)?;
        self.table = Some(Table::new(session, Autosave::new(&self.prefs.saves), self.clock));
        Ok(())
    }

    /// Goes on with the game saved at `path`.
    ///
    /// # Errors
    /// Why that file cannot be played. It is left as it is.
    pub fn resume(&mut self, path: &Path) -> Result<(), String> {
        let session = saves::load(path)?;
        self.lobby.edition.follow(session.view().ruleset(), &mut self.prefs);
        let autosave = Autosave::after_loading(&self.prefs.saves, path);
        self.table = Some(Table::new(session, autosave, self.clock));
        Ok(())
    }

    /// The game being played, which may be a little ahead of the screen.
    pub fn view(&self) -> Option<View<'_>> {
        self.table.as_ref().map(|table| table.session().view())
    }

    /// Lets time pass until `now`.
    pub fn tick(&mut self, now: Duration) {
        self.clock = now;
        if let Some(table) = &mut self.table {
            table.tick(now, &self.prefs);
        }
    }

    /// When to call [`App::tick`] next. With `None`, nothing happens until a key is pressed.
    pub fn next_tick(&self) -> Option<Duration> {
        self.table.as_ref()?.next_tick(&self.prefs)
    }

    /// Takes a key that was pressed at `now`.
    pub fn press(&mut self, key: Key, now: Duration) {
        self.tick(now);
        let Some(table) = &mut self.table else { return self.press_in_lobby(key) };
        match table.press(key, &mut self.prefs) {
            Some(Exit::Quit) => self.has_quit = true,
            Some(Exit::NewGame) if table.put_away().is_none_or(|saved| saved.is_ok()) => {
                self.table = None;
                self.lobby.reopen(&mut self.prefs);
            }
            Some(Exit::NewGame) => {
                table.tell(Notice::refusal("this game cannot be saved, so it would be lost"));
            }
            None => {}
        }
    }

    fn press_in_lobby(&mut self, key: Key) {
        let refusal = match self.lobby.press(key, &mut self.prefs) {
            Some(Choice::Start(players)) => {
                // A position is for the players that it names, and not for these.
                let setup = Setup::new(&self.lobby.edition.house.rules);
                self.start(&setup, &players).err().map(Notice::refusal)
            }
            Some(Choice::Resume(path)) => self.resume(&path).err().map(Notice::refusal),
            Some(Choice::Quit) => return self.has_quit = true,
            None => return,
        };
        self.lobby.notice = refusal;
    }

    /// Whether the player has asked to leave.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Saves the game, if one is unfinished, and gives its file or why there is none.
    pub fn put_away(&mut self) -> Option<Result<&Path, String>> {
        self.table.as_mut()?.put_away()
    }

    /// Draws the screen on a blank `buffer` of any size.
    pub fn draw(&self, buffer: &mut Buffer) {
        let area = buffer.area;
        let within =
            |most: Size| area.centered(Constraint::Max(most.width), Constraint::Max(most.height));
        buffer.set_style(area, theme::background(self.prefs.system.background_colour));
        if area.width < SMALLEST.width || area.height < SMALLEST.height {
            let plea =
                format!("The game needs a window of {SMALLEST}, and this is {}.", area.as_size());
            Page::new(buffer, area)
                .paragraph(format!("{plea} Make it larger, or press Ctrl-C to quit."));
        } else if let Some(table) = &self.table {
            table.draw(buffer, within(LARGEST_GAME), &self.prefs);
        } else {
            let mut page = Page::new(buffer, within(LARGEST_SET_UP).inner(Margin::new(1, 0)));
            self.lobby.draw(&mut page, &self.prefs);
        }
        if !self.prefs.has_colour {
            theme::remove_colour(buffer);
        }
    }
}
