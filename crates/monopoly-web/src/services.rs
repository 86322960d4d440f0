//! What all of a server's tables and connections share.

use std::sync::Arc;

use governor::{DefaultKeyedRateLimiter, RateLimiter};
use tokio::sync::Semaphore;

use crate::computers::Computers;
use crate::store::Store;
use crate::thinking::Thinkers;
use crate::visitor::Visitor;
use crate::{Addresses, Limits, Options};

pub(crate) struct Services {
    pub(crate) options: Options,
    pub(crate) addresses: Addresses,
    pub(crate) store: Store,
    pub(crate) computers: Computers,
    pub(crate) thinkers: Thinkers,
    /// A permit for each live connection.
    pub(crate) sockets: Arc<Semaphore>,
    pub(crate) requests: DefaultKeyedRateLimiter<Visitor>,
    pub(crate) new_tables: DefaultKeyedRateLimiter<Visitor>,
}

impl Services {
    pub(crate) fn new(
        options: Options,
        addresses: Addresses,
        store: Store,
        computers: Computers,
    ) -> Self {
        let limits = &options.limits;
        Self {
            addresses,
            store,
            computers,
            thinkers: Thinkers::new(limits.thinkers),
            sockets: Arc::new(Semaphore::new(limits.connections)),
            requests: RateLimiter::keyed(limits.requests.into()),
            new_tables: RateLimiter::keyed(limits.new_tables.into()),
            options,
        }
    }

    pub(crate) fn limits(&self) -> &Limits {
        &self.options.limits
    }
}
