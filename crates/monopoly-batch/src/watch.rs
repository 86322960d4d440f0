//! What happens while games are played: the progress bar, Ctrl-C, and the time taken.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use monopoly_cli::{Failure, remark};
use monopoly_report::{counted, grouped};
use monopoly_sim::{Progress, Summary};

use crate::interrupt::Interrupt;

/// A run that is over sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);
/// Short of the full width, or the `^C` that a terminal echoes would push it to a line of its own.
const BAR: &str = "{bar:24} {human_pos} of {human_len} games, {eta} left ";

pub(crate) struct Watch {
    began: Instant,
    bar: Option<ProgressBar>,
    interrupt: Interrupt,
}

impl Watch {
    /// Starts the clock. From now on Ctrl-C stops the run.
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

    /// Clears the bar, and gives the verdict on a run that has these `summaries`.
    pub(crate) fn finish<'a>(self, summaries: impl IntoIterator<Item = &'a Summary>) -> Finish {
        let (mut games, mut turns, mut is_partial) = (0, 0, false);
        for summary in summaries {
            (games, turns) = (games + summary.games(), turns + summary.turns());
            is_partial |= summary.is_partial();
        }
        let seconds = self.began.elapsed().as_secs_f64();
        let pace = grouped((turns as f64 / seconds) as u64);
        let timing = format!("{} in {seconds:.2} s: {pace} turns a second", counted(games, "game"));
        Finish { timing, is_partial }
    }
}

/// How a run ended.
pub(crate) struct Finish {
    timing: String,
    is_partial: bool,
}

impl Finish {
    /// Says how long the run took. One that was stopped is a failure, so that scripts notice.
    pub(crate) fn announce(self) -> Result<(), Failure> {
        remark(&(self.timing + "\n"));
        if self.is_partial {
            return Err(Failure::other("interrupted: the result is partial"));
        }
        Ok(())
    }
}

/// A bar on standard error, which draws nothing unless that is a terminal.
fn bar_from(progress: Progress<'_>) -> ProgressBar {
    let style = ProgressStyle::with_template(BAR).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(progress.planned()).with_position(progress.played());
    bar.reset_eta();
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
