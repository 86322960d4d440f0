//! What happens while games are played: the progress bar, and Ctrl-C.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use monopoly_sim::Progress;

use crate::interrupt::Interrupt;

/// A run that is over sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);
/// Short of the full width, or the `^C` that a terminal echoes would push it to a line of its own.
const BAR: &str = "{bar:24} {human_pos} of {human_len} games, {eta} left ";

/// Dropping it clears the bar.
pub(crate) struct Watch {
    began: Instant,
    bar: Option<ProgressBar>,
    interrupt: Interrupt,
}

impl Watch {
    /// From now on Ctrl-C stops the run.
    pub(crate) fn start() -> Self {
        Self { began: Instant::now(), bar: None, interrupt: Interrupt::listen() }
    }

    pub(crate) fn show(&mut self, progress: Progress<'_>) -> ControlFlow<()> {
        if self.began.elapsed() >= PATIENCE {
            let bar = self.bar.get_or_insert_with(|| bar_from(progress));
            bar.set_position(progress.played());
        }
        if self.interrupt.has_come() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// A bar on standard error, which draws nothing unless that is a terminal.
fn bar_from(progress: Progress<'_>) -> ProgressBar {
    let style = ProgressStyle::with_template(BAR).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(progress.planned()).with_position(progress.played());
    bar.reset_eta();
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
