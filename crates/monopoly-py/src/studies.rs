//! Batches, comparisons, sweeps and tournaments.

use std::ops::ControlFlow;
use std::path::PathBuf;

use monopoly_cfg::LoadedGame;
use monopoly_report::{Format, Report, ShardFile};
use monopoly_request::{Failure, Question, Streams, check_apart};
use monopoly_sim::{Progress, Shard};
use pyo3::prelude::*;

use crate::choice::Choice;
use crate::errors::{bad_value, noted, of_failure};
use crate::nesting::Depth;
use crate::players::{Entry, Reader};
use crate::rendered::Rendered;
use crate::threads;

/// `_plan.Plan`.
#[derive(FromPyObject)]
struct Plan {
    kind: String,
    choice: Choice,
    /// The players, or in a comparison the opponents.
    players: Option<Vec<Entry>>,
    rivals: Option<(Entry, Entry)>,
    vary: Vec<String>,
    seats: Option<usize>,
    games: u64,
    seed: u64,
    threads: usize,
    stats: bool,
    games_csv: Option<PathBuf>,
    records: Option<PathBuf>,
    /// The call that plays the games again, up to where their number goes.
    call: String,
}

impl Plan {
    fn question(&mut self, game: &LoadedGame, reader: &mut Reader<'_>) -> PyResult<Question> {
        let players = self.players.take();
        let question = match (self.kind.as_str(), self.rivals.take()) {
            (_, Some((a, b))) => {
                let rivals = [reader.player(a)?, reader.player(b)?];
                let against = match players {
                    Some(players) => reader.players(players)?,
                    None => reader.lineup(None, game)?.players()[1..].to_vec(),
                };
                Question::comparison(rivals, &against, game)
            }
            ("sweep", _) => Question::sweep(
                &self.vary,
                &reader.lineup(players, game)?,
                &self.choice.to_choice(),
                game,
            ),
            ("tournament", _) => {
                Question::tournament(reader.players(players.unwrap_or_default())?, self.seats, game)
            }
            _ => Question::batch(&reader.lineup(players, game)?),
        };
        question.map_err(of_failure)
    }
}

/// A plan whose files have been read, and whose arguments have been checked.
#[pyclass(module = "monopoly_engine._native")]
pub(crate) struct Study {
    study: monopoly_request::Study,
    call: String,
    /// Whether each game's number is played by several rivals, values or tables.
    repeats_games: bool,
}

#[pymethods]
impl Study {
    #[new]
    fn new(py: Python<'_>, mut plan: Plan) -> PyResult<Self> {
        let game = plan.choice.load(py)?;
        let mut reader = Reader::new(py, &game)?;
        let (question, files) = (plan.question(&game, &mut reader)?, reader.files);
        let Plan { kind, games, seed, stats, games_csv, records, call, .. } = plan;
        let (threads, shard) = (threads::count(plan.threads)?, None);
        check_apart(games_csv.iter().chain(&records), &files).map_err(of_failure)?;
        #[rustfmt::skip]
        let study = monopoly_request::Study {
            question, game, files, games, seed, threads, shard, stats, games_csv, records,
        };
        study.check().map_err(of_failure)?;
        Ok(Self { study, call, repeats_games: kind != "simulate" })
    }

    /// The result, and whatever stopped it early.
    fn play(&self, py: Python<'_>, progress: Py<PyAny>) -> PyResult<(Rendered, Option<PyErr>)> {
        self.report(py, Some(&progress), Rendered::of_report)
    }

    /// The JSON of one part, for `merge`.
    fn play_shard(&mut self, py: Python<'_>, number: u32, count: u32) -> PyResult<String> {
        self.study.shard = Some(Shard::new(number, count).map_err(bad_value)?);
        let (json, stop) = self.report(py, None, |it| it.render(Format::Json, self.study.stats))?;
        stop.map_or(Ok(json), Err)
    }
}

impl Study {
    /// Plays on this thread, so that it is where Ctrl-C and a lone thread's bots are heard.
    fn report<T: Send>(
        &self,
        py: Python<'_>,
        progress: Option<&Py<PyAny>>,
        render: impl FnOnce(&Report) -> T + Send,
    ) -> PyResult<(T, Option<PyErr>)> {
        let Self { study, call, repeats_games } = self;
        let tell = |py: Python<'_>, played: u64, planned: u64| {
            py.check_signals()?;
            progress.map(|progress| progress.call1(py, (played, planned))).transpose().map(drop)
        };
        let depth = Depth::here();
        py.detach(|| {
            let (mut streams, mut stop) = (Streams::open(study).map_err(of_failure)?, None);
            let watcher = &mut |progress: Progress<'_>| {
                streams.write(progress)?;
                stop = depth.call(|py| tell(py, progress.played(), progress.planned())).err();
                if stop.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            let command = |games| format!("{call}games={games}, seed={})", study.seed);
            let report = study.play(study.stats, &command, watcher).map_err(|failure| {
                let is_hard_to_find = *repeats_games && matches!(failure, Failure::Strategy(_));
                let note = format!("To raise it again: {}", command(study.games));
                if is_hard_to_find { noted(of_failure(failure), note) } else { of_failure(failure) }
            })?;
            streams.finish().map_err(of_failure)?;
            Ok((render(&report), stop))
        })
    }
}

/// The result of the whole study that `shards` are the parts of.
#[pyfunction]
pub(crate) fn merge(py: Python<'_>, shards: Vec<String>) -> PyResult<Rendered> {
    py.detach(|| {
        let files = shards.iter().map(|json| ShardFile::read(json)).collect::<Result<_, _>>();
        Ok(Rendered::of_report(&files.and_then(ShardFile::merge).map_err(bad_value)?))
    })
}
