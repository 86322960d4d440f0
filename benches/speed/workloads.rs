//! The work that both benchmarks do.

use monopoly_core::{Entrant, Game, Match, PlayerId, Preset, Ruleset};
use monopoly_sim::{Adviser, Batch};

const FOUR_PROFILES: &str = "impulsive,demanding,cautious,random";

/// A batch of games from seed 1.
pub(crate) struct Workload {
    pub(crate) name: &'static str,
    rules: fn() -> Ruleset,
    players: &'static str,
    games: u64,
    /// The turns that its games take. Work on speed must leave this alone, but a change to the way
    /// that a strategy plays will alter it.
    pub(crate) turns: u64,
}

pub(crate) const SIMPLE: Workload = Workload {
    name: "simple game, four profiles",
    rules: Ruleset::simple,
    players: FOUR_PROFILES,
    games: 1000,
    turns: 1_680_577,
};
pub(crate) const PROFILES: Workload =
    Workload { name: "UK, four profiles", rules: Ruleset::uk, turns: 2_223_666, ..SIMPLE };
pub(crate) const SHORT_PROFILES: Workload = Workload {
    name: "UK, four profiles, 100 rounds",
    rules: || Ruleset::uk().with_setting("max_rounds", "100").expect("a valid setting"),
    turns: 316_992,
    ..SIMPLE
};
pub(crate) const DOS: Workload =
    Workload { name: "UK, four dos", players: "dos,dos,dos,dos", turns: 177_111, ..PROFILES };
pub(crate) const PRINTED_DOS: Workload = Workload {
    name: "UK, four dos, printed rules",
    rules: || Ruleset::uk().with_preset(Preset::Printed).expect("a valid preset"),
    turns: 164_995,
    ..DOS
};
pub(crate) const EXPERTS: Workload = Workload {
    name: "UK, four experts",
    players: "expert,expert,expert,expert",
    turns: 185_337,
    ..PROFILES
};
pub(crate) const MASTERS: Workload = Workload {
    name: "UK, four masters",
    players: "master,master,master,master",
    games: 100,
    turns: 33_452,
    ..PROFILES
};

pub(crate) const ALL: [Workload; 7] =
    [SIMPLE, PROFILES, SHORT_PROFILES, DOS, PRINTED_DOS, EXPERTS, MASTERS];

pub(crate) const ADVICE: &str = "a play-out for a win chance";
pub(crate) const PLAYOUTS: u64 = 400;
/// The first player's share of 10,000 whole games between masters, from [`game_in_progress`].
const SHARE_OF_WHOLE_GAMES: f64 = 0.16;

impl Workload {
    /// Its games, on one thread.
    pub(crate) fn batch(&self) -> Batch {
        let entrants = Entrant::list(self.players).expect("built-in strategies");
        Batch::new((self.rules)(), entrants).games(self.games).seed(1).threads(1)
    }
}

/// Plays `batch`, and gives its turns.
pub(crate) fn turns_of(batch: &Batch) -> u64 {
    batch.run().expect("a legal batch").turns()
}

/// Four `dos` players, twenty rounds in.
pub(crate) fn game_in_progress() -> Game {
    let entrants = Entrant::list(DOS.players).expect("built-in strategies");
    let mut game = Match::new(&Ruleset::uk().into(), &entrants, 1).expect("a legal game");
    for _ in 0..80 {
        assert_eq!(game.play_turn(&mut ()), Ok(None));
    }
    game.game().clone()
}

/// Estimates the win chances in [`game_in_progress`] on this thread, and checks the first player's.
pub(crate) fn estimate_chances(game: &Game) {
    let alone = rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("a thread");
    let chances = alone.install(|| Adviser::new().playouts(PLAYOUTS).win_chances(game.view()));
    let chance = chances.expect("a legal game").of(PlayerId::new(0));
    assert!(chance.contains(SHARE_OF_WHOLE_GAMES), "{chance:?}");
}
