//! The threads on which computer players think. They are few and yield to all others, so that a
//! person's action never waits for a core.

use std::io;
use std::sync::Arc;

use rayon::ThreadPool;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::thinking::{background_threads, cores};

pub(crate) struct Computers {
    threads: ThreadPool,
    /// A permit for each thread. Tables get them in the order that they ask.
    turns: Arc<Semaphore>,
    /// How many tables of [`Mover::ComputersRacing`] may have a turn, or be in the queue for one.
    racers: Arc<Semaphore>,
}

/// Who makes a table's next move that is not a person's.
#[derive(Clone, Copy)]
pub(crate) enum Mover {
    /// The table itself: a clock runs out, or a person's turn begins.
    Table,
    Computers,
    /// Computers that play on at full speed, with no person left in their game.
    ComputersRacing,
}

/// A table's right to one of the threads.
pub(crate) struct Turn {
    _permits: [Option<OwnedSemaphorePermit>; 2],
}

impl Computers {
    pub(crate) fn start() -> io::Result<Self> {
        let threads = background_threads(cores().div_ceil(2)).map_err(io::Error::other)?;
        let [turns, racers] =
            [(); 2].map(|()| Semaphore::new(threads.current_num_threads()).into());
        Ok(Self { threads, turns, racers })
    }

    /// Waits for a turn, if `mover` needs one. Racing tables first queue among themselves, so that
    /// any other table waits for only one of them.
    pub(crate) async fn turn(&self, mover: Mover) -> Option<Turn> {
        let racer = match mover {
            Mover::Table => return None,
            Mover::Computers => None,
            Mover::ComputersRacing => self.racers.clone().acquire_owned().await.ok(),
        };
        Some(Turn { _permits: [racer, self.turns.clone().acquire_owned().await.ok()] })
    }

    /// Does `job` on one of the threads, and then gives up the turn.
    pub(crate) fn think<T: Send>(&self, _: Turn, job: impl FnOnce() -> T + Send) -> T {
        self.threads.install(job)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_table_with_people_goes_before_those_that_race() {
        let computers = Computers::start().unwrap();
        let ask = |mover| Box::pin(computers.turn(mover));
        let threads = 0..computers.threads.current_num_threads();
        let mut taken = Vec::from_iter(threads.map(|_| ask(Mover::ComputersRacing).now_or_never()));

        let mut queue = [Mover::ComputersRacing, Mover::Computers].map(ask);
        assert!(queue.iter_mut().all(|table| table.now_or_never().is_none()));
        assert!(ask(Mover::Table).now_or_never().is_some());
        taken.pop();
        assert_eq!(queue.each_mut().map(|table| table.now_or_never().is_some()), [false, true]);
    }
}
