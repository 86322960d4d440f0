//! What has happened so far, in words.

use monopoly_core::PlayerId;

/// A game between computers can go on for ever, so the oldest lines are dropped.
const MOST_ENTRIES: usize = 4000;

/// A line of the log, and the player whom it tells of. A heading has none.
pub(crate) type Entry = (Option<PlayerId>, String);

/// The latest lines. A place in the log is counted from the start, dropped lines included.
#[derive(Debug, Default)]
pub(crate) struct Log {
    entries: Vec<Entry>,
    dropped: usize,
}

impl Log {
    pub(crate) fn of(entries: Vec<Entry>) -> Self {
        Self { entries, dropped: 0 }
    }

    pub(crate) fn add(&mut self, player: Option<PlayerId>, text: impl Into<String>) {
        if self.entries.len() >= MOST_ENTRIES {
            self.dropped += self.entries.drain(..MOST_ENTRIES / 4).count();
        }
        self.entries.push((player, text.into()));
    }

    /// Adds the `heading` of a round, unless it has one.
    pub(crate) fn begin_round(&mut self, heading: String) {
        let last = self.entries.iter().rfind(|(player, _)| player.is_none());
        if last.is_none_or(|(_, last)| *last != heading) {
            self.add(None, heading);
        }
    }

    pub(crate) fn end(&self) -> usize {
        self.dropped + self.entries.len()
    }

    /// The lines before that `place`.
    pub(crate) fn until(&self, place: usize) -> &[Entry] {
        &self.entries[..place.saturating_sub(self.dropped).min(self.entries.len())]
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }
}
