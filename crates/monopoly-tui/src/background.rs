//! Slow work on a thread of its own, so that the keys keep working.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::Duration;

/// How often to look whether the work has news.
pub(crate) const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// Work that sends reports of type `T`. Dropping it tells the work to stop.
#[derive(Debug)]
pub(crate) struct Background<T> {
    reports: Receiver<T>,
    is_unwanted: Arc<AtomicBool>,
}

/// The work ended without a last report.
pub(crate) struct Abandoned;

impl<T: Send + 'static> Background<T> {
    /// Starts `work`, which gets the flag that says stop, and somewhere to send early reports.
    /// What it returns is the last.
    pub(crate) fn start(
        work: impl FnOnce(Arc<AtomicBool>, &Sender<T>) -> T + Send + 'static,
    ) -> Self {
        let ((sender, reports), is_unwanted) = (mpsc::channel(), Arc::<AtomicBool>::default());
        let flag = is_unwanted.clone();
        thread::spawn(move || sender.send(work(flag, &sender)));
        Self { reports, is_unwanted }
    }

    /// The newest report since the last call, if there is one.
    pub(crate) fn latest(&self) -> Result<Option<T>, Abandoned> {
        match self.reports.try_recv() {
            Ok(first) => Ok(Some(self.reports.try_iter().last().unwrap_or(first))),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err(Abandoned),
        }
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.is_unwanted.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_that_is_dropped_is_told_to_stop() {
        let (sender, receiver) = mpsc::channel();
        let work = Background::start(move |flag, _| sender.send(flag).unwrap());
        let flag = receiver.recv().unwrap();
        assert!(!flag.load(Ordering::Relaxed));
        drop(work);
        assert!(flag.load(Ordering::Relaxed));
    }
}
