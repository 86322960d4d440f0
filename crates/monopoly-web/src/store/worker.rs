//! The thread that writes to the database. Jobs that arrive together share one write to the disk.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rusqlite::Connection;

/// After this long with no job, the main file is brought up to date.
const IDLE: Duration = Duration::from_millis(500);

/// A job does its work, and gives back what to do once that is committed or has failed to be.
type Job = Box<dyn FnOnce(&mut Connection) -> Report + Send>;
type Report = Box<dyn FnOnce(&rusqlite::Result<()>)>;

pub(super) struct Worker {
    running: Option<(Sender<Job>, JoinHandle<()>)>,
}

impl Worker {
    pub(super) fn start(database: Connection) -> std::io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let thread = thread::Builder::new().name("store".into());
        Ok(Self { running: Some((jobs, thread.spawn(move || work(database, &queue))?)) })
    }

    /// Does `job` whole or not at all, and waits until it is on the disk.
    pub(super) fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, String> {
        let (sender, answer) = mpsc::channel();
        let job: Job = Box::new(move |database| {
            let done = database.savepoint().and_then(|savepoint| {
                let value = job(&savepoint)?;
                savepoint.commit().map(|()| value)
            });
            Box::new(move |committed| {
                let committed = committed.as_ref().map_err(ToString::to_string);
                let _ = sender.send(committed.and(done.map_err(|cause| cause.to_string())));
            })
        });
        if let Some((jobs, _)) = &self.running {
            let _ = jobs.send(job);
        }
        answer.recv().map_err(|_| "the database's thread has stopped")?
    }
}

/// Waits for the database to be closed, so that another server can open it.
impl Drop for Worker {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.running.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}

fn work(mut database: Connection, queue: &Receiver<Job>) {
    while let Some(first) = next_job(&database, queue) {
        let began = database.execute_batch("BEGIN");
        let mut reports = vec![first(&mut database)];
        // A full disk can undo the whole transaction. No job may run outside it after that.
        while !database.is_autocommit()
            && let Ok(job) = queue.try_recv()
        {
            reports.push(job(&mut database));
        }
        let committed = began.and_then(|()| database.execute_batch("COMMIT"));
        if !database.is_autocommit() {
            let _ = database.execute_batch("ROLLBACK");
        }
        reports.into_iter().for_each(|report| report(&committed));
    }
}

/// Waits for a job, or for the end. A commit reaches only the log, so in a lull the log is copied
/// into the main file, which then holds every game by itself.
fn next_job(database: &Connection, queue: &Receiver<Job>) -> Option<Job> {
    loop {
        let lull = match queue.recv_timeout(IDLE) {
            Ok(job) => return Some(job),
            Err(lull) => lull,
        };
        // A reader, such as a backup, can keep the latest pages back for a while.
        let is_whole = database.query_one("PRAGMA wal_checkpoint(PASSIVE)", [], |row| {
            let (is_busy, logged, copied): (bool, i64, i64) = row.try_into()?;
            Ok(!is_busy && logged == copied)
        });
        if is_whole == Ok(true) || lull == RecvTimeoutError::Disconnected {
            return queue.recv().ok();
        }
    }
}
