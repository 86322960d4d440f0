//! The thread that owns the database. Jobs that arrive together share one write to the disk.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use rusqlite::Connection;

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
    while let Ok(first) = queue.recv() {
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
