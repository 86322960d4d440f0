//! Playing numbered games on many threads.
//!
//! Games are played in waves. Within a wave the threads claim runs of numbers from one counter
//! and share nothing else. Between waves every game up to some number is finished, which is when
//! progress is reported, games are handed over in order, and a run can be stopped.

mod matchup;
mod worker;

use std::ops::{ControlFlow, Range};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

pub(crate) use matchup::{Matchup, Totals, unshared};
use worker::{Wave, Worker};

use crate::{Accumulator, BatchError, Progress, Summary};

/// Games to play: each number in `games`, once at each of `tables`.
pub(crate) struct Run<'a> {
    /// The first is the baseline that the others are measured against.
    pub(crate) tables: &'a [Matchup],
    pub(crate) games: Range<u64>,
    pub(crate) seed: u64,
    pub(crate) threads: usize,
    pub(crate) keeps_records: bool,
}

/// The watcher of a run that nobody watches.
pub(crate) fn unwatched(_: Progress<'_>) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

impl Run<'_> {
    /// Plays the games, and gives the totals of each table.
    pub(crate) fn play<A: Accumulator>(
        &self,
        accumulator: impl Fn() -> A,
        mut watch: impl FnMut(Progress<'_>) -> ControlFlow<()>,
    ) -> Result<Vec<Totals<A>>, BatchError> {
        let threads = self.threads_needed();
        let pool = self.own_pool(threads)?;
        let workers = (0..threads).map(|_| Worker::new(self, &accumulator));
        let mut workers = workers.collect::<Result<Vec<_>, _>>()?;

        let mut next = self.games.start;
        while next < self.games.end {
            let wave = Wave::new(next..self.games.end);
            play_wave(&wave, &mut workers, pool.as_ref());
            let failures = workers.iter_mut().filter_map(|worker| worker.failure.take());
            if let Some((_, error)) = failures.min_by_key(|&(game, _)| game) {
                return Err(error);
            }
            next = wave.reached();
            let latest: Vec<_> = workers.iter().map(|worker| worker.latest.as_slice()).collect();
            let played = next - self.games.start;
            let mut records: Vec<_> = workers.iter().flat_map(|worker| &worker.records).collect();
            records.sort_by_key(|record| record.seed);
            let planned = self.planned();
            let progress =
                Progress { played, planned, latest_by_thread: &latest, records: &records };
            if watch(progress).is_break() {
                break;
            }
        }
        let merge = |mut all: Vec<Totals<A>>, more: Vec<Totals<A>>| {
            all.iter_mut().zip(more).for_each(|(all, more)| all.merge(more));
            all
        };
        Ok(workers.into_iter().map(Worker::into_totals).reduce(merge).unwrap_or_default())
    }

    /// The summary of the `totals` of the table with that `index`.
    pub(crate) fn summary<A>(&self, index: usize, totals: &Totals<A>) -> Summary {
        Summary::new(self.seed, self.planned(), self.tables[index].entrants(), totals.tally.clone())
    }

    fn planned(&self) -> u64 {
        self.games.end - self.games.start
    }

    fn threads_needed(&self) -> usize {
        let threads = if self.threads == 0 { rayon::current_num_threads() } else { self.threads };
        threads.min(self.planned().try_into().unwrap_or(usize::MAX)).max(1)
    }

    /// One thread is the caller's, and a number left open means the caller's rayon pool.
    fn own_pool(&self, threads: usize) -> Result<Option<ThreadPool>, BatchError> {
        if threads == 1 || self.threads == 0 {
            return Ok(None);
        }
        let pool = ThreadPoolBuilder::new().num_threads(threads).build();
        pool.map(Some).map_err(|cause| BatchError::Threads { threads, cause: cause.to_string() })
    }
}

fn play_wave<A: Accumulator>(wave: &Wave, workers: &mut [Worker<A>], pool: Option<&ThreadPool>) {
    if let [only] = workers {
        return only.play(wave);
    }
    let mut play = || workers.par_iter_mut().with_max_len(1).for_each(|worker| worker.play(wave));
    match pool {
        Some(pool) => pool.install(play),
        None => play(),
    }
}
