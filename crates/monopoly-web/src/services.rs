//! What all of a server's tables and connections share.

use std::net::IpAddr;
use std::sync::Arc;

use governor::{DefaultKeyedRateLimiter, RateLimiter};
use tokio::sync::Semaphore;

use crate::store::Store;
use crate::thinking::Thinkers;
use crate::{Addresses, Limits, Options};

pub(crate) struct Services {
    pub(crate) options: Options,
    pub(crate) addresses: Addresses,
    pub(crate) store: Store,
    pub(crate) thinkers: Thinkers,
    /// A permit for each live connection.
    pub(crate) sockets: Arc<Semaphore>,
    pub(crate) requests: DefaultKeyedRateLimiter<IpAddr>,
    pub(crate) new_tables: DefaultKeyedRateLimiter<IpAddr>,
}

impl Services {
    pub(crate) fn new(options: Options, addresses: Addresses, store: Store) -> Self {
        let limits = &options.limits;
        Self {
            addresses,
            store,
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
