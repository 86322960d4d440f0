//! The menus and forms that open over a game.

mod card;
mod confirm;
mod deal;
mod deed_list;
mod interface;
mod menu;
mod open;
mod reader;
mod sale;
mod save;
mod settings;

pub(crate) use interface::{Context, Dialog, Reply};
pub(crate) use open::{OpenContext, open};
