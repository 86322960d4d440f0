//! Many games, stepped together on every core.

use monopoly_core::Seed;
use rayon::prelude::*;

use crate::{Config, Env, EnvError, Status};

/// Fewer games than this are not worth waking a thread for.
const FEWEST_TO_SHARE: usize = 64;
/// Tasks are small, so that a thread which wakes late still gets its part.
const GAMES_IN_A_TASK: usize = 16;

/// Many games that each take one action in a call, on rayon's current thread pool.
///
/// Of `n` rows, row `i` plays games `i`, `i + n`, `i + 2n` and so on of the seed, whatever the
/// number of threads. A game that is over shows its last observation, and its next step starts a
/// new one in place of taking the action. To lose no step, call [`VectorEnv::restart_finished`].
///
/// ```
/// use monopoly_core::{Rng, Ruleset};
/// use monopoly_env::{Config, Occupant, Rows, VectorEnv};
///
/// let config = Config::new(Ruleset::uk(), vec![Occupant::Agent; 4])?;
/// let mut observations = vec![0.0; 64 * config.encoding().features().len()];
/// let mut masks = vec![false; 64 * config.encoding().actions().len()];
///
/// let (mut games, mut rng) = (VectorEnv::new(&config, 64, 7)?, Rng::new(1));
/// games.observe(Rows::new(&mut observations, &mut masks));
/// for _ in 0..100 {
///     let actions: Vec<_> = games.statuses().iter().map(|it| it.mask.sample(&mut rng)).collect();
///     games.step(&actions, Rows::new(&mut observations, &mut masks))?;
/// }
/// # Ok::<(), monopoly_env::EnvError>(())
/// ```
#[derive(Debug)]
pub struct VectorEnv {
    config: Config,
    envs: Vec<Env>,
    /// Copied side by side, so that the caller's thread need not visit every game to read them.
    statuses: Vec<Status>,
    is_parallel: bool,
}

/// Where a [`VectorEnv`] writes each game's observation and mask, one row after another.
///
/// The observation is that of the agent who chooses next, or once the game is over the first
/// agent's. A method that is given rows of the wrong size panics.
#[derive(Debug)]
pub struct Rows<'a> {
    observations: &'a mut [f32],
    masks: &'a mut [bool],
}

impl<'a> Rows<'a> {
    /// Rows that are as long as the features, and as the action table.
    pub fn new(observations: &'a mut [f32], masks: &'a mut [bool]) -> Self {
        Self { observations, masks }
    }

    /// One row for each of so many `games`.
    fn split(self, games: usize, config: &Config) -> impl Iterator<Item = Row<'a>> + use<'a> {
        let (features, actions) =
            (config.encoding.features().len(), config.encoding.actions().len());
        let sizes = (self.observations.len(), self.masks.len());
        assert_eq!(sizes, (games * features, games * actions), "each game needs one whole row");
        let rows = self.observations.chunks_mut(features).zip(self.masks.chunks_mut(actions));
        rows.map(|(observation, mask)| Row { observation, mask })
    }
}

struct Row<'a> {
    observation: &'a mut [f32],
    mask: &'a mut [bool],
}

impl Row<'_> {
    fn write(&mut self, env: &Env, config: &Config) {
        let status = env.status();
        env.observe(status.player.or(config.agents.first()).unwrap_or_default(), self.observation);
        status.mask.write(self.mask);
    }
}

impl VectorEnv {
    /// Starts so many `games`, numbered from that of the `seed`.
    ///
    /// # Errors
    /// As [`Env::new`].
    pub fn new(config: &Config, games: usize, seed: impl Into<Seed>) -> Result<Self, EnvError> {
        let seed = seed.into();
        let start = |row| {
            Env::in_series(config, seed.game(seed.game_number().wrapping_add(row)), games as u64)
        };
        Ok(Self::of(config, (0..games as u64).map(start).collect::<Result<_, _>>()?))
    }

    /// Goes on from `envs`, which were all made from `config`.
    pub fn of(config: &Config, envs: Vec<Env>) -> Self {
        let statuses = envs.iter().map(|env| *env.status()).collect();
        Self { config: config.clone(), envs, statuses, is_parallel: true }
    }

    /// These games, stepped on the caller's thread alone.
    #[must_use]
    pub fn on_one_thread(self) -> Self {
        Self { is_parallel: false, ..self }
    }

    /// The games, by row.
    pub fn envs(&self) -> &[Env] {
        &self.envs
    }

    /// Where each game stands.
    pub fn statuses(&self) -> &[Status] {
        &self.statuses
    }

    /// Writes every game as it stands.
    pub fn observe(&self, rows: Rows<'_>) {
        let rows = rows.split(self.envs.len(), &self.config);
        rows.zip(&self.envs).for_each(|(mut row, env)| row.write(env, &self.config));
    }

    /// Takes an action in each game, and writes them all.
    ///
    /// # Errors
    /// Unless every mask allows its action, and then no game has moved. Or [`EnvError::Fault`].
    pub fn step(&mut self, actions: &[usize], rows: Rows<'_>) -> Result<(), EnvError> {
        self.check(actions)?;
        let Self { config, envs, statuses, is_parallel } = self;
        let (rows, stride) = (rows.split(envs.len(), config), envs.len() as u64);
        let step = |(env, status, action, mut row): (&mut Env, &mut Status, usize, Row<'_>)| {
            let stepped = match status.player {
                Some(_) => env.step(action),
                None => env.next_in_series(stride),
            };
            *status = *env.status();
            row.write(env, config);
            stepped.err()
        };
        let is_worth_sharing = *is_parallel && envs.len() >= FEWEST_TO_SHARE;
        let games = envs.iter_mut().zip(statuses).zip(actions).zip(rows);
        let games = games.map(|(((env, status), &action), row)| (env, status, action, row));
        let error = if is_worth_sharing {
            let games = Vec::from_iter(games).into_par_iter().with_max_len(GAMES_IN_A_TASK);
            games.map(step).reduce(|| None, Option::or)
        } else {
            games.map(step).fold(None, Option::or)
        };
        error.map_or(Ok(()), Err)
    }

    /// Starts a new game in each row whose game is over, and writes those rows.
    ///
    /// # Errors
    /// As [`Env::new`].
    pub fn restart_finished(&mut self, rows: Rows<'_>) -> Result<(), EnvError> {
        self.restart(rows, |status| status.player.is_none())
    }

    /// Starts a new game in every row, and writes them all.
    ///
    /// # Errors
    /// As [`Env::new`].
    pub fn restart_all(&mut self, rows: Rows<'_>) -> Result<(), EnvError> {
        self.restart(rows, |_| true)
    }

    fn restart(&mut self, rows: Rows<'_>, is_due: fn(&Status) -> bool) -> Result<(), EnvError> {
        let (rows, stride) = (rows.split(self.envs.len(), &self.config), self.envs.len() as u64);
        for ((env, status), mut row) in self.envs.iter_mut().zip(&mut self.statuses).zip(rows) {
            if is_due(status) {
                let started = env.next_in_series(stride);
                *status = *env.status();
                started?;
                row.write(env, &self.config);
            }
        }
        Ok(())
    }

    fn check(&self, actions: &[usize]) -> Result<(), EnvError> {
        if actions.len() != self.envs.len() {
            return Err(EnvError::ActionCount { games: self.envs.len(), actions: actions.len() });
        }
        let table = self.config.encoding.actions();
        for (row, (status, &action)) in self.statuses.iter().zip(actions).enumerate() {
            if status.player.is_some() {
                let in_row = |cause: EnvError| EnvError::InRow { row, cause: cause.into() };
                table.check(action, &status.mask).map_err(in_row)?;
            }
        }
        Ok(())
    }
}
