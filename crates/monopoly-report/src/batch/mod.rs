//! The results of batches, comparisons and sweeps.
//!
//! Each result becomes a [`Document`](document::Document) of answers, tables and charts, which is
//! then laid out as text or as a web page. JSON and CSV are made from the result directly.

mod about;
mod chart;
mod comparison;
mod document;
mod fields;
mod games_csv;
mod html;
mod shard_file;
mod standings;
mod statistics;
mod summary;
mod sweep;

pub use about::About;
pub use comparison::ComparisonReport;
pub use games_csv::GamesCsv;
pub use shard_file::{ShardFile, ShardFileError};
pub use summary::BatchReport;
pub use sweep::{SweepReport, Varied};

use crate::Format;

/// A result that can be printed, or made into a web page.
pub trait Report {
    /// The result in `format`. Any statistics are left out unless `with_statistics`, and always
    /// from CSV, which has room for one table.
    fn render(&self, format: Format, with_statistics: bool) -> String;

    /// One page with charts, which needs no network and runs no script.
    fn html(&self) -> String;
}
