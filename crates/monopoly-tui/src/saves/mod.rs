//! The folder of saved games.

mod autosave;

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub(crate) use autosave::Autosave;
use monopoly_cfg::SavedGame;
use monopoly_core::Record;
use monopoly_session::Message::*;

use crate::widget::first_fault;

const EXTENSION: &str = "json";
/// The key of the note by which two saves are known to be of the same game.
pub(crate) const GAME_ID: &str = "id";

/// The file that a game has left, or why it could not be written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kept {
    /// The autosave of an unfinished game.
    Save(Result<PathBuf, String>),
    /// The record of a finished one.
    Record(Result<PathBuf, String>),
}

/// Where games are saved.
#[derive(Clone, Debug)]
pub struct SaveFolder(PathBuf);

impl SaveFolder {
    /// That folder, which is made when the first game is saved.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self(folder.into())
    }

    /// The folder itself.
    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    /// The files that may be saved games, the newest first.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let is_save = |path: &PathBuf| path.extension().is_some_and(|end| end == EXTENSION);
        let paths =
            entries.map(|entry| entry.path()).filter(|path| is_save(path) && path.is_file());
        let mut files: Vec<PathBuf> = paths.collect();
        files.sort_by_cached_key(|path| (Reverse(modified(path)), path.clone()));
        files
    }

    /// Writes `saved` under `name`. It replaces nothing but an earlier save of the same game.
    pub(crate) fn save_as(&self, name: &str, saved: &SavedGame) -> Result<PathBuf, String> {
        let name = name.strip_suffix(&format!(".{EXTENSION}")).unwrap_or(name);
        let is_plain = |letter: char| letter.is_alphanumeric() || " -_'".contains(letter);
        if name.is_empty() || !name.chars().all(is_plain) {
            return Err(BadSaveName.to_string());
        }
        if Autosave::is_autosave_name(name) {
            return Err(NameOfAutosave.to_string());
        }
        let path = self.file(name);
        let is_free = fs::symlink_metadata(&path).is_err();
        if !is_free && !SavedGame::read(&path).is_ok_and(|old| is_same_game(&old, saved)) {
            return Err(NameInUse { name: name.into() }.to_string());
        }
        self.write(&path, saved)?;
        Ok(path)
    }

    /// Where finished games' records are: a subfolder, so that they are not listed as saves.
    pub(crate) fn records(&self) -> Self {
        Self(self.0.join("records"))
    }

    /// Keeps the record of a finished game.
    pub(crate) fn keep_record(&self, record: &Record) -> Result<PathBuf, String> {
        let json = monopoly_cfg::record_to_json(record).map_err(|error| error.to_string())?;
        self.records().write_numbered("game-", &(json + "\n"))
    }

    /// Writes a new file, named `prefix` and the first free number. It appears whole, so that a
    /// kill leaves no empty one, and replaces nothing, so that two games cannot share it.
    fn write_numbered(&self, prefix: &str, json: &str) -> Result<PathBuf, String> {
        self.make()?;
        for path in (1..u32::MAX).map(|number| self.file(&format!("{prefix}{number}"))) {
            let unwritable = |error| format!("{}: {error}", path.display());
            if monopoly_atomic::write_if_absent(&path, json).map_err(unwritable)? {
                return Ok(path);
            }
        }
        Err(TooManyFiles { path: self.0.display().to_string() }.to_string())
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.join(format!("{name}.{EXTENSION}"))
    }

    fn make(&self) -> Result<(), String> {
        let cannot = |text| CannotMakeFolder { path: self.0.display().to_string(), text };
        fs::create_dir_all(&self.0).map_err(|error| cannot(error.to_string()).to_string())
    }

    fn write(&self, path: &Path, saved: &SavedGame) -> Result<(), String> {
        self.make()?;
        saved.write(path).map_err(|error| first_fault(&error))
    }
}

fn is_same_game(one: &SavedGame, other: &SavedGame) -> bool {
    one.note(GAME_ID).is_some() && one.note(GAME_ID) == other.note(GAME_ID)
}

pub(crate) fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}
