//! The choice of game on the set-up screen, and the rules changed there.

use std::path::Path;

use monopoly_cfg::{GameChoice, LoadError, LoadedGame, Origin};
use monopoly_core::{Preset, Ruleset, Setup};
use monopoly_report::safe;
use monopoly_session::{Message, titles};

use crate::settings::{Change, GameRules, Preferences, Row, fits, system_of};
use crate::widget::{Notice, first_fault};

const SIMPLE: &str = "simple";

/// The game that would start now.
pub(crate) struct NextGame {
    /// The game that the command line chose, and then the other built-in ones.
    choices: Vec<GameChoice>,
    chosen: usize,
    loaded: LoadedGame,
    /// The preset chosen on the screen, which holds for every edition.
    preset: Option<Preset>,
    pub(crate) game_rules: GameRules,
    /// What has been set by hand, to set again in another edition.
    edits: Vec<(Row, String)>,
}

impl NextGame {
    /// `loaded` is what `choice` loads.
    pub(crate) fn new(choice: &GameChoice, loaded: LoadedGame) -> Self {
        let classic = Ruleset::BUILT_IN.iter().copied().filter(|&name| name != SIMPLE);
        let others = classic.chain([SIMPLE]).filter(|&name| name != loaded.rules().name());
        let others = others.map(|name| match name {
            SIMPLE => choice.clone().variant(name).preset(Preset::Dos.name()),
            _ => choice.clone().variant(name),
        });
        let choices = [choice.clone()].into_iter().chain(others).collect();
        let game_rules = GameRules::with_terminal_defaults(&loaded);
        Self { choices, chosen: 0, loaded, preset: None, game_rules, edits: Vec::new() }
    }

    pub(crate) fn setup(&self) -> Setup {
        self.loaded.setup().with_ruleset(&self.game_rules.rules)
    }

    /// Where the game's files are looked for.
    pub(super) fn folder(&self) -> &Path {
        self.loaded.folder().unwrap_or(Path::new(""))
    }

    pub(super) fn edition_label(&self) -> String {
        let name = titles::of_edition(&self.game_rules.rules).0.to_string();
        let files = self.loaded.files().iter().filter_map(|path| path.file_name()?.to_str());
        match files.collect::<Vec<_>>().as_slice() {
            [] => name,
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
            match self.load(next) {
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

    /// The preset that the rules are or began as, and whether they have been changed since.
    pub(super) fn preset(&self) -> (Preset, bool) {
        let settings = self.game_rules.rules.settings();
        let fits = |&preset: &Preset| fits(preset, &self.game_rules.rules);
        let own = if settings.act_between_turns { Preset::Printed } else { Preset::Dos };
        let chosen = self.preset.or(self.loaded.preset()).unwrap_or(own);
        let fitting = [chosen].into_iter().chain(Preset::ALL.iter().copied()).find(fits);
        (fitting.unwrap_or(chosen), fitting.is_none())
    }

    /// Moves to the next preset.
    pub(super) fn change_preset(
        &mut self,
        rightwards: bool,
        prefs: &mut Preferences,
    ) -> Result<(), Notice> {
        if self.game_rules.rules.is_simple() {
            return Err(Notice::refusal(Message::SimpleHasNoPresets));
        }
        let (count, now) = (Preset::ALL.len(), self.preset.unwrap_or(self.preset().0));
        let here = Preset::ALL.iter().position(|&preset| preset == now).unwrap_or(0);
        let next = Preset::ALL[(here + if rightwards { 1 } else { count - 1 }) % count];
        let before = self.preset.replace(next);
        self.reload(prefs).inspect_err(|_| self.preset = before)
    }

    fn load(&self, edition: usize) -> Result<LoadedGame, LoadError> {
        let plain = self.choices[edition].load()?;
        match self.preset.filter(|_| !plain.rules().is_simple()) {
            Some(preset) => self.choices[edition].clone().preset(preset.name()).load(),
            None => Ok(plain),
        }
    }

    /// Selects the edition of a resumed game, so that its rules are saved to that edition's file.
    pub(crate) fn follow(&mut self, rules: &Ruleset, prefs: &mut Preferences) {
        let fitting = |index: usize| {
            let loaded = self.load(index).ok()?;
            is_same_edition(loaded.rules(), rules).then_some((index, loaded))
        };
        if !is_same_edition(&self.game_rules.rules, rules)
            && let Some((index, loaded)) = (0..self.choices.len()).find_map(fitting)
        {
            self.chosen = index;
            self.adopt(loaded, prefs);
        }
    }

    /// Reads the files again, for any rules saved since. The system settings stay as they are.
    pub(super) fn reload(&mut self, prefs: &mut Preferences) -> Result<(), Notice> {
        let (loaded, system) = (self.load(self.chosen).map_err(load_failure)?, prefs.system);
        let in_file = |row: Row, game: &LoadedGame| row.value(game.rules(), &system_of(game));
        self.edits.retain(|&(row, _)| in_file(row, &self.loaded) == in_file(row, &loaded));
        self.adopt(loaded, prefs);
        prefs.system = system;
        Ok(())
    }

    fn adopt(&mut self, loaded: LoadedGame, prefs: &mut Preferences) {
        (prefs.system, prefs.settings_file) = (system_of(&loaded), loaded.settings_path().into());
        (self.game_rules, self.loaded) = (GameRules::with_terminal_defaults(&loaded), loaded);
        // A preset chosen here overrules the files, or a MONOPOLY.CFG that lists every setting
        // would undo it. Only --set and the form overrule it.
        let of_preset = self.preset.into_iter().flat_map(Preset::settings);
        let of_preset =
            of_preset.filter(|&(key, _)| matches!(self.loaded.origin(key), Origin::File { .. }));
        let of_preset = of_preset.map(|(key, value)| (Row::Rule(key), value.to_string()));
        for (row, value) in Vec::from_iter(of_preset.chain(self.edits.clone())) {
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
        self.apply(row, value, prefs)?;
        self.edits.retain(|&(edited, _)| edited != row);
        self.edits.push((row, value.to_owned()));
        Ok(())
    }

    fn apply(&mut self, row: Row, value: &str, prefs: &mut Preferences) -> Result<(), Notice> {
        match row.change(value, &self.game_rules, &prefs.system)? {
            Change::Rules(game_rules) => self.game_rules = game_rules.with_usual_luck(),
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
    let has_same_board = one.board() == other.board() || one.is_simple() && other.is_simple();
    has_same_board && titles::built_in_edition(one) == titles::built_in_edition(other)
}
