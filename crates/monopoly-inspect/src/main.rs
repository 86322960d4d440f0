//! `monopoly-inspect`: shows a game's board, cards, rules, odds and traces, and gives advice.

mod advise;
mod args;
mod deal;
mod trace;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use args::{Cli, Command};
use monopoly_cfg::{GameChoice, LoadError, LoadedGame, Overwrite, Roster};
use monopoly_cli::{Failure, Lineup, Program};
use monopoly_report::Format;
use monopoly_report::inspect::{self, Sheet, Subject};

fn main() -> ExitCode {
    monopoly_cli::run(|cli: Cli| run(&cli))
}

fn run(cli: &Cli) -> Result<(), Failure> {
    let format = cli.format.get();
    let load = || cli.game.load(Program::Inspect);
    let show_game = |sheet: &dyn Fn(&LoadedGame) -> Result<Sheet, Failure>| {
        let game = load()?;
        show(sheet(&game)?, &subject(&game, None), format)
    };
    match &cli.command {
        Command::Board => show_game(&|game| Ok(inspect::board(game.rules()))),
        Command::Cards => show_game(&|game| Ok(inspect::cards(game.rules()))),
        Command::Rules => show_game(&|game| Ok(inspect::rules(game))),
        Command::Strategies => Ok(monopoly_cli::print(&inspect::strategies().render(format))?),
        Command::Check { files, players } => check(cli, files, players.as_deref()),
        Command::Export { dir, force } => show_game(&|game| {
            let overwrite = if *force { Overwrite::Allow } else { Overwrite::Refuse };
            Ok(inspect::export(&monopoly_cfg::export_with(
                game.rules(),
                game.system(),
                dir,
                overwrite,
            )?))
        }),
        &Command::Odds { jail } => show_game(&|game| Ok(inspect::odds(game.rules(), jail.into()))),
        &Command::Payback { jail } => {
            show_game(&|game| Ok(inspect::payback(game.rules(), jail.into())))
        }
        Command::Trace(args) => trace::run(args, &load()?, format),
        Command::Advise(args) => advise::run(args, &load()?, format),
    }
}

fn check(cli: &Cli, files: &[PathBuf], players: Option<&str>) -> Result<(), Failure> {
    let choice = cli.game.choice(Program::Inspect);
    let listed = players.map(|list| ai_files_in(list, &choice)).transpose()?;
    let checked = choice.check(files.iter().chain(listed.iter().flatten()))?;
    let sheet = inspect::check(&checked, &monopoly_cli::draw(checked.diagnostics()));
    monopoly_cli::print(&sheet.render(cli.format.get()))?;
    if checked.has_errors() { Err(Failure::silent()) } else { Ok(()) }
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

fn subject<'a>(game: &'a LoadedGame, lineup: Option<&Lineup>) -> Subject<'a> {
    let files = [game.files(), lineup.map_or(&[], Lineup::files)].concat();
    Subject { rules: game.rules(), files }
}

fn show(sheet: Sheet, subject: &Subject<'_>, format: Format) -> Result<(), Failure> {
    name_files_beside_csv(subject, format);
    Ok(monopoly_cli::print(&sheet.about(subject).render(format))?)
}

/// CSV has no room for them, so they go to standard error.
fn name_files_beside_csv(subject: &Subject<'_>, format: Format) {
    if format == Format::Csv && !subject.files.is_empty() {
        remark(&subject.heading());
    }
}

fn remark(line: &str) {
    // `eprintln!` would panic on a closed pipe.
    let _ = writeln!(io::stderr(), "{line}");
}
