//! A run of training: lessons of games, each played by the network as the last lesson left it.

use monopoly_core::{Entrant, Episode, Learner, Network, PlayerId, Rng, Ruleset, Seed};
use rayon::prelude::*;

use crate::attacker::Attacker;
use crate::error::TrainingError;
use crate::league::{League, closed_table};
use crate::matchup::Matchup;

const GAMES_IN_A_LESSON: u64 = 384;
/// Games share a table, because the odds of its rules take longer than a game to work out.
const GAMES_AT_A_TABLE: usize = 12;
/// The share of a run from nothing that only watches experts.
const WATCHING: f32 = 0.15;
const PAST_VERSIONS: u64 = 10;
/// An attacker is fitted to each of these versions, for this share of the run's games.
const ATTACKED_VERSIONS: [usize; 2] = [4, 7];
const FITTING: u64 = 60;

/// A run of training. Its result depends on its games and its seed, but not on threads or processor.
#[derive(Clone, Debug)]
pub struct Training {
    goal: Goal,
    /// The network to train on, or `None` to start from nothing.
    start: Option<Network>,
    games: u64,
    seed: u64,
}

#[derive(Clone, Debug)]
enum Goal {
    Master,
    NoDeals,
    BestResponse { target: Entrant, rules: Ruleset, players: usize },
}

/// How far a run has got.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The games played so far.
    pub played: u64,
    /// The games that will be played in all.
    pub planned: u64,
    /// The network as it is now.
    pub network: Network,
}

impl Training {
    /// Trains a network for `master`, from nothing unless it is given a [start](Self::starting_from).
    pub fn master() -> Self {
        Self { goal: Goal::Master, start: None, games: 400_000, seed: 1 }
    }

    /// Trains the shipped network on, at tables where nobody deals, as
    /// [`Network::without_deals`] was.
    pub fn without_deals() -> Self {
        Self {
            goal: Goal::NoDeals,
            start: Some(Network::shipped().clone()),
            games: 50_000,
            seed: 1,
        }
    }

    /// Trains the shipped network on, to beat a table of `target`s under `rules`. `players` counts
    /// the best response too. [`Network::exploiter`] plays the result.
    pub fn best_response(target: &Entrant, rules: &Ruleset, players: usize) -> Self {
        let goal = Goal::BestResponse { target: target.clone(), rules: rules.clone(), players };
        Self { goal, start: Some(Network::shipped().clone()), games: 10_000, seed: 1 }
    }

    /// This run, training `network` on.
    #[must_use]
    pub fn starting_from(self, network: &Network) -> Self {
        Self { start: Some(network.clone()), ..self }
    }

    /// This run, with that many games.
    #[must_use]
    pub fn games(self, games: u64) -> Self {
        Self { games, ..self }
    }

    /// How many games this run plays.
    pub fn planned(&self) -> u64 {
        self.games
    }

    /// This run, from that seed. Its games are none of those of a batch with the same seed.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Plays and learns on rayon's threads, and calls `watch` after each lesson.
    ///
    /// # Errors
    /// A [`TrainingError`] if a game cannot start, or a strategy breaks the rules.
    pub fn run(&self, mut watch: impl FnMut(&Progress)) -> Result<Network, TrainingError> {
        let (mut rng, mut league) = (Rng::new(self.seed), League::new());
        let (mut network, top_rate) = match &self.start {
            None => (Network::untrained(rng.bits()), 0.002),
            Some(start) => (start.clone(), 0.0006),
        };
        let (mut learner, mut played) = (Learner::new(&network, rng.bits()), 0);
        let mut episodes = Vec::new();
        while played < self.games {
            let (count, done) =
                (GAMES_IN_A_LESSON.min(self.games - played), played as f32 / self.games as f32);
            let tables =
                (0..(count as usize).div_ceil(GAMES_AT_A_TABLE)).map(|_| match &self.goal {
                    Goal::Master if self.start.is_none() && done < WATCHING => {
                        league.first_table(&mut rng)
                    }
                    Goal::Master => league.table(&network, &mut rng),
                    Goal::NoDeals => closed_table(&network, &mut rng),
                    Goal::BestResponse { target, rules, players } => {
                        exploiters_table(&network, target, rules, *players)
                    }
                });
            let tables: Vec<Matchup> = tables.collect();
            // The last lesson's games are learnt while this one's are played.
            let (seed, left) = (rng.bits(), 1.0 - done);
            let rate = top_rate * (0.01 + left * left.sqrt());
            let learn = || learner.learn(&episodes, rate);
            episodes = rayon::join(learn, || play(&tables, count as usize, &network, seed)).1?;
            (network, played) = (learner.network(), played + count);
            let versions =
                (u128::from(played) * u128::from(PAST_VERSIONS) / u128::from(self.games)) as usize;
            if matches!(self.goal, Goal::Master) && league.past.len() < versions {
                self.add_to_league(&mut league, &network, rng.bits())?;
            }
            watch(&Progress { played, planned: self.games, network: network.clone() });
        }
        learner.learn(&episodes, top_rate * 0.01);
        Ok(learner.network())
    }

    fn add_to_league(
        &self,
        league: &mut League,
        network: &Network,
        seed: u64,
    ) -> Result<(), TrainingError> {
        league.past.push(network.clone());
        if ATTACKED_VERSIONS.contains(&league.past.len()) {
            let attacker = Attacker::new(&network.even_handed("learner")).network(network);
            league.attacker = attacker.fitted(&Ruleset::uk(), 4, self.games / FITTING, seed)?;
        }
        Ok(())
    }
}

fn exploiters_table(
    network: &Network,
    target: &Entrant,
    rules: &Ruleset,
    players: usize,
) -> Matchup {
    let mut entrants = vec![network.exploiter("best response", target)];
    entrants.resize(players.min(PlayerId::LIMIT + 1), target.clone());
    let strangers = (1..players.min(PlayerId::LIMIT)).map(PlayerId::new).collect();
    Matchup { strangers, odd_share: 0.25, ..Matchup::new(rules.clone(), entrants) }
}

fn play(
    tables: &[Matchup],
    games: usize,
    network: &Network,
    seed: u64,
) -> Result<Vec<Episode>, TrainingError> {
    let play = |number: usize| {
        let (table, number) = (&tables[number / GAMES_AT_A_TABLE], number as u64);
        let mut episode = Episode::new(network, table.strangers);
        table.play(
            &mut episode,
            Seed::new(seed).game(number),
            Rng::new(seed.wrapping_add(number)),
        )?;
        Ok(episode)
    };
    (0..games).into_par_iter().with_min_len(GAMES_AT_A_TABLE).map(play).collect()
}
