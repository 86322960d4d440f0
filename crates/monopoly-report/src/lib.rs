//! Results as tables, CSV, JSON and HTML, and games as words.
//!
//! This crate is internal to the Monopoly programs, and may change in any release.

mod colour;
mod commentary;
mod format;
mod numbers;
mod ring;
pub mod safe;
mod table;

pub use colour::Colour;
pub use commentary::{Commentary, effect};
pub use format::{Format, UnknownFormat, json};
pub use numbers::{counted, grouped, money, percent};
pub use ring::{Place, Ring, Side};
pub use table::{Cell, Column, Table};
