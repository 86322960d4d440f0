//! The names that people type.

use monopoly_report::safe;
use monopoly_session::Message;

use crate::refusal::{Code, Refusal};

const LONGEST_NAME: usize = 20;

/// `typed` without stray spaces, or None if nothing was typed.
pub(crate) fn checked_name(typed: &str) -> Result<Option<String>, Refusal> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let too_long = Message::NameTooLong { count: LONGEST_NAME as u64 };
    Code::Malformed.unless(name.chars().count() <= LONGEST_NAME, too_long)?;
    Code::Malformed.unless(safe::text(&name) == name, Message::NameHasControls)?;
    Ok((!name.is_empty()).then_some(name))
}
