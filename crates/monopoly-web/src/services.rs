//! What all of a server's tables and connections share.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::rate::Allowances;
use crate::room::Rooms;
use crate::store::Store;
use crate::thinking::Thinkers;
use crate::{Addresses, Limits, Options};

pub(crate) struct Services {
    pub(crate) options: Options,
    pub(crate) addresses: Addresses,
    pub(crate) store: Store,
    pub(crate) rooms: Rooms,
    pub(crate) thinkers: Thinkers,
    /// A permit for each live connection.
    pub(crate) sockets: Arc<Semaphore>,
    pub(crate) requests: Allowances,
    pub(crate) new_tables: Allowances,
}

impl Services {
    pub(crate) fn new(options: Options, addresses: Addresses, store: Store) -> Self {
        let limits = &options.limits;
        Self {
            addresses,
            store,
            rooms: Rooms::default(),
            thinkers: Thinkers::new(limits.thinkers),
            sockets: Arc::new(Semaphore::new(limits.connections)),
            requests: Allowances::new(limits.requests, "requests"),
            new_tables: Allowances::new(limits.new_tables, "new tables"),
            options,
        }
    }

    pub(crate) fn limits(&self) -> &Limits {
        &self.options.limits
    }
}
