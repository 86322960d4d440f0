//! A session as a saved game, and back.

use std::str::FromStr;

use monopoly_cfg::{Resumed, SaveError, SavedGame};
use monopoly_core::{Entrant, Seed};
use monopoly_report::safe;

use super::{Cast, History, Log, Session};

// The keys of the notes in a save.
const ID: &str = "id";
const IMPLIED: &str = "implied_settings";
const FIRST_ROUND: &str = "history_first_round";
const ROUNDS_APART: &str = "history_rounds_apart";

impl Session {
    pub(crate) fn to_saved(&self) -> Result<SavedGame, SaveError> {
        let implied: Vec<&str> = self.implied.iter().map(|setting| setting.key()).collect();
        Ok(SavedGame::capture(&self.game, &self.bots, &self.entrants, self.seed)?
            .with_log(self.log.entries().iter().cloned())
            .with_net_worths(self.history.samples.iter().cloned())
            .with_note(ID, &self.id)
            .with_note(IMPLIED, implied.join(" "))
            .with_note(FIRST_ROUND, self.history.first_round.to_string())
            .with_note(ROUNDS_APART, self.history.rounds_apart.to_string()))
    }

    /// A game that another program saved has none of the notes, and plays on all the same.
    pub(crate) fn from_saved(saved: &SavedGame) -> Result<Self, SaveError> {
        let Resumed { game, bots, entrants, .. } = saved.resume()?;
        let number = |key| saved.note(key).and_then(|note| u32::from_str(note).ok()).unwrap_or(1);
        let history = match saved.net_worths() {
            [] => History::begin(game.view()),
            samples => History {
                samples: samples.to_vec(),
                first_round: number(FIRST_ROUND),
                rounds_apart: number(ROUNDS_APART).max(1),
            },
        };
        let log = saved.log().iter().map(|(player, text)| (*player, safe::text(text).into()));
        let implied = saved.note(IMPLIED).unwrap_or_default().split(' ');
        Ok(Self {
            id: saved.note(ID).map_or_else(fresh_id, str::to_owned),
            seed: saved.seed(),
            implied: implied.filter_map(|key| key.parse().ok()).collect(),
            cast: Cast::new(game.view().ruleset(), entrants.iter().map(Entrant::name)),
            log: Log::of(log.collect()),
            beats: Vec::new(),
            history,
            game,
            bots,
            entrants,
        })
    }

    /// Whether `saved` is this very game, at whatever point.
    pub(crate) fn is_same_game(&self, saved: &SavedGame) -> bool {
        saved.note(ID) == Some(&self.id)
    }
}

pub(super) fn fresh_id() -> String {
    Seed::fresh().batch().to_string()
}
