//! Reading all of a game's files, carrying on past errors so as to report them all.

use std::path::{Path, PathBuf};

use monopoly_core::Deck;
use monopoly_text::backquoted;

use super::variant::Variant;
use super::{GameChoice, LoadedGame};
use crate::folder::Part;
use crate::position::OpenPosition;
use crate::syntax::Findings;
use crate::{Diagnostic, LoadError, SettingsFile, Source, board_list, cards, properties};

/// The files read so far, and what was wrong with them.
#[derive(Default)]
pub(super) struct Loader {
    pub(super) files: Vec<PathBuf>,
    pub(super) diagnostics: Vec<Diagnostic>,
}

impl Loader {
    fn open(&mut self, path: &Path) -> Option<Source> {
        self.files.push(path.into());
        Source::read(path).map_err(|error| self.diagnostics.extend(error.diagnostics)).ok()
    }

    /// What `read` makes of the file at `path`, errors or no.
    pub(super) fn read<T>(
        &mut self,
        path: &Path,
        read: impl FnOnce(&mut Findings<'_>) -> T,
    ) -> Option<T> {
        let source = self.open(path)?;
        let mut findings = Findings::new(&source);
        let value = read(&mut findings);
        self.diagnostics.extend(findings.into_diagnostics());
        Some(value)
    }

    /// The game, which is sound only if no error has joined the diagnostics.
    pub(super) fn load(&mut self, choice: &GameChoice) -> Result<LoadedGame, LoadError> {
        let source = choice.position.as_deref().and_then(|path| self.open(path));
        let mut position = source.as_ref().map(|source| {
            let mut findings = Findings::new(source);
            (OpenPosition::open(&mut findings), findings)
        });
        let opened =
            position.as_mut().and_then(|(file, findings)| Some((file.as_ref()?, findings)));
        let overrides = opened.as_ref().map(|(file, _)| file.overrides.clone()).unwrap_or_default();
        let variant = find_variant(choice, opened)?;
        let mut settings = SettingsFile::new(&variant.edition);
        let settings_path = variant.file(Part::Settings, &mut self.diagnostics);
        if let Some(path) = &settings_path {
            self.read(path, |findings| settings.read_from(findings));
        }
        for each in overrides.iter().chain(&choice.overrides) {
            each.apply(&mut settings, &mut self.diagnostics).map_err(LoadError::Choice)?;
        }
        for part in [Part::Properties, Part::Chance, Part::Chest] {
            if let Some(path) = variant.file(part, &mut self.diagnostics) {
                self.read_part(part, &path, &mut settings);
            }
        }
        let list = choice.board.as_deref().and_then(|path| self.read(path, board_list::read));
        if let Some(rules) =
            list.flatten().and_then(|b| settings.rules.edit().board(b).build().ok())
        {
            settings.rules = rules;
        }
        let table = position.and_then(|(file, mut findings)| {
            let table =
                file.and_then(|it| it.seat(&mut findings, &settings.rules, &mut self.files));
            self.diagnostics.extend(findings.into_diagnostics());
            table
        });
        Ok(LoadedGame {
            settings,
            table,
            settings_path: settings_path.unwrap_or_else(|| variant.new_settings_path()),
            folder: variant.folder.map(|folder| folder.path),
            files: Vec::new(),
            warnings: Vec::new(),
        })
    }

    /// Reads the board or a deck into the game that `settings` holds.
    fn read_part(&mut self, part: Part, path: &Path, settings: &mut SettingsFile) {
        if settings.rules.is_simple() {
            self.diagnostics.push(Diagnostic::warning(path, "is not used by the simple game"));
            return;
        }
        self.read(path, |findings| {
            let (rules, first_square) = (settings.rules.clone(), settings.first_square());
            let mut with_deck =
                |deck| rules.edit().cards(deck, cards::read(findings, rules.board(), first_square));
            let changed = match part {
                Part::Chance => with_deck(Deck::Chance),
                Part::Chest => with_deck(Deck::Chest),
                _ => rules.edit().board(properties::read(findings, &rules)),
            };
            match changed.build() {
                Ok(rules) => settings.rules = rules,
                Err(problem) => {
                    findings.error_in_whole(problem);
                }
            }
        });
    }
}

/// The variant to play. One that a file names in vain is that file's error, not the caller's.
fn find_variant(
    choice: &GameChoice,
    position: Option<(&OpenPosition, &mut Findings<'_>)>,
) -> Result<Variant, LoadError> {
    let asked = position.and_then(|(file, findings)| Some((file.variant.as_ref()?, findings)));
    let (name, location) = match asked {
        Some((field, findings)) => {
            let differs = |chosen: &&str| !chosen.eq_ignore_ascii_case(&field.text);
            if let Some(chosen) = choice.variant.as_deref().filter(differs).map(backquoted) {
                let message = format!("the position names its variant, so {chosen} is not used");
                let help = format!("remove this line to play the position in {chosen}");
                findings.warn(&field.span, message).set_help(help);
            }
            (Some(field.text.as_str()), Some(findings.source.locate(field.span.clone())))
        }
        None => (None, choice.variant_location.clone()),
    };
    Variant::find(choice, name).map_err(|error| match (error, location) {
        (LoadError::Choice(problem), Some(location)) => {
            LoadError::Files(Diagnostic::error(location, problem).into())
        }
        (error, _) => error,
    })
}
