//! Threads for hints, analyses and reviews, which must never hold up a game.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use monopoly_session::Message;
use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use tokio::sync::{Semaphore, oneshot};

use crate::refusal::{Code, Refusal};

/// Allows a few jobs at once, each on threads of its own.
pub(crate) struct Thinkers {
    places: Arc<Semaphore>,
}

/// Tells a job to stop once nobody waits for it.
struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Thinkers {
    pub(crate) fn new(at_once: usize) -> Self {
        Self { places: Arc::new(Semaphore::new(at_once)) }
    }

    /// Runs `job`, which must finish soon after its flag is set. That happens when its `time` is
    /// up, or when the caller goes away.
    pub(crate) async fn think<T: Send + 'static>(
        &self,
        time: Duration,
        job: impl FnOnce(Arc<AtomicBool>) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        const FAILED: Message = Message::ThinkingFailed;
        let place = self.places.clone().try_acquire_owned();
        let place = place.map_err(|_| Code::Full.because(Message::ServerBusy))?;
        let pool = background_threads(cores()).map_err(|cause| Refusal::failure(FAILED, cause))?;

        let (cancel, (sender, mut answer)) = (CancelOnDrop(Arc::default()), oneshot::channel());
        let flag = cancel.0.clone();
        pool.spawn(move || {
            let answer = catch_unwind(AssertUnwindSafe(|| job(flag)));
            drop(place);
            let _ = answer.map(|answer| sender.send(answer));
        });
        let answer = match tokio::time::timeout(time, &mut answer).await {
            Ok(answer) => answer,
            Err(_) => {
                drop(cancel);
                answer.await
            }
        };
        answer.map_err(|_| Refusal::failure(FAILED, "a panic"))?
    }
}

pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// So many `threads` of low priority.
pub(crate) fn background_threads(threads: usize) -> Result<ThreadPool, ThreadPoolBuildError> {
    ThreadPoolBuilder::new().num_threads(threads).start_handler(|_| give_way_to_people()).build()
}

/// Lowers this thread's priority. Other systems would lower the whole server's.
fn give_way_to_people() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
}
