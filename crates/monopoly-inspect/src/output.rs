//! Printing a result, with the game and the files that it is about.

use monopoly_cfg::LoadedGame;
use monopoly_cli::{Failure, Lineup, remark};
use monopoly_report::Format;
use monopoly_report::inspect::{Sheet, Subject};

pub(crate) fn subject<'a>(game: &'a LoadedGame, lineup: Option<&Lineup>) -> Subject<'a> {
    let files = [game.files(), lineup.map_or(&[], Lineup::files)].concat();
    let warnings = [game.warnings(), lineup.map_or(&[], Lineup::warnings)].concat();
    Subject::new(game.rules(), files).warned(&warnings)
}

pub(crate) fn show(sheet: Sheet, subject: &Subject<'_>, format: Format) -> Result<(), Failure> {
    name_files_beside_csv(subject, format);
    Ok(monopoly_cli::print(&sheet.about(subject).render(format))?)
}

/// CSV has no room for them, so they go to standard error.
pub(crate) fn name_files_beside_csv(subject: &Subject<'_>, format: Format) {
    if format == Format::Csv && !subject.files.is_empty() {
        remark(&(subject.heading() + "\n"));
    }
}
