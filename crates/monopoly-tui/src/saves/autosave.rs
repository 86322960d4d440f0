//! The save that is written as a game goes on. Each game has a file of its own.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use monopoly_cfg::SavedGame;

use super::SaveFolder;

const PREFIX: &str = "autosave-";

/// One game's autosave.
#[derive(Debug)]
pub(crate) struct Autosave {
    folder: SaveFolder,
    /// The file, and a fingerprint of what this game last left in it.
    last: Option<(PathBuf, u64)>,
}

impl Autosave {
    pub(crate) fn new(folder: &SaveFolder) -> Self {
        Self { folder: folder.clone(), last: None }
    }

    /// For a game loaded from `path`. An autosave goes on being used; any other file is left alone.
    pub(crate) fn after_loading(folder: &SaveFolder, path: &Path) -> Self {
        let name = path.file_stem().and_then(|name| name.to_str()).unwrap_or_default();
        let own = folder.file(name);
        let is_own = Self::is_autosave_name(name)
            && fs::canonicalize(path).is_ok_and(|path| Some(path) == fs::canonicalize(&own).ok());
        let last = fingerprint(&own).filter(|_| is_own).map(|print| (own, print));
        Self { last, ..Self::new(folder) }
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
        let own = self.path().map(Path::to_owned);
        let path = own.clone().map_or_else(|| self.reserve_file(), Ok)?;
        let written = self.folder.write(&path, saved);
        match written {
            Ok(()) => self.last = fingerprint(&path).map(|print| (path, print)),
            Err(_) if own.is_none() => drop(fs::remove_file(path)),
            Err(_) => {}
        }
        written
    }

    /// Deletes the file, when the game is over.
    pub(crate) fn discard(&mut self) {
        if let Some(path) = self.path() {
            // A file that cannot be deleted does no harm: it stays in the list of saves.
            let _ = fs::remove_file(path);
        }
        self.last = None;
    }

    /// Creates the file, so that two games which start together cannot pick the same one.
    fn reserve_file(&self) -> Result<PathBuf, String> {
        self.folder.make()?;
        for number in 1..u32::MAX {
            let path = self.folder.file(&format!("{PREFIX}{number}"));
            match File::create_new(&path) {
                Ok(_) => return Ok(path),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                Err(error) => return Err(format!("cannot write {}: {error}", path.display())),
            }
        }
        Err("there are too many autosaves".into())
    }
}

fn fingerprint(path: &Path) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    fs::read(path).ok()?.hash(&mut hasher);
    Some(hasher.finish())
}
