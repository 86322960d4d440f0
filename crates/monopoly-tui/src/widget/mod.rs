//! The small parts that every screen is made of.

mod cursor;
mod field;
mod key_bar;
mod notice;
mod page;
mod pager;
mod text;

pub(crate) use cursor::Cursor;
pub(crate) use field::Field;
pub(crate) use key_bar::KeyBar;
pub(crate) use notice::{Notice, first_fault};
pub(crate) use page::{Page, list_rows};
pub(crate) use pager::Pager;
pub(crate) use text::{cut, fit, flow, spread, width, wrap};
