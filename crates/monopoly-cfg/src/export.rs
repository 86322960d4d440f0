//! Writing a whole game to a folder, ready to edit.

use std::fs;
use std::path::{Path, PathBuf};

use monopoly_atomic::AtomicFile;
use monopoly_core::{Deck, Ruleset, Setting, Settings};

use crate::folder::{Folder, Part};
use crate::{
    Diagnostic, FileError, Inexpressible, Parsed, SettingsFile, write_board_list, write_cards,
    write_properties,
};

/// The terminal game has its own defaults for these, which a file should overrule only on purpose.
const DEFAULTS_DIFFER: [Setting; 3] =
    [Setting::MaxRounds, Setting::StalemateReset, Setting::RandomLuck];

/// Whether an export may replace files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    /// Write nothing if any of the files is there already.
    Refuse,
    /// Replace them.
    Allow,
}

/// Writes `rules` to `folder`, which is made if need be, and returns the files.
///
/// A classic game becomes the four `.CFG` files. The simple game becomes MONOPOLY.SIMPLE and
/// the board list `gameConfig.txt`.
///
/// # Errors
/// If a file is in the way, the folder cannot be written to, or the formats cannot express the
/// game. Every file is complete on the disk before the first is put in place.
pub fn export(
    rules: &Ruleset,
    folder: impl AsRef<Path>,
    overwrite: Overwrite,
) -> Result<Vec<PathBuf>, FileError> {
    export_settings(&SettingsFile::new(rules), folder, overwrite)
}

/// As [`export`], for the game in `settings` and with their system settings.
pub(crate) fn export_settings(
    settings: &SettingsFile,
    folder: impl AsRef<Path>,
    overwrite: Overwrite,
) -> Result<Vec<PathBuf>, FileError> {
    let folder = Folder::list_or_empty(folder.as_ref());
    let texts = texts(settings).map_err(|lost| FileError::new(&folder.path, lost))?;
    let (mut paths, mut in_the_way) = (Vec::new(), Vec::new());
    for (name, _) in &texts {
        let old = folder.find(name)?;
        if let Some(old) = old.as_deref().filter(|_| overwrite == Overwrite::Refuse) {
            let error = Diagnostic::error(old, "already exists, so nothing was written");
            in_the_way.push(error.with_help("`--force` replaces it"));
        }
        paths.push(old.unwrap_or_else(|| folder.path.join(name)));
    }
    let paths = Parsed::unless_refused(paths, in_the_way)?.value;
    fs::create_dir_all(&folder.path).map_err(|cause| {
        FileError::new(&folder.path, format!("cannot be made a folder: {cause}"))
    })?;
    let drafts = paths.iter().zip(&texts);
    let drafts = drafts.map(|(path, (_, text))| AtomicFile::holding(path, text.as_bytes()));
    let drafts = drafts.collect::<Result<Vec<_>, _>>().map_err(FileError::unwritable)?;
    drafts.into_iter().try_for_each(AtomicFile::commit).map_err(FileError::unwritable)?;
    Ok(paths)
}

/// Each file's name and text.
fn texts(settings: &SettingsFile) -> Result<Vec<(String, String)>, Inexpressible> {
    let rules = settings.rules();
    let is_usual = |&key: &Setting| rules.settings().get(key) == Settings::default().get(key);
    let usual: Vec<Setting> = DEFAULTS_DIFFER.into_iter().filter(is_usual).collect();
    let (settings, board) = (settings.write(&usual), rules.board());
    monopoly_text::currency_sign(rules.currency())
        .map_err(|_| Inexpressible(format!("the currency `{}`", rules.currency())))?;
    if rules.is_simple() {
        let list = ("gameConfig.txt".into(), write_board_list(board)?);
        return Ok(vec![(Part::Settings.file_name("simple"), settings), list]);
    }
    let deck = |deck| write_cards(rules.cards(deck), board);
    let texts = [settings, write_properties(board)?, deck(Deck::Chance)?, deck(Deck::Chest)?];
    Ok(Part::ALL.map(|part| part.file_name("cfg")).into_iter().zip(texts).collect())
}
