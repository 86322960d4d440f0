//! A table's link for other people, and its QR code.

use axum::extract::{Path, State};
use axum::{Extension, Json};
use monopoly_session::Message;
use qrcode::{Color, QrCode};
use serde::Serialize;
use ts_rs::TS;

use super::extract::{App, OpenRooms, Shareable};
use crate::refusal::Refusal;
use crate::secrets::TableId;

#[derive(Serialize, TS)]
pub(crate) struct Invitation {
    /// One for each of the server's addresses, the likeliest first.
    links: Vec<Link>,
    /// Whether the one link works only on the server's own machine.
    is_local: bool,
}

#[derive(Serialize, TS)]
#[ts(rename = "CodedLink")]
pub(crate) struct Link {
    link: String,
    /// The rows of its QR code, with `#` for a dark square.
    code: Vec<String>,
}

impl Link {
    pub(super) fn new(link: String) -> Result<Self, Refusal> {
        let code =
            QrCode::new(&link).map_err(|cause| Refusal::failure(Message::LinkTooLong, cause))?;
        let row = |row: &[Color]| row.iter().map(|square| square.select('#', ' ')).collect();
        Ok(Self { link, code: code.to_colors().chunks(code.width()).map(row).collect() })
    }
}

pub(super) async fn invitation(
    State(services): App,
    Extension(rooms): OpenRooms,
    Extension(Shareable(addresses)): Extension<Shareable>,
    Path(id): Path<TableId>,
) -> Result<Json<Invitation>, Refusal> {
    rooms.get(&id).work(|room| room.table().map(drop)).await?;
    let links = addresses.iter().map(|address| Link::new(format!("{address}/t/{id}")));
    let is_local = services.addresses.for_others().is_empty();
    Ok(Json(Invitation { links: links.collect::<Result<_, _>>()?, is_local }))
}
