//! What is asked for: the flags, over the experiment file, over the defaults.

use std::path::PathBuf;

use monopoly_cfg::{Experiment, LoadedGame, Source};
use monopoly_cli::{Failure, Program, show};
use monopoly_core::{Entrant, Seed, Setting};
use monopoly_report::{About, Format};
use monopoly_sim::{Batch, Shard};

use crate::arguments::Arguments;
use crate::command_line;
use crate::question::Question;

/// Far more than any machine has cores for, and few enough that every one can be started.
const MOST_THREADS: usize = 4096;

pub(crate) struct Request {
    pub(crate) question: Question,
    /// The players, or in a comparison the opponents.
    pub(crate) entrants: Vec<Entrant>,
    pub(crate) seed: u64,
    pub(crate) shard: Option<Shard>,
    pub(crate) stats: bool,
    pub(crate) format: Format,
    pub(crate) report: Option<PathBuf>,
    pub(crate) games_csv: Option<PathBuf>,
    /// Every file that was read.
    pub(crate) files: Vec<PathBuf>,
    game: LoadedGame,
    games: u64,
    threads: usize,
}

impl Request {
    pub(crate) fn new(flags: &Arguments) -> Result<Self, Failure> {
        let experiment = match &flags.experiment {
            Some(path) => {
                let read = Experiment::read(&Source::read(path)?)?;
                show(&read.warnings);
                read.value
            }
            None => Experiment::default(),
        };
        let game = flags.game.load_over(experiment.game().clone(), Program::Batch)?;
        let mut files = [experiment.files(), game.files()].concat();
        let (question, entrants) = Question::read(flags, &experiment, &game, &mut files)?;

        let stored_shard = experiment.shard.as_deref().map(str::parse).transpose();
        let shard = flags.shard.or(stored_shard.map_err(Failure::usage)?);
        let stored_format = experiment.format.as_deref().map(str::parse).transpose();
        let format = flags.format.given().or(stored_format.map_err(Failure::usage)?);
        let seed = flags.seed.or(experiment.seed);
        if shard.is_some() && seed.is_none() {
            return Err(Failure::usage("--shard needs --seed, the same for every shard"));
        }
        let request = Self {
            question,
            entrants,
            seed: seed.unwrap_or_else(|| Seed::fresh().batch()),
            shard,
            stats: flags.stats || experiment.stats == Some(true),
            // Only its JSON can be merged, and a long shard is not to be lost for want of a flag.
            format: format.unwrap_or(if shard.is_some() { Format::Json } else { Format::Text }),
            report: flags.report.clone().or(experiment.report),
            games_csv: flags.games_csv.clone().or(experiment.games_csv),
            files,
            game,
            games: flags.games.or(experiment.games).unwrap_or(Batch::DEFAULT_GAMES),
            threads: flags.threads.or(experiment.threads).unwrap_or(0),
        };
        request.check().map_err(Failure::usage)?;
        Ok(request)
    }

    fn check(&self) -> Result<(), String> {
        let is_batch = matches!(self.question, Question::WhoWins);
        if self.games == 0 {
            Err("--games takes 1 or more".into())
        } else if self.threads > MOST_THREADS {
            Err(format!("--threads takes 1 to {MOST_THREADS}, or 0 for one on each core"))
        } else if !is_batch && (self.shard.is_some() || self.games_csv.is_some()) {
            Err("--shard and --games-csv are for a batch, not a comparison or a sweep".into())
        } else {
            Ok(())
        }
    }

    pub(crate) fn batch(&self) -> Batch {
        let batch = Batch::new(self.game.setup(), self.entrants.clone()).games(self.games);
        batch.seed(self.seed).threads(self.threads).shard(self.shard.unwrap_or(Shard::WHOLE))
    }

    /// Gathering slows the games, so it is done only when something will show the statistics.
    pub(crate) fn needs_statistics(&self) -> bool {
        self.stats || self.report.is_some()
    }

    pub(crate) fn about(&self) -> About {
        let is_fixed = |it: &Setting| self.game.is_set_by_user(*it) && !self.question.varies(*it);
        let changed = Setting::ALL.iter().copied().filter(is_fixed);
        let words = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
        let command = command_line::to_repeat(words, self.games, self.seed);
        let about = About::new(self.game.rules(), changed, &self.files, command);
        match self.game.table() {
            Some(table) => about.in_position(&table.names(), &self.entrants),
            None => about,
        }
    }
}
