//! Keeping the folders of the user's machine out of what is made to be passed on.

use std::path::{Path, is_separator};

/// The folders that absolute paths to a result's files would give away, longest first.
pub(crate) struct PrivateFolders(Vec<String>);

impl PrivateFolders {
    /// A file under the current folder keeps its path from there, and any other only its name.
    pub(crate) fn of(files: &[impl AsRef<Path>]) -> Self {
        let here = std::env::current_dir().ok().filter(|here| here.parent().is_some());
        let files = files.iter().map(AsRef::as_ref).filter(|file| file.is_absolute());
        let folders = files.filter_map(|file| {
            let folder = here.as_deref().filter(|here| file.starts_with(here)).or(file.parent())?;
            folder.parent().map(|_| folder.display().to_string())
        });
        let mut folders: Vec<String> = folders.collect();
        folders.sort_by_key(|folder| std::cmp::Reverse(folder.len()));
        Self(folders)
    }

    /// `text` as if each of the folders were the current one.
    pub(crate) fn hidden_in(&self, text: &str) -> String {
        self.0.iter().fold(text.to_owned(), |text, folder| hidden(folder, &text))
    }
}

fn hidden(folder: &str, text: &str) -> String {
    let ends_a_path = |rest: &str| rest.is_empty() || rest.starts_with([' ', '\'', '"', ':']);
    let mut parts = text.split(folder);
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, rest| match rest.trim_start_matches(is_separator) {
        after if ends_a_path(after) => text + "." + after,
        inside if inside.len() < rest.len() => text + inside,
        _ => text + folder + rest,
    })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_command_keeps_working_in_the_folder_of_its_files() {
        let folders = PrivateFolders::of(&["/ann/game/CHEST.CFG", "/ann/b.csv", "own/A.AI"]);
        assert_eq!(
            folders.hidden_in("--config-dir /ann/game/ --board /ann/b.csv own/A.AI /annex"),
            "--config-dir . --board b.csv own/A.AI /annex"
        );
    }
}
