//! Short ways to read text as each kind of file, and to say what a message must hold.

use std::fmt::Debug;

use monopoly_cfg::{
    AiFile, Diagnostic, Experiment, FileError, FirstSquare, GameChoice, LoadError, LoadedGame,
    Parsed, PositionFile, SettingsFile, Source, read_board_list, read_cards, read_properties,
};
use monopoly_core::{Board, Card, Ruleset};
use tempfile::TempDir;

pub(crate) type Read<T> = Result<Parsed<T>, FileError>;

pub(crate) const VINE: &str = "4,3,'Vine Street','Vine','Street',200,16,80,220,600,800,1000";
pub(crate) const TWO_PLAYERS: &str =
    "[[players]]\nname = 'Ann'\ncash = 500\n[[players]]\nname = 'Bo'\ncash = 80\n";

pub(crate) fn properties(bytes: impl AsRef<[u8]>) -> Read<Board> {
    read_properties(&Source::from_bytes("PROPERTY.CFG", bytes)?, &Ruleset::uk())
}

pub(crate) fn cards(bytes: impl AsRef<[u8]>) -> Read<Vec<Card>> {
    read_cards(&Source::from_bytes("CHANCE.CFG", bytes)?, Ruleset::uk().board(), FirstSquare::Zero)
}

pub(crate) fn settings(bytes: impl AsRef<[u8]>) -> Read<SettingsFile> {
    SettingsFile::read(&Source::from_bytes("MONOPOLY.CFG", bytes)?, &Ruleset::uk())
}

pub(crate) fn board_list(bytes: impl AsRef<[u8]>) -> Read<Board> {
    read_board_list(&Source::from_bytes("board.txt", bytes)?)
}

pub(crate) fn ai(bytes: impl AsRef<[u8]>) -> Read<AiFile> {
    AiFile::read(&Source::from_bytes("BOB.AI", bytes)?)
}

pub(crate) fn table(bytes: impl AsRef<[u8]>) -> Read<PositionFile> {
    PositionFile::read(&Source::from_bytes("table.toml", bytes)?, &Ruleset::uk())
}

pub(crate) fn experiment(bytes: impl AsRef<[u8]>) -> Read<Experiment> {
    Experiment::read(&Source::from_bytes("experiment.toml", bytes)?)
}

/// A folder that holds these files.
pub(crate) fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// The game that `choice` loads, which must come with just these warnings.
#[track_caller]
pub(crate) fn loaded(choice: &GameChoice, warnings: &[&str]) -> LoadedGame {
    let game = choice.load().unwrap_or_else(|error| panic!("{error}"));
    assert_says(game.warnings(), warnings);
    game
}

#[track_caller]
pub(crate) fn bad_files(choice: &GameChoice, expected: &[&str]) {
    let Err(LoadError::Files(error)) = choice.load() else { panic!("the files were not refused") };
    assert_says(error.diagnostics(), expected);
}

/// What was read, which must have come with no warning.
#[track_caller]
pub(crate) fn clean<T>(read: Read<T>) -> T {
    let parsed = read.unwrap();
    assert_says(&parsed.warnings, &[]);
    parsed.value
}

/// What was read, which must have come with just these warnings.
#[track_caller]
pub(crate) fn warned<T>(read: Read<T>, expected: &[&str]) -> T {
    let parsed = read.unwrap();
    assert_says(&parsed.warnings, expected);
    parsed.value
}

#[track_caller]
pub(crate) fn refused<T: Debug>(read: Read<T>, expected: &[&str]) {
    assert_says(read.unwrap_err().diagnostics(), expected);
}

/// There is a diagnostic for each of `expected`, whose parts between `*`s it holds in order.
#[track_caller]
pub(crate) fn assert_says(diagnostics: &[Diagnostic], expected: &[&str]) {
    let said: Vec<String> = diagnostics.iter().map(Diagnostic::to_string).collect();
    let holds = |(said, expected): (&String, &&str)| {
        let after = |rest: &'_ str, part| rest.find(part).map(|at| at + str::len(part));
        expected.split('*').try_fold(0, |at, part| Some(at + after(&said[at..], part)?)).is_some()
    };
    let is_right = said.len() == expected.len() && said.iter().zip(expected).all(holds);
    assert!(is_right, "expected {expected:#?}, got {said:#?}");
}
