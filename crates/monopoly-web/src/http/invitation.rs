//! A table's link for other people, and its QR code.

use axum::extract::{Path, State};
use axum::{Extension, Json};
use monopoly_session::Message;
use qrcode::{Color, QrCode};
use serde::Serialize;
use ts_rs::TS;

use super::extract::{App, OpenRooms};
use crate::refusal::Refusal;
use crate::secrets::TableId;

#[derive(Serialize, TS)]
pub(crate) struct Invitation {
    link: String,
    /// Whether the link works only on the server's own machine.
    is_local: bool,
    /// The code's rows, with `#` for a dark square.
    code: Vec<String>,
}

pub(super) async fn invitation(
    State(services): App,
    Extension(rooms): OpenRooms,
    Path(id): Path<TableId>,
) -> Result<Json<Invitation>, Refusal> {
    rooms.get(&id).work(|room| room.table().map(drop)).await?;
    let address = services.addresses.for_others().into_iter().next();
    let is_local = address.is_none();
    let link = format!("{}/t/{id}", address.unwrap_or_else(|| services.addresses.local()));
    let code = QrCode::new(&link).map_err(|cause| Refusal::failure(Message::LinkTooLong, cause))?;
    let row = |row: &[Color]| row.iter().map(|square| square.select('#', ' ')).collect();
    let code = code.to_colors().chunks(code.width()).map(row).collect();
    Ok(Json(Invitation { link, is_local, code }))
}
