//! The answer to a key: what was done, or why it was not.

use std::fmt::Display;

use monopoly_cfg::FileError;
use monopoly_report::safe;
use monopoly_session::Message;
use ratatui::text::Line;

use crate::theme;

/// A sentence that stays until the next key.
#[derive(Clone, Debug)]
pub(crate) struct Notice {
    text: String,
    tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tone {
    Done,
    Refusal,
    Warning,
}

impl Notice {
    pub(crate) fn done(what: impl Display) -> Self {
        Self::new(&what.to_string(), Tone::Done)
    }

    /// `reason` may be an error's message, with neither a capital nor a full stop.
    pub(crate) fn refusal(reason: impl Display) -> Self {
        let text = reason.to_string().trim_end_matches('.').into();
        Self::new(&Message::Sorry { text }.to_string(), Tone::Refusal)
    }

    /// Something that went wrong without a key being pressed.
    pub(crate) fn warning(what: impl Display) -> Self {
        Self::new(&format!("{}.", what.to_string().trim_end_matches('.')), Tone::Warning)
    }

    fn new(text: &str, tone: Tone) -> Self {
        Self { text: safe::text(text).into(), tone }
    }

    pub(crate) fn is_refusal(&self) -> bool {
        self.tone == Tone::Refusal
    }

    pub(crate) fn line(&self) -> Line<'static> {
        let style = if self.tone == Tone::Done { theme::GOOD } else { theme::BAD };
        Line::styled(self.text.clone(), style)
    }
}

/// What is wrong with a file, short enough for a notice: its first fault, and how many follow.
pub(crate) fn first_fault(error: &FileError) -> String {
    let mut faults = error.diagnostics().iter().filter(|fault| fault.is_error());
    let Some(first) = faults.next() else { return error.to_string() };
    let (path, help) =
        (first.path().display().to_string(), first.help().map(|it| format!(" ({it})")));
    let text = format!("{}{}", first.message(), help.unwrap_or_default());
    let text = match first.line() {
        Some(line) => Message::FaultOnLine { path, name: line.to_string(), text }.to_string(),
        None => format!("{path}: {text}"),
    };
    match faults.count() as u64 {
        0 => text,
        count => Message::MoreFaults { text, count }.to_string(),
    }
}
