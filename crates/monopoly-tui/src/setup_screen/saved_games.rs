//! The saved games and the past games to choose from.

use std::path::{Path, PathBuf};

use monopoly_cfg::read_record;
use monopoly_report::{counted, safe};

use crate::SaveFolder;
use crate::saves::modified;
use crate::session::Session;
use crate::widget::fit;

/// Each file is read to say who plays in it, so only the newest are listed.
const MOST_LISTED: usize = 60;
const NAME_COLUMNS: usize = 18;
const AGE_COLUMNS: usize = 15;

/// A saved game or a record, and its line in the list.
pub(super) struct ListedGame {
    pub(super) path: PathBuf,
    pub(super) line: String,
}

pub(super) fn list_saves(folder: &SaveFolder) -> Vec<ListedGame> {
    list_files(folder, game_in_progress)
}

pub(super) fn list_records(folder: &SaveFolder) -> Vec<ListedGame> {
    list_files(&folder.records(), finished_game)
}

fn list_files(folder: &SaveFolder, contents: fn(&Path) -> String) -> Vec<ListedGame> {
    let list = |path: PathBuf| {
        let name = safe::text(&path.file_stem().unwrap_or_default().to_string_lossy()).into_owned();
        let (name, age) = (fit(&name, NAME_COLUMNS), fit(&age(&path), AGE_COLUMNS));
        let line = format!("{name} {age} {}", contents(&path));
        ListedGame { path, line }
    };
    folder.files().into_iter().take(MOST_LISTED).map(list).collect()
}

fn game_in_progress(path: &Path) -> String {
    let Ok(session) = Session::load(path) else { return "cannot be played: Enter says why".into() };
    let view = session.view();
    let names: Vec<&str> = view.players().iter().map(|player| session.names.name(player)).collect();
    format!("round {}: {}", view.round(), names.join(", "))
}

fn finished_game(path: &Path) -> String {
    let Ok(record) = read_record(path, None) else {
        return "cannot be read: Enter says why".into();
    };
    let mut names: Vec<&str> = record.players.iter().map(|player| player.name.as_str()).collect();
    let line = match record.end.outcome.filter(|outcome| outcome.winner.index() < names.len()) {
        Some(outcome) => {
            let winner = names.remove(outcome.winner.index());
            format!("round {}: {winner} beat {}", outcome.rounds, names.join(", "))
        }
        None => format!("unfinished: {}", names.join(", ")),
    };
    safe::text(&line).into()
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
