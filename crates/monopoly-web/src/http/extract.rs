//! What a handler can ask for, besides its request.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;

use crate::rooms::Rooms;
use crate::services::Services;

pub(super) type App = State<Arc<Services>>;
pub(super) type OpenRooms = Extension<Arc<Rooms>>;
