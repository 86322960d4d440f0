//! The rooms that are open. A room lasts as long as somebody holds a handle to it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Instant;

use tokio::sync::{OnceCell, Semaphore, watch};
use tokio::time::sleep_until;

use crate::hindsight::Reviewed;
use crate::refusal::Refusal;
use crate::room::Room;
use crate::secrets::TableId;
use crate::services::Services;

pub(crate) struct Rooms {
    services: Arc<Services>,
    open: Mutex<HashMap<TableId, Weak<Shared>>>,
}

#[derive(Clone)]
pub(crate) struct RoomHandle(Arc<Shared>);

struct Shared {
    room: Arc<tokio::sync::Mutex<Room>>,
    /// One hint at a time, so that no table can take all the thinkers.
    hint: Semaphore,
    review: OnceCell<Reviewed>,
}

impl Rooms {
    pub(crate) fn new(services: Arc<Services>) -> Self {
        Self { services, open: Mutex::default() }
    }

    /// The one room of the table with that `id`. Whether there is such a table shows on first use.
    pub(crate) fn get(&self, id: &TableId) -> RoomHandle {
        let mut rooms = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(open) = rooms.get(id).and_then(Weak::upgrade) {
            return RoomHandle(open);
        }
        rooms.retain(|_, room| room.strong_count() > 0);
        let (alarm, ringing) = watch::channel(None);
        let room = Arc::new(Room::new(id.clone(), self.services.clone(), alarm).into());
        let shared = Arc::new(Shared { room, hint: Semaphore::new(1), review: OnceCell::new() });
        tokio::spawn(keep_time(Arc::downgrade(&shared), ringing));
        rooms.insert(id.clone(), Arc::downgrade(&shared));
        RoomHandle(shared)
    }
}

/// Ticks a room whenever its `alarm` rings. This does not keep the room open.
async fn keep_time(room: Weak<Shared>, mut alarm: watch::Receiver<Option<Instant>>) -> Option<()> {
    loop {
        let time = *alarm.borrow_and_update();
        let ring = async {
            sleep_until(time?.into()).await;
            Some(())
        };
        tokio::select! {
            changed = alarm.changed() => changed.ok()?,
            Some(()) = ring => drop(RoomHandle(room.upgrade()?).work(Room::tick).await),
        }
    }
}

impl RoomHandle {
    /// Waits for its turn in the room, and does `work` off the async threads. Once begun, the work
    /// is finished even if the caller goes away.
    pub(crate) async fn work<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Room) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (mut room, keeping_it_open) = (self.0.room.clone().lock_owned().await, self.clone());
        off_the_async_threads(move || {
            let _open = keeping_it_open;
            work(&mut room)
        })
        .await
    }

    pub(crate) fn hint_turn(&self) -> &Semaphore {
        &self.0.hint
    }

    pub(crate) fn review(&self) -> &OnceCell<Reviewed> {
        &self.0.review
    }
}

/// Does `work`, which may wait for the disk or take a while. A panic in it is only a refusal.
pub(crate) async fn off_the_async_threads<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    let done = tokio::task::spawn_blocking(work).await;
    done.map_err(|cause| Refusal::failure("the server could not do that", cause))?
}
