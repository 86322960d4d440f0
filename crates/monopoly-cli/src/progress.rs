//! The bar that shows how far some long work has got.

use std::time::{Duration, Instant};

use indicatif::{ProgressFinish, ProgressStyle};

/// Work that is over sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);

/// A bar on standard error, which draws nothing unless that is a terminal. Dropping it clears it.
pub struct ProgressBar {
    template: &'static str,
    began: Instant,
    bar: Option<indicatif::ProgressBar>,
}

impl ProgressBar {
    /// For work that begins now. The `template` is indicatif's.
    pub fn new(template: &'static str) -> Self {
        Self { template, began: Instant::now(), bar: None }
    }

    /// Shows that so much is `done` of what is `planned`.
    pub fn show(&mut self, done: u64, planned: u64) {
        if self.began.elapsed() < PATIENCE {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template(self.template);
            let bar = indicatif::ProgressBar::new(planned).with_position(done);
            bar.reset_eta();
            let bar = bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
            bar.with_finish(ProgressFinish::AndClear)
        });
        bar.set_position(done);
    }
}
