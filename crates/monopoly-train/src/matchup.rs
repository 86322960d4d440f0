//! Playing one game for the network to learn from.

use monopoly_core::{
    Action, Bots, Decision, Entrant, Episode, Event, Game, Match, Observer, Players, Rng, Ruleset,
    Seed, Setup, Throw, View,
};

use crate::error::TrainingError;
use crate::odd_deals::odd_deal;
use crate::sparring::never_dealing;

/// How much a position learns from those further on than the next.
const LAMBDA: f32 = 0.85;
const LAMBDA_AT_A_CLOSED_TABLE: f32 = 0.95;
/// From this round experts finish a game at a closed table, since they play many times faster.
const LAST_ROUND_AT_A_CLOSED_TABLE: u32 = 50;
/// In a game with odd deals, one comes about once in this many turns.
const TURNS_BETWEEN_ODD_DEALS: usize = 30;
const LAST_ROUND_FOR_ODD_DEALS: u32 = 60;
/// Working out the luck of each throw would take too long in a game that drags on past this round.
const LAST_ROUND_FOR_LUCK: u32 = 100;

/// The rules and the players for some games.
pub(crate) struct Matchup {
    pub(crate) rules: Ruleset,
    pub(crate) entrants: Vec<Entrant>,
    /// Those who do not play by the network that is learning.
    pub(crate) strangers: Players,
    /// The share of its games in which odd deals are forced on the players.
    pub(crate) odd_share: f64,
    /// Whether the players never deal. Such games last long, and little is decided late in them.
    pub(crate) is_closed: bool,
}

/// Keeps some positions of a game to learn from, as an [`Episode`] does.
pub(crate) trait Notebook {
    fn note(&mut self, view: View<'_>);
    /// Says that the throw which `view` waits for was `throw`.
    fn note_throw(&mut self, view: View<'_>, throw: Throw);
    /// Says that the positions since the last call led to `view`.
    fn close(&mut self, view: View<'_>, lambda: f32);
}

impl Notebook for Episode {
    fn note(&mut self, view: View<'_>) {
        self.note(view);
    }

    fn note_throw(&mut self, view: View<'_>, throw: Throw) {
        self.note_throw(view, throw);
    }

    fn close(&mut self, view: View<'_>, lambda: f32) {
        self.close(view, lambda);
    }
}

/// Notes each throw, and the position after each deal, since those are what a search asks about.
struct Scribe<'a> {
    episode: &'a mut dyn Notebook,
    is_after_a_deal: bool,
    /// The game just before a throw, until the dice have fallen.
    before_throw: Option<Game>,
}

impl Observer for Scribe<'_> {
    fn observe(&mut self, event: &Event, _: View<'_>) {
        self.is_after_a_deal |= matches!(event, Event::Accepted { .. });
        if let Event::Threw { dice, .. } = *event
            && let Some(before) = self.before_throw.take()
        {
            self.episode.note_throw(before.view(), dice);
        }
    }

    fn observe_action(&mut self, _: &Decision, action: &Action, view: View<'_>) {
        if std::mem::take(&mut self.is_after_a_deal) {
            self.episode.note(view);
        }
        if *action == Action::Throw && view.round() <= LAST_ROUND_FOR_LUCK {
            self.before_throw = Some(view.imagine(0));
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
    /// A table of players who all go by the network, with odd deals in half of its games.
    pub(crate) fn new(rules: Ruleset, entrants: Vec<Entrant>) -> Self {
        Self { rules, entrants, strangers: Players::NONE, odd_share: 0.5, is_closed: false }
    }

    pub(crate) fn play(
        &self,
        episode: &mut dyn Notebook,
        seed: Seed,
        mut rng: Rng,
    ) -> Result<(), TrainingError> {
        let mut game = Match::new(&Setup::new(&self.rules), &self.entrants, seed)?.without_record();
        let is_odd = rng.fraction() < self.odd_share;
        let lambda = if self.is_closed { LAMBDA_AT_A_CLOSED_TABLE } else { LAMBDA };
        loop {
            if self.is_closed && game.view().round() > LAST_ROUND_AT_A_CLOSED_TABLE {
                let experts = vec![never_dealing(&Entrant::expert()); self.entrants.len()];
                game = Match::from_game(game.game().clone(), &experts, seed)?.without_record();
                game.play(&mut ())?;
                episode.close(game.view(), lambda);
                return Ok(());
            }
            let mut watcher = Scribe { episode, is_after_a_deal: false, before_throw: None };
            if game.play_turn(&mut watcher)?.is_some() {
                episode.close(game.view(), lambda);
                return Ok(());
            }
            let may_force = is_odd && game.view().round() <= LAST_ROUND_FOR_ODD_DEALS;
            if may_force
                && rng.below(TURNS_BETWEEN_ODD_DEALS) == 0
                && let Some(after) = odd_deal(game.view(), &mut rng)
            {
                episode.close(game.view(), lambda);
                game = moved_to(&game, after.view().imagine(rng.bits()))?;
                episode.note(game.view());
            } else if rng.below(turns_between_notes(game.view())) == 0 {
                episode.note(game.view());
            }
        }
    }
}
