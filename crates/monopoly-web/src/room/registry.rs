//! The rooms that are open. A room lasts as long as somebody holds a handle to it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{OnceCell, Semaphore};

use super::{Audience, Room};
use crate::hindsight::Reviewed;
use crate::refusal::Refusal;
use crate::secrets::TableId;
use crate::services::Services;

#[derive(Default)]
pub(crate) struct Rooms(Mutex<HashMap<TableId, Weak<Shared>>>);

#[derive(Clone)]
pub(crate) struct RoomHandle(pub(super) Arc<Shared>);

pub(super) struct Shared {
    room: Arc<tokio::sync::Mutex<Room>>,
    /// One hint at a time, so that no table can take all the thinkers.
    hint: Semaphore,
    review: OnceCell<Reviewed>,
}

impl Services {
    /// The one room of the table with that `id`. Whether there is such a table shows on first use.
    pub(crate) fn room(self: &Arc<Self>, id: &TableId) -> RoomHandle {
        let mut rooms = self.rooms.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(open) = rooms.get(id).and_then(Weak::upgrade) {
            return RoomHandle(open);
        }
        rooms.retain(|_, room| room.strong_count() > 0);
        let shared = Arc::new_cyclic(|handle| {
            let room = Room {
                id: id.clone(),
                services: self.clone(),
                handle: handle.clone(),
                table: None,
                audience: Audience::default(),
                alarm: None,
            };
            Shared { room: Arc::new(room.into()), hint: Semaphore::new(1), review: OnceCell::new() }
        });
        rooms.insert(id.clone(), Arc::downgrade(&shared));
        RoomHandle(shared)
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
