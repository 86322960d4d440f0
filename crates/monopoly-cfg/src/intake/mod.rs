//! From bytes, as people really save them, to rows, pairs and numbers. Every reader starts here.

mod code_page;
mod document;
mod encoding;
mod field;
mod findings;
mod number;
mod pairs;
mod rows;
mod source;
mod text;

pub(crate) use document::{Entries, Item};
pub(crate) use encoding::decode_whole;
pub(crate) use field::{Field, quote};
pub(crate) use findings::Findings;
pub(crate) use number::{AMOUNTS, PERCENTAGES, is_number, whole_number};
pub(crate) use pairs::{Pair, pairs, quote_if_needed};
pub(crate) use rows::{Layout, Row, rows, split_at};
pub use source::Source;
pub use text::printable;
pub(crate) use text::{Span, backquoted, suggestion};
