//! Work on other threads. Rayon's global pool is never used: it would not survive a `fork`.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use monopoly_request::Study;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::errors::bad_value;
use crate::nesting::Depth;

const BETWEEN_CHECKS: Duration = Duration::from_millis(50);

/// So many `threads`, or for 0 one for each core.
pub(crate) fn count(threads: usize) -> PyResult<usize> {
    match threads {
        0 => Ok(std::thread::available_parallelism().map_or(1, usize::from)),
        1..=Study::MOST_THREADS => Ok(threads),
        _ => Err(bad_value(format_args!("threads takes 1 to {}", Study::MOST_THREADS))),
    }
}

/// A thread pool that is made again in a forked process, where its threads are gone.
pub(crate) struct Pool {
    threads: usize,
    made: Option<(u32, ThreadPool)>,
}

impl Pool {
    pub(crate) fn new(threads: usize) -> Self {
        Self { threads, made: None }
    }

    pub(crate) fn get(&mut self) -> PyResult<&ThreadPool> {
        self.abandon_if_forked();
        let made = match self.made.take() {
            Some(made) => made,
            None => (std::process::id(), build(self.threads)?),
        };
        Ok(&self.made.insert(made).1)
    }

    /// Dropping it would wait on locks that no thread is left to release.
    fn abandon_if_forked(&mut self) {
        std::mem::forget(self.made.take_if(|(process, _)| *process != std::process::id()));
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.abandon_if_forked();
    }
}

fn build(threads: usize) -> PyResult<ThreadPool> {
    let pool = ThreadPoolBuilder::new().num_threads(threads).build();
    pool.map_err(|cause| {
        PyRuntimeError::new_err(format!("cannot start {threads} threads: {cause}"))
    })
}

/// Runs `work` on every core without the GIL, and calls `tick` now and then. If that raises, or on
/// Ctrl-C, it sets `cancel` and waits for the work to notice.
pub(crate) fn interruptibly<T: Send>(
    py: Python<'_>,
    cancel: &AtomicBool,
    tick: impl Fn(Python<'_>) -> PyResult<()> + Send,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    let pool = build(count(0)?)?;
    let (sender, receiver) = mpsc::channel();
    let wait = move || loop {
        match receiver.recv_timeout(BETWEEN_CHECKS) {
            Ok(done) => return Ok(done),
            Err(RecvTimeoutError::Timeout) => {
                Depth::here().call(|py| py.check_signals().and_then(|()| tick(py)))?;
            }
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("the work panicked"));
            }
        }
    };
    py.detach(move || {
        pool.in_place_scope(|scope| {
            scope.spawn(move |_| drop(sender.send(work())));
            wait().inspect_err(|_| cancel.store(true, Ordering::Relaxed))
        })
    })
}
