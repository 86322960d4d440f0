//! From a variant's name to an edition and the extension of its files.

use std::path::PathBuf;

use monopoly_core::Ruleset;
use monopoly_text::backquoted;

use super::GameChoice;
use crate::folder::{Folder, Part};
use crate::{Diagnostic, FileError, LoadError};

/// The extension of the files that are read when no variant is named.
const USUAL: &str = "cfg";
const SIMPLE: &str = "simple";
/// What Notepad and spreadsheets add to a file's name unasked.
const ADDED_ENDINGS: [&str; 2] = ["txt", "csv"];

/// An edition, and where the files that change it are.
pub(super) struct Variant {
    pub(super) edition: Ruleset,
    pub(super) folder: Option<Folder>,
    extension: String,
}

impl Variant {
    /// What `choice` comes to, where a position file may have `asked` for a variant of its own.
    pub(super) fn find(choice: &GameChoice, asked: Option<&str>) -> Result<Self, LoadError> {
        let folder = match (&choice.config_dir, &choice.search_dir) {
            (Some(named), _) => Some(Folder::list(named)?),
            (None, searched) => searched.as_deref().map(Folder::list_or_empty),
        };
        let name = asked.or(choice.variant.as_deref()).or_else(|| choice.implied_variant());
        let name = name.map(|name| name.trim().trim_start_matches('.').to_lowercase());
        let built_in = Ruleset::named(name.as_deref().unwrap_or("uk"));
        let edition = built_in.clone().unwrap_or_else(Ruleset::uk);
        if choice.board.is_some() && !edition.is_simple() {
            let name = backquoted(name.as_deref().unwrap_or_default());
            return Err(LoadError::Choice(format!(
                "a board list is for the simple game, not {name}"
            )));
        }
        let mut variant = Self { edition, folder, extension: name.unwrap_or(USUAL.into()) };
        // An edition that only a position asks for, and the simple game in a folder that was
        // named for it, take the usual files where they have none of their own.
        let may_borrow = match variant.edition.is_simple() {
            true => choice.config_dir.is_some(),
            false => built_in.is_some() && choice.variant.is_none(),
        };
        if may_borrow && !variant.has_files() && variant.is_found(USUAL) {
            variant.extension = USUAL.into();
        }
        match (variant.has_files(), &variant.folder) {
            (false, Some(folder)) if choice.config_dir.is_some() => {
                Err(variant.absent(folder).into())
            }
            (false, _) if built_in.is_none() => Err(variant.unknown()),
            (true, _) if built_in.is_none() || variant.is_usual_alone(choice, asked) => {
                let renamed = variant.edition.edit().name(&variant.extension).build();
                Ok(Self { edition: renamed.unwrap_or(variant.edition), ..variant })
            }
            _ => Ok(variant),
        }
    }

    /// Whether `*.CFG` is read with no edition named. Those files may hold any, so the game is
    /// called after them.
    fn is_usual_alone(&self, choice: &GameChoice, asked: Option<&str>) -> bool {
        asked.is_none()
            && choice.variant.is_none()
            && !self.edition.is_simple()
            && self.extension == USUAL
    }

    fn has_files(&self) -> bool {
        self.is_found(&self.extension)
    }

    fn is_found(&self, extension: &str) -> bool {
        self.folder.as_ref().is_some_and(|folder| folder.has_game(extension))
    }

    fn looked_for(&self) -> String {
        let parts = if self.edition.is_simple() { &Part::ALL[..1] } else { &Part::ALL[..] };
        parts.iter().map(|part| part.file_name(&self.extension)).collect::<Vec<_>>().join(", ")
    }

    fn absent(&self, folder: &Folder) -> FileError {
        let message = format!("has none of the files that were looked for: {}", self.looked_for());
        let error = Diagnostic::error(folder.path.as_path(), message);
        let others = folder.extensions();
        match others.first() {
            Some(other) if other.contains('.') => {
                error.with_help(format!("its files end in `.{other}`; rename them"))
            }
            Some(_) => {
                error.with_help(format!("it has files for `--variant {}`", others.join("`, `")))
            }
            None => error,
        }
        .into()
    }

    fn unknown(&self) -> LoadError {
        let (name, built_in) = (backquoted(&self.extension), Ruleset::BUILT_IN.join(", "));
        let files = monopoly_text::printable(&self.looked_for());
        let others = match self.folder {
            Some(_) => format!("and none of {files} was found"),
            None => format!("or name the `--config-dir` that has any of {files}"),
        };
        LoadError::Choice(format!(
            "there is no variant {name}; the choices are {built_in}, {others}"
        ))
    }

    /// The file that holds `part`, if there is one. A near miss joins `diagnostics`.
    pub(super) fn file(&self, part: Part, diagnostics: &mut Vec<Diagnostic>) -> Option<PathBuf> {
        let (folder, name) = (self.folder.as_ref()?, part.file_name(&self.extension));
        let found =
            folder.find(&name).map_err(|error| diagnostics.extend(error.diagnostics)).ok()?;
        let misnamed = ADDED_ENDINGS.iter().filter(|_| found.is_none());
        for path in misnamed.filter_map(|end| folder.find(&format!("{name}.{end}")).ok()?) {
            let warning = Diagnostic::warning(path.as_path(), "is not read");
            diagnostics.push(warning.with_help(format!("rename it to {name}")));
        }
        found
    }

    /// Where the MONOPOLY file would be if it existed.
    pub(super) fn new_settings_path(&self) -> PathBuf {
        let folder = self.folder.as_ref().map(|folder| folder.path.clone());
        folder.unwrap_or_default().join(Part::Settings.file_name(&self.extension))
    }
}

impl GameChoice {
    /// The variant that the other choices imply. The classic game from `*.CFG` has no name.
    fn implied_variant(&self) -> Option<&str> {
        if self.board.is_some() {
            Some(SIMPLE)
        } else if self.config_dir.is_some() || self.position.is_some() {
            None
        } else {
            self.default_variant.as_deref()
        }
    }
}
