//! Why the server will not do what it was asked.

use std::fmt::Display;

use monopoly_session::Message;
use monopoly_session::sentence;
use serde::Serialize;
use ts_rs::TS;

/// A request that was refused, and so has changed nothing.
#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct Refusal {
    pub(crate) code: Code,
    /// A sentence to show to the person who asked.
    pub(crate) message: String,
}

/// The kind of a [`Refusal`], for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Code {
    /// The request cannot be read, or has a value that is out of range.
    Malformed,
    TooLarge,
    TooFast,
    /// The request names another host, or comes from another site's page.
    Foreign,
    NotFound,
    /// The seat is someone else's, or only the host may do that.
    NotYours,
    /// The table is not at a point where that can be done.
    NotNow,
    /// The decision that it answers has been answered already.
    Stale,
    /// The rules of the game forbid it.
    Illegal,
    /// One of the server's limits is reached.
    Full,
    /// The server has failed.
    Failed,
}

impl Code {
    /// A refusal of this kind, for that `reason`.
    pub(crate) fn because(self, reason: impl Display) -> Refusal {
        Refusal { code: self, message: sentence(reason) }
    }

    /// Refuses for that `reason` unless the `condition` holds.
    pub(crate) fn unless(self, condition: bool, reason: impl Display) -> Result<(), Refusal> {
        if condition { Ok(()) } else { Err(self.because(reason)) }
    }
}

impl Refusal {
    /// A failure of the server's own. Its `cause` may hold secrets, so only the operator sees it.
    pub(crate) fn failure(what: impl Display, cause: impl Display) -> Self {
        eprintln!("error: {what}: {}", monopoly_report::safe::text(&cause.to_string()));
        Code::Failed.because(what)
    }

    pub(crate) fn unreadable(cause: impl Display) -> Self {
        Code::Malformed.because(Message::UnreadableRequest { text: cause.to_string() })
    }

    pub(crate) fn too_large(most_bytes: usize) -> Self {
        Code::TooLarge.because(Message::MessageTooLarge { count: most_bytes as u64 })
    }

    pub(crate) fn not_over() -> Self {
        Code::NotNow.because(Message::GameNotOver)
    }

    pub(crate) fn no_such_table() -> Self {
        Code::NotFound.because(Message::NoSuchTable)
    }
}
