//! Playing one game for the network to learn from.

use monopoly_core::{
    Action, Bots, Decision, Entrant, Episode, Event, Game, Match, Network, Observer, Players, Rng,
    Ruleset, Seed, Setup, View,
};

use crate::error::TrainingError;
use crate::odd_deals::odd_deal;

/// How much a position learns from those further on than the next.
const LAMBDA: f32 = 0.82;
/// In a game with odd deals, one comes about once in this many turns.
const TURNS_BETWEEN_ODD_DEALS: usize = 30;
const LAST_ROUND_FOR_ODD_DEALS: u32 = 60;

/// The rules and the players for some games.
pub(crate) struct Matchup {
    pub(crate) rules: Ruleset,
    pub(crate) entrants: Vec<Entrant>,
    /// Those who do not play by the network that is learning.
    pub(crate) strangers: Players,
    /// The share of its games in which odd deals are forced on the players.
    pub(crate) odd_share: f64,
}

/// Notes the position after each deal, since those are what a search asks about.
struct AfterDeals<'a> {
    episode: &'a mut Episode,
    is_due: bool,
}

impl Observer for AfterDeals<'_> {
    fn observe(&mut self, event: &Event, _: View<'_>) {
        self.is_due |= matches!(event, Event::Accepted { .. });
    }

    fn observe_action(&mut self, _: &Decision, _: &Action, view: View<'_>) {
        if std::mem::take(&mut self.is_due) {
            self.episode.note(view);
        }
    }
}

/// One in how many turns is noted. A stalemate has little to teach, until its end is near.
fn turns_between_notes(view: View<'_>) -> usize {
    let limit = view.settings().max_rounds;
    let rounds = view.round().min(limit.saturating_sub(view.round())) as usize;
    view.players_in().len().div_ceil(2).max(2) * (1 + rounds / 50).pow(2)
}

/// The players of `game` with their memories, seated at another `position`.
fn moved_to(game: &Match, position: Game) -> Result<Match, TrainingError> {
    let mut bots = Bots::new(game.entrants(), game.seed())?;
    for player in game.view().players() {
        // A strategy that refuses its own memory can still play on without it.
        let _ = bots[player].restore(&game.bots()[player].memory());
    }
    Ok(Match::unrecorded(position, bots, game.entrants(), game.seed())?)
}

impl Matchup {
    pub(crate) fn play(
        &self,
        network: &Network,
        seed: Seed,
        mut rng: Rng,
    ) -> Result<Episode, TrainingError> {
        let mut game = Match::new(&Setup::new(&self.rules), &self.entrants, seed)?.without_record();
        let mut episode = Episode::new(network, self.strangers);
        let is_odd = rng.fraction() < self.odd_share;
        loop {
            let mut watcher = AfterDeals { episode: &mut episode, is_due: false };
            if game.play_turn(&mut watcher)?.is_some() {
                episode.close(game.view(), LAMBDA);
                return Ok(episode);
            }
            let may_force = is_odd && game.view().round() <= LAST_ROUND_FOR_ODD_DEALS;
            if may_force
                && rng.below(TURNS_BETWEEN_ODD_DEALS) == 0
                && let Some(after) = odd_deal(game.view(), &mut rng)
            {
                episode.close(game.view(), LAMBDA);
                game = moved_to(&game, after.view().imagine(rng.bits()))?;
                episode.note(game.view());
            } else if rng.below(turns_between_notes(game.view())) == 0 {
                episode.note(game.view());
            }
        }
    }
}
