//! Playing the games that answer a question.

use std::ops::ControlFlow;
use std::time::Instant;

use monopoly_cli::{Failure, remark};
use monopoly_core::Entrant;
use monopoly_report::{Report, ShardTotals, counted, grouped};
use monopoly_sim::{
    Accumulator, BatchError, ComparisonShard, Progress, ShardResult, Statistics, SweepShard,
    TournamentShard,
};

use crate::output::Output;
use crate::question::Question;
use crate::request::Request;
use crate::streams::Streams;
use crate::vary::Point;
use crate::watch::Watch;

type Watcher<'a> = &'a mut dyn FnMut(Progress<'_>) -> ControlFlow<()>;

/// What is gathered from the games: the statistics, or nothing at no cost.
trait Gathering: Accumulator + Default {
    fn into_statistics(self) -> Option<Statistics>;
}

impl Gathering for () {
    fn into_statistics(self) -> Option<Statistics> {
        None
    }
}

impl Gathering for Statistics {
    fn into_statistics(self) -> Option<Statistics> {
        Some(self)
    }
}

pub(crate) fn run(request: &Request) -> Result<(), Failure> {
    let output = Output::open(&request.wanted, &request.files)?;
    let (mut streams, mut watch, began) = (Streams::open(request)?, Watch::start(), Instant::now());
    let watcher: Watcher<'_> = &mut |progress| {
        streams.write(progress)?;
        watch.show(progress)
    };
    let report = match request.wanted.needs_statistics() {
        true => answer::<Statistics>(request, watcher)?,
        false => answer::<()>(request, watcher)?,
    };
    let seconds = began.elapsed().as_secs_f64();
    drop(watch);

    let written = streams.finish();
    if written.as_ref().is_err_and(Failure::is_closed_pipe) {
        return written;
    }
    written.and(output.deliver(&report))?;
    let (games, turns) = report.games_and_turns();
    let pace = grouped((turns as f64 / seconds) as u64);
    remark(&format!("{} in {seconds:.2} s: {pace} turns a second\n", counted(games, "game")));
    // A failure, so that scripts notice.
    if report.is_partial() {
        Err(Failure::other("interrupted: the result is partial"))
    } else {
        Ok(())
    }
}

fn answer<G: Gathering>(request: &Request, watcher: Watcher<'_>) -> Result<Report, Failure> {
    match &request.question {
        Question::Batch => batch::<G>(request, watcher),
        Question::Comparison(rivals) => compare::<G>(request, rivals, watcher),
        Question::Sweep(points) => sweep::<G>(request, points, watcher),
        Question::Tournament { seats } => tournament(request, *seats, watcher),
    }
}

fn batch<G: Gathering>(request: &Request, watcher: Watcher<'_>) -> Result<Report, Failure> {
    let batch = request.batch();
    let (summary, gathered) = batch.run_watched(G::default, watcher).map_err(failure)?;
    let statistics = gathered.into_statistics();
    let stored = statistics.as_ref().filter(|_| request.wanted.stats);
    let totals = || ShardResult::new(&batch, &summary, stored);
    let shard = request.shard.map(|part| (part, ShardTotals::Batch(totals().into())));
    Ok(Report::batch(request.about(summary.games()), summary, statistics).of_shard(shard))
}

fn compare<G: Gathering>(
    request: &Request,
    [a, b]: &[Entrant; 2],
    watcher: Watcher<'_>,
) -> Result<Report, Failure> {
    let contest = request.batch().compare(a.clone(), b.clone());
    let (comparison, gathered) = contest.run_watched(G::default, watcher).map_err(failure)?;
    let statistics = gathered.map(G::into_statistics);
    let stored = statistics.each_ref().map(|it| it.as_ref().filter(|_| request.wanted.stats));
    let totals = || ComparisonShard::new(&contest, &comparison, stored);
    let shard = request.shard.map(|part| (part, ShardTotals::Comparison(totals().into())));
    let about = request.about(comparison.games());
    Ok(Report::comparison(about, comparison, statistics).of_shard(shard))
}

fn sweep<G: Gathering>(
    request: &Request,
    points: &[Point],
    watcher: Watcher<'_>,
) -> Result<Report, Failure> {
    let variations = points.iter().map(|it| (&it.name, it.setup.clone(), it.entrants.clone()));
    let sweep = request.batch().sweep_variations(variations).map_err(Failure::usage)?;
    let (points, gathered) = sweep.run_watched(G::default, watcher).map_err(failure)?;
    let statistics: Vec<_> = gathered.into_iter().filter_map(G::into_statistics).collect();
    let stored = if request.wanted.stats { &statistics[..] } else { &[] };
    let totals = || SweepShard::new(&sweep, &points, stored);
    let shard = request.shard.map(|part| (part, ShardTotals::Sweep(totals().into())));
    let about = request.about(points[0].summary.games());
    Ok(Report::sweep(about, points, statistics).of_shard(shard))
}

fn tournament(request: &Request, seats: usize, watcher: Watcher<'_>) -> Result<Report, Failure> {
    let tournament = request.batch().tournament(seats);
    let (result, ()) = tournament.run_watched(|| (), watcher).map_err(failure)?;
    let totals = || TournamentShard::new(&tournament, &result);
    let shard = request.shard.map(|part| (part, ShardTotals::Tournament(totals().into())));
    Ok(Report::tournament(request.about(result.games()), result).of_shard(shard))
}

fn failure(error: BatchError) -> Failure {
    match error {
        BatchError::Setup(_)
        | BatchError::NoRoundLimit
        | BatchError::TimeLimit
        | BatchError::TooFewEntrants => Failure::usage(error),
        _ => Failure::other(error),
    }
}
