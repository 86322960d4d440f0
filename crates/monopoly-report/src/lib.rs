//! Results as tables, CSV, JSON and HTML, and games as words.
//!
//! This crate is internal to the Monopoly programs, and may change in any release.

mod batch;
mod colour;
mod commentary;
mod difficulty;
mod document;
mod estimates;
mod format;
pub mod inspect;
mod json;
mod names;
mod numbers;
mod private_folders;
mod ring;
pub mod safe;
mod table;
pub mod titles;
mod tokens;
mod wrap;

pub use batch::{About, GamesCsv, Report, ShardFile, ShardFileError, ShardTotals, Variation};
pub use colour::Colour;
pub use commentary::{Commentary, Landing, effect, throw};
pub use difficulty::Difficulty;
pub use format::{Format, UnknownFormat};
pub use names::strategy_of;
pub use numbers::{counted, grouped, money, percent};
pub use ring::{Place, Ring, Side};
use table::{Cell, Column, Table};
pub use tokens::{TOKEN_NAMES, token_letters};
