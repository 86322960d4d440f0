//! The choice of game on the set-up screen, and the rules changed there.

use std::path::Path;

use monopoly_cfg::{GameChoice, LoadError, LoadedGame};
use monopoly_core::{Ruleset, Setup};
use monopoly_report::safe;

use crate::settings::{Change, GameRules, Preferences, Row, system_of};
use crate::widget::{Notice, first_fault};

const BUILT_IN: [&str; 3] = ["uk", "usa", "simple"];

/// The game that would start now.
pub(crate) struct NextGame {
    /// The game that the command line chose, and then the other built-in ones.
    choices: Vec<GameChoice>,
    chosen: usize,
    loaded: LoadedGame,
    pub(crate) game_rules: GameRules,
    /// What has been set by hand, to set again in another edition.
    edits: Vec<(Row, String)>,
}

impl NextGame {
    /// `loaded` is what `choice` loads.
    pub(crate) fn new(choice: &GameChoice, loaded: LoadedGame) -> Self {
        let others = BUILT_IN.into_iter().filter(|&name| name != loaded.rules().name());
        let others = others.map(|name| choice.clone().variant(name));
        let choices = [choice.clone()].into_iter().chain(others).collect();
        let game_rules = GameRules::with_terminal_defaults(&loaded);
        Self { choices, chosen: 0, loaded, game_rules, edits: Vec::new() }
    }

    pub(crate) fn setup(&self) -> Setup {
        self.loaded.setup().with_ruleset(&self.game_rules.rules)
    }

    /// Where the game's files are looked for.
    pub(super) fn folder(&self) -> &Path {
        self.loaded.folder().unwrap_or(Path::new(""))
    }

    pub(super) fn label(&self) -> String {
        let known = [
            (Ruleset::uk(), "UK edition"),
            (Ruleset::usa(), "USA edition"),
            (Ruleset::simple(), "The simple game"),
        ];
        let known =
            known.iter().find(|(edition, _)| is_same_edition(edition, &self.game_rules.rules));
        let name = known.map_or("Your own edition", |&(_, name)| name);
        let files = self.loaded.files().iter().filter_map(|path| path.file_name()?.to_str());
        match files.collect::<Vec<_>>().as_slice() {
            [] => name.into(),
            files => format!("{name} ({})", safe::text(&files.join(", "))),
        }
    }

    /// Moves to the next edition that loads, and says why any on the way did not.
    pub(super) fn change_edition(
        &mut self,
        rightwards: bool,
        prefs: &mut Preferences,
    ) -> Option<Notice> {
        let (count, mut refusal) = (self.choices.len(), None);
        for steps in 1..count {
            let next = (self.chosen + if rightwards { steps } else { count - steps }) % count;
            match self.choices[next].load() {
                Ok(loaded) => {
                    self.chosen = next;
                    self.adopt(loaded, prefs);
                    break;
                }
                Err(error) => refusal = refusal.or(Some(load_failure(error))),
            }
        }
        refusal
    }

    /// Selects the edition of a resumed game, so that its rules are saved to that edition's file.
    pub(crate) fn follow(&mut self, rules: &Ruleset, prefs: &mut Preferences) {
        let fitting = |(index, choice): (usize, &GameChoice)| {
            let loaded = choice.load().ok()?;
            is_same_edition(loaded.rules(), rules).then_some((index, loaded))
        };
        if !is_same_edition(&self.game_rules.rules, rules)
            && let Some((index, loaded)) = self.choices.iter().enumerate().find_map(fitting)
        {
            self.chosen = index;
            self.adopt(loaded, prefs);
        }
    }

    /// Reads the files again, for any rules that were saved during a game. The system settings stay as they are.
    pub(super) fn reload(&mut self, prefs: &mut Preferences) -> Result<(), Notice> {
        let (loaded, system) =
            (self.choices[self.chosen].load().map_err(load_failure)?, prefs.system);
        let in_file = |row: Row, game: &LoadedGame| row.value(game.rules(), &system_of(game));
        self.edits.retain(|&(row, _)| in_file(row, &self.loaded) == in_file(row, &loaded));
        self.adopt(loaded, prefs);
        prefs.system = system;
        Ok(())
    }

    fn adopt(&mut self, loaded: LoadedGame, prefs: &mut Preferences) {
        (prefs.system, prefs.settings_file) = (system_of(&loaded), loaded.settings_path().into());
        (self.game_rules, self.loaded) = (GameRules::with_terminal_defaults(&loaded), loaded);
        for (row, value) in self.edits.clone() {
            // The simple game lacks most rules. Their edits wait for an edition that has them.
            let _ = self.apply(row, &value, prefs);
        }
    }

    pub(super) fn set(
        &mut self,
        row: Row,
        value: &str,
        prefs: &mut Preferences,
    ) -> Result<(), Notice> {
        self.apply(row, value, prefs).map_err(|why| row.refusal(why))?;
        self.edits.retain(|&(edited, _)| edited != row);
        self.edits.push((row, value.to_owned()));
        Ok(())
    }

    fn apply(&mut self, row: Row, value: &str, prefs: &mut Preferences) -> Result<(), String> {
        match row.change(value, &self.game_rules, &prefs.system)? {
            Change::Rules(game_rules) => self.game_rules = game_rules,
            Change::System(system) => prefs.system = system,
        }
        Ok(())
    }
}

fn load_failure(error: LoadError) -> Notice {
    match error {
        LoadError::Files(error) => Notice::refusal(first_fault(&error)),
        other => Notice::refusal(other),
    }
}

fn is_same_edition(one: &Ruleset, other: &Ruleset) -> bool {
    one.board() == other.board() || one.is_simple() && other.is_simple()
}
