//! What happens while games are played: the progress bar, and Ctrl-C.

use std::ops::ControlFlow;

use monopoly_cli::ProgressBar;
use monopoly_sim::Progress;

use crate::interrupt::Interrupt;

/// Short of the full width, or the `^C` that a terminal echoes would push it to a line of its own.
const BAR: &str = "{bar:24} {human_pos} of {human_len} games, {eta} left ";

/// Dropping it clears the bar.
pub(crate) struct Watch {
    bar: ProgressBar,
    interrupt: Interrupt,
}

impl Watch {
    /// From now on Ctrl-C stops the run.
    pub(crate) fn start() -> Self {
        Self { bar: ProgressBar::new(BAR), interrupt: Interrupt::listen() }
    }

    pub(crate) fn show(&mut self, progress: Progress<'_>) -> ControlFlow<()> {
        self.bar.show(progress.played(), progress.planned());
        if self.interrupt.has_come() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
