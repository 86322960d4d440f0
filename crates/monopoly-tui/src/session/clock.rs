//! The clock of a timed game.

use std::time::Duration;

use super::Session;

const MINUTE: Duration = Duration::from_secs(60);

impl Session {
    /// Counts `passed` as time played, and calls time when it is up. Says whether the minutes left
    /// have changed.
    pub(crate) fn run_clock(&mut self, passed: Duration) -> bool {
        let before = self.minutes_left();
        self.time_played = self.time_played.saturating_add(passed);
        if self.time_left() == Some(Duration::ZERO) {
            self.narrate(|game, narrator| game.call_time(narrator));
        }
        self.minutes_left() != before
    }

    /// The minutes that the clock shows, while it runs.
    pub(crate) fn minutes_left(&self) -> Option<u32> {
        self.time_left().map(|left| left.as_nanos().div_ceil(MINUTE.as_nanos()) as u32)
    }

    /// How long until the clock shows another number, or time is called.
    pub(crate) fn until_next_minute(&self) -> Option<Duration> {
        Some(self.time_left()? - MINUTE * self.minutes_left()?.saturating_sub(1))
    }

    /// `None` without a time limit, once time is called, and after the end.
    fn time_left(&self) -> Option<Duration> {
        let (view, limit) = (self.view(), self.view().settings().time_limit);
        let is_running = limit > 0 && !view.is_time_called() && view.outcome().is_none();
        is_running.then(|| (MINUTE * limit).saturating_sub(self.time_played))
    }
}
