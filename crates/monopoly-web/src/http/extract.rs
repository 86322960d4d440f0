//! What a handler can ask for, besides its request.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;

use crate::rooms::Rooms;
use crate::services::Services;

pub(super) type App = State<Arc<Services>>;
pub(super) type OpenRooms = Extension<Arc<Rooms>>;

/// The addresses to put in links for the visitor to share, the likeliest first. There is at least one.
#[derive(Clone)]
pub(super) struct Shareable(pub(super) Vec<String>);
