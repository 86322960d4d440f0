//! Choosing a game, as all three programs do, and loading it.

mod check;
mod loaded;
mod loader;
mod variant;

use std::path::PathBuf;

pub use self::check::Checked;
pub use self::loaded::LoadedGame;
use self::loader::Loader;
use crate::diagnostic::Location;
use crate::settings::Override;
use crate::{LoadError, Parsed};

/// Which game to play: an edition, and the files and settings that change it.
///
/// Later layers overrule earlier ones: the built-in edition, the files of the folder, the
/// position's `[rules]`, and then each [`GameChoice::set`] in turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct GameChoice {
    pub(crate) variant: Option<String>,
    /// Where a file names the variant.
    pub(crate) variant_location: Option<Location>,
    pub(crate) default_variant: Option<String>,
    pub(crate) config_dir: Option<PathBuf>,
    pub(crate) search_dir: Option<PathBuf>,
    pub(crate) board: Option<PathBuf>,
    pub(crate) position: Option<PathBuf>,
    pub(crate) overrides: Vec<Override>,
}

impl GameChoice {
    /// The UK edition, unchanged.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses `simple`, `uk` or `usa`, and the files with that extension. Any other name reads
    /// the files with that extension over the UK edition. Without it the files are `*.CFG`.
    pub fn variant(self, name: impl Into<String>) -> Self {
        Self { variant: Some(name.into()), variant_location: None, ..self }
    }

    /// The edition to play, in place of `uk`, when no variant, folder, board or position is given.
    pub fn default_variant(self, name: impl Into<String>) -> Self {
        Self { default_variant: Some(name.into()), ..self }
    }

    /// Reads MONOPOLY, PROPERTY, CHANCE and CHEST from `folder`, which must have at least one.
    pub fn config_dir(self, folder: impl Into<PathBuf>) -> Self {
        Self { config_dir: Some(folder.into()), ..self }
    }

    /// Without a [`GameChoice::config_dir`], looks for the files in `folder`, which may have none.
    pub fn search_dir(self, folder: impl Into<PathBuf>) -> Self {
        Self { search_dir: Some(folder.into()), ..self }
    }

    /// Plays the simple game on the board list in `file`.
    pub fn board(self, file: impl Into<PathBuf>) -> Self {
        Self { board: Some(file.into()), ..self }
    }

    /// Starts from the position in `file`. A variant that it names holds over any other.
    pub fn position(self, file: impl Into<PathBuf>) -> Self {
        Self { position: Some(file.into()), ..self }
    }

    /// Overrules a key of MONOPOLY.CFG.
    pub fn set(mut self, key: impl Into<String>, value: impl Into<String>) -> Self {
        self.overrides.push(Override::new(key.into(), value.into()));
        self
    }

    /// Reads the files and makes the game.
    ///
    /// # Errors
    /// [`LoadError::Choice`] for an unknown variant, a bad setting, or a board list with a classic
    /// game. [`LoadError::Files`] with everything that is wrong in any of the files.
    pub fn load(&self) -> Result<LoadedGame, LoadError> {
        let mut loader = Loader::default();
        let game = loader.load(self)?;
        let Parsed { value, warnings } = Parsed::unless_refused(game, loader.diagnostics)?;
        Ok(LoadedGame { files: loader.files, warnings, ..value })
    }
}
