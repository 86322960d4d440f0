//! Finding files by name, in any letter case.

use std::path::{Path, PathBuf};

use monopoly_core::Ruleset;
use monopoly_text::spelling;

use crate::{Diagnostic, FileError};

/// The four files of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Settings,
    Properties,
    Chance,
    Chest,
}

impl Part {
    pub(crate) const ALL: [Self; 4] = [Self::Settings, Self::Properties, Self::Chance, Self::Chest];

    pub(crate) fn stem(self) -> &'static str {
        ["MONOPOLY", "PROPERTY", "CHANCE", "CHEST"][self as usize]
    }

    pub(crate) fn file_name(self, extension: &str) -> String {
        format!("{}.{}", self.stem(), extension.to_uppercase())
    }

    /// The part that a file with this name holds, and the name's extension.
    pub(crate) fn of(name: &str) -> Option<(Self, &str)> {
        let (stem, extension) = name.split_once('.')?;
        let part = Self::ALL.into_iter().find(|part| part.stem().eq_ignore_ascii_case(stem))?;
        Some((part, extension))
    }
}

/// The names in a folder, in order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Folder {
    pub(crate) path: PathBuf,
    pub(crate) names: Vec<String>,
}

impl Folder {
    pub(crate) fn list(path: &Path) -> Result<Self, FileError> {
        let here = if path.as_os_str().is_empty() { Path::new(".") } else { path };
        let entries = here.read_dir().map_err(|cause| {
            FileError::new(here, format!("cannot be read as a folder: {cause}"))
        })?;
        let mut names: Vec<String> =
            entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect();
        names.sort();
        Ok(Self { path: path.into(), names })
    }

    /// As [`Folder::list`], where a folder that cannot be read has nothing in it.
    pub(crate) fn list_or_empty(path: &Path) -> Self {
        Self::list(path).unwrap_or_else(|_| Self { path: path.into(), names: Vec::new() })
    }

    /// The file called `name`. Two that differ only in letter case are an error.
    pub(crate) fn find(&self, name: &str) -> Result<Option<PathBuf>, FileError> {
        let plain = |name: &str| spelling::normalised(name).to_lowercase();
        let wanted = plain(name);
        let mut found = self.names.iter().filter(|name| plain(name) == wanted);
        match (found.next(), found.next()) {
            (Some(first), Some(second)) => {
                let message =
                    format!("`{second}` is in this folder too, and either could be meant");
                let error = Diagnostic::error(self.path.join(first).as_path(), message);
                Err(error.with_help("remove or rename one of them").into())
            }
            (only, _) => Ok(only.map(|name| self.path.join(name))),
        }
    }

    /// Whether any of a game's four files is here with that `extension`.
    pub(crate) fn has_game(&self, extension: &str) -> bool {
        self.extensions().contains(&extension.to_lowercase())
    }

    /// The extensions that games' files have here, in lower case.
    pub(crate) fn extensions(&self) -> Vec<String> {
        let parts = self.names.iter().filter_map(|name| Part::of(name));
        let mut extensions: Vec<_> = parts.map(|(_, extension)| extension.to_lowercase()).collect();
        extensions.sort();
        extensions.dedup();
        extensions
    }
}

/// The path `typed` in `folder`. If only its normalised spelling names a file, that is taken.
pub(crate) fn path_in(folder: &Path, typed: &str) -> PathBuf {
    let (exact, normalised) = (folder.join(typed), folder.join(spelling::normalised(typed)));
    if !exact.exists() && normalised.exists() { normalised } else { exact }
}

/// Whether `name` is an edition that came after the first three. People may have kept a game of
/// their own under that extension, so such files are read over the UK edition, as any others are.
pub(crate) fn reads_over_uk(name: &str) -> bool {
    Ruleset::BUILT_IN.contains(&name) && !["simple", "uk", "usa"].contains(&name)
}
