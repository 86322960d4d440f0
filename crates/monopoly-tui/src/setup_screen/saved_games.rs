//! The saved games to choose from.

use std::path::{Path, PathBuf};

use monopoly_report::{counted, safe};

use crate::SaveFolder;
use crate::saves::modified;
use crate::session::Session;
use crate::widget::fit;

/// Each file is read to say who plays in it, so only the newest are listed.
const MOST_LISTED: usize = 60;
const NAME_COLUMNS: usize = 18;
const AGE_COLUMNS: usize = 15;

/// A saved game, and its line in the list.
pub(super) struct ListedSave {
    pub(super) path: PathBuf,
    pub(super) line: String,
}

pub(super) fn list_saves(folder: &SaveFolder) -> Vec<ListedSave> {
    let list = |path: PathBuf| {
        let name = safe::text(&path.file_stem().unwrap_or_default().to_string_lossy()).into_owned();
        let (name, age) = (fit(&name, NAME_COLUMNS), fit(&age(&path), AGE_COLUMNS));
        let line = format!("{name} {age} {}", contents(&path));
        ListedSave { path, line }
    };
    folder.files().into_iter().take(MOST_LISTED).map(list).collect()
}

fn contents(path: &Path) -> String {
    let Ok(session) = Session::load(path) else { return "cannot be played: Enter says why".into() };
    let view = session.view();
    let names: Vec<&str> = view.players().iter().map(|player| session.names.name(player)).collect();
    format!("round {}: {}", view.round(), names.join(", "))
}

fn age(path: &Path) -> String {
    let age = modified(path).and_then(|time| time.elapsed().ok()).unwrap_or_default();
    match age.as_secs() / 60 {
        0 => "just now".into(),
        minutes @ ..60 => counted(minutes, "minute") + " ago",
        minutes @ ..1440 => counted(minutes / 60, "hour") + " ago",
        minutes => counted(minutes / 1440, "day") + " ago",
    }
}
