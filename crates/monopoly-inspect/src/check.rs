//! The `check` command.

use std::path::{Path, PathBuf};

use monopoly_cfg::{GameChoice, LoadError, LoadedGame, Roster};
use monopoly_cli::{Failure, Program};
use monopoly_report::inspect;

use crate::arguments::Arguments;

pub(crate) fn run(
    flags: &Arguments,
    files: &[PathBuf],
    players: Option<&str>,
) -> Result<(), Failure> {
    let choice = flags.game.choice(Program::Inspect);
    let listed = players.map(|list| ai_files_in(list, &choice)).transpose()?;
    let checked = choice.check(files.iter().chain(listed.iter().flatten()))?;
    let sheet = inspect::check(&checked, &monopoly_cli::draw(checked.diagnostics()));
    monopoly_cli::print(&sheet.render(flags.format.get()))?;
    if checked.has_errors() { Err(Failure::Reported) } else { Ok(()) }
}

/// The AI files that a game would read for the players in `list`, or those of them that are bad.
fn ai_files_in(list: &str, choice: &GameChoice) -> Result<Vec<PathBuf>, Failure> {
    let game = choice.load().ok();
    let folder = game.as_ref().and_then(LoadedGame::folder);
    match Roster::read(list, &[Path::new("")].into_iter().chain(folder).collect::<Vec<_>>()) {
        Ok(Roster { files, mut warnings, .. }) => {
            // The check repeats the warnings about files, but not that a file is missing.
            warnings.retain(|warning| !files.iter().any(|file| file == warning.path()));
            monopoly_cli::show(&warnings);
            Ok(files)
        }
        Err(LoadError::Files(bad)) => {
            Ok(bad.diagnostics().iter().map(|found| found.path().to_owned()).collect())
        }
        Err(bad_choice) => Err(bad_choice.into()),
    }
}
