//! The save that is written as a game goes on. Each game has a file of its own.

use std::ffi::OsStr;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use monopoly_cfg::SavedGame;
use monopoly_core::Record;

use super::{GAME_ID, SaveFolder};

const PREFIX: &str = "autosave-";

/// One game's autosave.
#[derive(Debug)]
pub(crate) struct Autosave {
    folder: SaveFolder,
    game_id: String,
    /// The file, and a fingerprint of what this game last left in it.
    last: Option<(PathBuf, u64)>,
}

impl Autosave {
    pub(crate) fn new(folder: &SaveFolder, game_id: &str) -> Self {
        Self { folder: folder.clone(), game_id: game_id.into(), last: None }
    }

    /// For a game that was loaded from `path` after that many `turns`. It goes on in the autosave
    /// that it has, unless that holds later turns, which would be lost. Other files are left alone.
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
            None => {
                let json = saved.to_json().map_err(|error| error.to_string())?;
                self.folder.write_numbered(PREFIX, &json)?
            }
        };
        self.last = fingerprint(&path).map(|print| (path, print));
        Ok(())
    }

    /// Puts the finished game's `record` in place of its autosaves, and gives the record's file.
    pub(crate) fn replace_with(&mut self, record: &Record) -> Result<PathBuf, String> {
        let kept = self.folder.keep_record(record)?;
        let own = self.own_files().map(|(file, _)| file);
        for file in own.chain(self.path().map(Path::to_owned)) {
            // A file that cannot be deleted does no harm: it stays in the list of saves.
            let _ = fs::remove_file(file);
        }
        self.last = None;
        Ok(kept)
    }

    /// Every autosave of this game. There are several if it was resumed from an earlier save.
    fn own_files(&self) -> impl Iterator<Item = (PathBuf, SavedGame)> {
        let read = |file: PathBuf| SavedGame::read(&file).ok().map(|saved| (file, saved));
        let saves = files_in(&self.folder).filter_map(read);
        saves.filter(|(_, saved)| saved.note(GAME_ID) == Some(&self.game_id))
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
