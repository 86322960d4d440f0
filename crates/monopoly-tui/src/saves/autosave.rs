//! The save that is written as a game goes on. Each game has a file of its own.

use std::ffi::OsStr;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use monopoly_cfg::SavedGame;

use super::{GAME_ID, SaveFolder};

const PREFIX: &str = "autosave-";

/// One game's autosave.
#[derive(Debug)]
pub(crate) struct Autosave {
    folder: SaveFolder,
    game_id: String,
    /// The file, and a fingerprint of what this game last left in it.
    last: Option<(PathBuf, u64)>,
    is_discarded: bool,
}

impl Autosave {
    pub(crate) fn new(folder: &SaveFolder, game_id: &str) -> Self {
        Self { folder: folder.clone(), game_id: game_id.into(), last: None, is_discarded: false }
    }

    /// For a game that was loaded from `path` after that many `turns`. It goes on in the autosave
    /// that it has, unless that holds later turns, which would be lost. Any other file is left alone.
    pub(crate) fn after_loading(
        folder: &SaveFolder,
        game_id: &str,
        path: &Path,
        turns: u64,
    ) -> Self {
        let autosave = Self::new(folder, game_id);
        let loaded = fs::canonicalize(path).ok();
        let file =
            files_in(folder).find(|file| fs::canonicalize(file).ok() == loaded).or_else(|| {
                let mut own = autosave.own_files();
                own.find(|(_, saved)| saved.game().view().turns() <= turns).map(|(file, _)| file)
            });
        let last = file.and_then(|file| fingerprint(&file).map(|print| (file, print)));
        Self { last, ..autosave }
    }

    pub(super) fn is_autosave_name(name: &str) -> bool {
        name.strip_prefix(PREFIX).is_some_and(|number| number.parse::<u32>().is_ok())
    }

    /// The file, while it still holds what this game put there.
    pub(crate) fn path(&self) -> Option<&Path> {
        let (path, print) = self.last.as_ref()?;
        (fingerprint(path) == Some(*print)).then_some(path)
    }

    /// Writes `saved`. If anything else has changed the file, a new file is used.
    pub(crate) fn write(&mut self, saved: &SavedGame) -> Result<(), String> {
        let path = match self.path() {
            Some(path) => self.folder.write(path, saved).map(|()| path.to_owned())?,
            None => self.write_new_file(saved)?,
        };
        self.last = fingerprint(&path).map(|print| (path, print));
        Ok(())
    }

    /// Deletes every autosave of this game, when it is over.
    pub(crate) fn discard(&mut self) {
        if std::mem::replace(&mut self.is_discarded, true) {
            return;
        }
        let own = self.own_files().map(|(file, _)| file);
        for file in own.chain(self.path().map(Path::to_owned)) {
            // A file that cannot be deleted does no harm: it stays in the list of saves.
            let _ = fs::remove_file(file);
        }
        self.last = None;
    }

    /// Every autosave of this game. There are several if it was resumed from an earlier save.
    fn own_files(&self) -> impl Iterator<Item = (PathBuf, SavedGame)> {
        let read = |file: PathBuf| SavedGame::read(&file).ok().map(|saved| (file, saved));
        let saves = files_in(&self.folder).filter_map(read);
        saves.filter(|(_, saved)| saved.note(GAME_ID) == Some(&self.game_id))
    }

    /// Takes the first free name. The file appears whole, so that a kill leaves no empty one, and
    /// replaces nothing, so that two games which start together cannot share it.
    fn write_new_file(&self, saved: &SavedGame) -> Result<PathBuf, String> {
        self.folder.make()?;
        let json = saved.to_json().map_err(|error| error.to_string())?;
        let paths = (1..u32::MAX).map(|number| self.folder.file(&format!("{PREFIX}{number}")));
        for path in paths {
            let unwritable = |error| format!("{}: {error}", path.display());
            if monopoly_atomic::write_if_absent(&path, &json).map_err(unwritable)? {
                return Ok(path);
            }
        }
        Err("there are too many autosaves".into())
    }
}

/// The autosaves of all games, the newest first.
fn files_in(folder: &SaveFolder) -> impl Iterator<Item = PathBuf> + use<> {
    let is_autosave = |path: &PathBuf| {
        path.file_stem().and_then(OsStr::to_str).is_some_and(Autosave::is_autosave_name)
    };
    folder.files().into_iter().filter(is_autosave)
}

fn fingerprint(path: &Path) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    fs::read(path).ok()?.hash(&mut hasher);
    Some(hasher.finish())
}
