//! Playing the games that answer a question.

use std::ops::ControlFlow;

use monopoly_cli::Failure;
use monopoly_core::Entrant;
use monopoly_report::{BatchReport, ComparisonReport, SweepReport, Varied};
use monopoly_sim::{Accumulator, BatchError, ShardResult, Statistics};

use crate::destination::check_apart;
use crate::output::Output;
use crate::question::Question;
use crate::request::Request;
use crate::rows::Rows;
use crate::watch::Watch;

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
    check_apart(request.report.iter().chain(&request.games_csv), &request.files)?;
    let output = Output::open(request.format, request.stats, request.report.as_deref())?;
    if request.needs_statistics() {
        answer::<Statistics>(request, output)
    } else {
        answer::<()>(request, output)
    }
}

fn answer<G: Gathering>(request: &Request, output: Output) -> Result<(), Failure> {
    match &request.question {
        Question::WhoWins => batch::<G>(request, output),
        Question::WhichIsBetter(rivals) => compare::<G>(request, rivals, output),
        Question::WhatIf(varied, values) => sweep::<G>(request, varied, values, output),
    }
}

fn batch<G: Gathering>(request: &Request, output: Output) -> Result<(), Failure> {
    let mut rows =
        request.games_csv.as_deref().map(|path| Rows::open(path, request)).transpose()?;
    let (batch, mut watch) = (request.batch(), Watch::start());
    let played = batch.run_watched(G::default, |progress| {
        rows.as_mut().map_or(ControlFlow::Continue(()), |rows| rows.write(progress))?;
        watch.show(progress)
    });
    let (summary, gathered) = played.map_err(failure)?;
    let (finish, statistics) = (watch.finish([&summary]), gathered.into_statistics());

    let stored = statistics.as_ref().filter(|_| request.stats);
    let shard = request.shard.map(|_| ShardResult::new(&batch, &summary, stored));
    let written = rows.map_or(Ok(()), Rows::finish);
    if written.as_ref().is_err_and(Failure::is_closed_pipe) {
        return written;
    }
    let report = BatchReport { about: request.about(), summary, statistics, shard };
    written.and(output.beside(request.games_csv.as_deref()).deliver(&report))?;
    finish.announce()
}

fn compare<G: Gathering>(
    request: &Request,
    [a, b]: &[Entrant; 2],
    output: Output,
) -> Result<(), Failure> {
    let (contest, mut watch) = (request.batch().compare(a.clone(), b.clone()), Watch::start());
    let played = contest.run_watched(G::default, |progress| watch.show(progress));
    let (comparison, gathered) = played.map_err(failure)?;
    let (finish, statistics) =
        (watch.finish(comparison.summaries()), gathered.map(G::into_statistics));
    output.deliver(&ComparisonReport { about: request.about(), comparison, statistics })?;
    finish.announce()
}

fn sweep<G: Gathering>(
    request: &Request,
    varied: &Varied,
    values: &[String],
    output: Output,
) -> Result<(), Failure> {
    let sweep = match varied.player {
        Some(player) => request.batch().sweep_parameter(player, &varied.key, values),
        None => request.batch().sweep_setting(&varied.key, values),
    };
    let (sweep, mut watch) = (sweep.map_err(Failure::usage)?, Watch::start());
    let played = sweep.run_watched(G::default, |progress| watch.show(progress));
    let (points, gathered) = played.map_err(failure)?;
    let finish = watch.finish(points.iter().map(|point| &point.summary));
    let statistics = gathered.into_iter().filter_map(G::into_statistics).collect();
    let (about, varied) = (request.about(), varied.clone());
    output.deliver(&SweepReport { about, varied, points, statistics })?;
    finish.announce()
}

fn failure(error: BatchError) -> Failure {
    match error {
        BatchError::Setup(_) | BatchError::NoRoundLimit => Failure::usage(error),
        _ => Failure::other(error),
    }
}
