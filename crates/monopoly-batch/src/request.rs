//! What is asked for: the flags, over the experiment file, over the defaults.

use std::path::PathBuf;

use monopoly_cfg::{Experiment, LoadedGame, Origin, Source};
use monopoly_cli::{CommandLine, Failure, Program, show};
use monopoly_core::{Entrant, Ruleset, Seed, Setting};
use monopoly_report::{About, Format};
use monopoly_sim::{Batch, Shard};

use crate::arguments::Arguments;
use crate::output::Wanted;
use crate::question::{Question, Reader};

/// Far more than any machine has cores for, and few enough that every one can be started.
const MOST_THREADS: usize = 4096;
/// The command that plays the same games again has no need of these.
const CHANGING_NO_GAME: [&str; 7] =
    ["format", "games-csv", "records", "report", "shard", "tables", "threads"];

pub(crate) struct Request {
    pub(crate) question: Question,
    pub(crate) seed: u64,
    pub(crate) shard: Option<Shard>,
    pub(crate) wanted: Wanted,
    /// Every file that was read.
    pub(crate) files: Vec<PathBuf>,
    /// The players, or in a comparison the opponents.
    entrants: Vec<Entrant>,
    game: LoadedGame,
    games: u64,
    threads: usize,
    typed: CommandLine,
}

impl Request {
    pub(crate) fn new(flags: &Arguments, typed: CommandLine) -> Result<Self, Failure> {
        let experiment = match &flags.experiment {
            Some(path) => {
                let read = Experiment::read(&Source::read(path)?)?;
                show(&read.warnings);
                read.value
            }
            None => Experiment::default(),
        };
        let choice = flags.game.choice_over(experiment.game().clone(), Program::Batch);
        let game = choice.load()?;
        show(game.warnings());
        let files = &mut [experiment.files(), game.files()].concat();
        let reader = Reader { flags, experiment: &experiment, choice: &choice, game: &game, files };
        let (question, entrants) = reader.read()?;

        let stored_shard = experiment.shard.as_deref().map(str::parse).transpose();
        let shard = flags.shard.or(stored_shard.map_err(Failure::usage)?);
        let stored_format = experiment.format.as_deref().map(str::parse).transpose();
        let format = flags.format.given().or(stored_format.map_err(Failure::usage)?);
        let seed = flags.seed.or(experiment.seed);
        if shard.is_some() && seed.is_none() {
            return Err(Failure::usage("--shard needs --seed, the same for every shard"));
        }
        let wanted = Wanted {
            // Only its JSON can be merged, and a long shard is not to be lost for want of a flag.
            format: format.unwrap_or(if shard.is_some() { Format::Json } else { Format::Text }),
            stats: flags.stats || experiment.stats == Some(true),
            report: flags.report.clone().or(experiment.report),
            tables: flags.tables.clone().or(experiment.tables),
            games_csv: flags.games_csv.clone().or(experiment.games_csv),
            records: flags.records.clone().or(experiment.records),
        };
        let request = Self {
            question,
            seed: seed.unwrap_or_else(|| Seed::fresh().batch()),
            shard,
            wanted,
            files: std::mem::take(files),
            entrants,
            game,
            games: flags.games.or(experiment.games).unwrap_or(Batch::DEFAULT_GAMES),
            threads: flags.threads.or(experiment.threads).unwrap_or(0),
            typed,
        };
        request.check().map_err(Failure::usage)?;
        Ok(request)
    }

    fn check(&self) -> Result<(), String> {
        let Self { question, wanted, .. } = self;
        let has_rows = matches!(question, Question::Batch | Question::Sweep(_));
        if self.threads > MOST_THREADS {
            Err(format!("--threads takes 1 to {MOST_THREADS}, or 0 for one on each core"))
        } else if wanted.games_csv.is_some() && !has_rows {
            Err("--games-csv is for a batch or a sweep".into())
        } else if wanted.records.is_some() && !matches!(question, Question::Batch) {
            Err("--records is for a batch, not a comparison, a sweep or a tournament".into())
        } else if wanted.stats && matches!(question, Question::Tournament { .. }) {
            Err("a tournament has no --stats; play a batch of the table that you want".into())
        } else {
            Ok(())
        }
    }

    pub(crate) fn batch(&self) -> Batch {
        let batch = Batch::new(self.game.setup(), self.entrants.clone())
            .games(self.games)
            .seed(self.seed)
            .threads(self.threads)
            .shard(self.shard.unwrap_or(Shard::WHOLE));
        if self.wanted.records.is_some() { batch.keep_records() } else { batch }
    }

    /// The rules and the players of the batch, or of each point of the sweep.
    pub(crate) fn lineups(&self) -> Vec<(&Ruleset, &[Entrant])> {
        match &self.question {
            Question::Sweep(all) => {
                all.iter().map(|it| (it.setup.ruleset(), &*it.entrants)).collect()
            }
            _ => vec![(self.game.rules(), &self.entrants)],
        }
    }

    /// What was played, once so many games have been.
    pub(crate) fn about(&self, played: u64) -> About {
        // Which games a shard has depends on the number in the whole, even if it was stopped.
        let games = if self.shard.is_some() { self.games } else { played.min(self.games) };
        let command = self.typed.clone().without(&CHANGING_NO_GAME);
        let command = command.with("games", games).with("seed", self.seed).to_string();
        let is_own =
            |it: &Setting| !matches!(self.game.origin(*it), Origin::Default | Origin::Preset(_));
        let changed = Setting::ALL.iter().copied().filter(is_own);
        let about = About::new(self.game.rules(), changed, &self.files, command);
        let about = about.under(self.game.preset()).varying(self.question.variations());
        let Some(position) = self.game.table() else { return about };
        let is_comparison = matches!(self.question, Question::Comparison(_));
        about.in_position(position.names().first().copied().filter(|_| is_comparison))
    }
}
