//! The Python objects that a game keeps, shown to the garbage collector.

use std::sync::{Arc, Mutex, Weak};

use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use crate::locks::lock;

/// Lists the bots that lie inside a game's strategies, where the collector cannot look. Without
/// it, a bot that refers to its game would never be freed. Only one Python object may traverse it.
#[derive(Clone, Default)]
pub(crate) struct Kept(Arc<Mutex<Vec<Weak<Py<PyAny>>>>>);

impl Kept {
    /// Lists `object` for as long as the result is kept.
    pub(crate) fn keep(&self, object: Py<PyAny>) -> Arc<Py<PyAny>> {
        let (object, mut list) = (Arc::new(object), lock(&self.0));
        if list.len() == list.capacity() {
            list.retain(|listed| listed.strong_count() > 0);
        }
        list.push(Arc::downgrade(&object));
        object
    }

    pub(crate) fn traverse(&self, visit: &PyVisit<'_>) -> Result<(), PyTraverseError> {
        lock(&self.0).iter().filter_map(Weak::upgrade).try_for_each(|object| visit.call(&*object))
    }
}
