//! Ctrl-C, the signal that a scheduler stops a job with, and the one that a closed terminal sends.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{io, thread};

use monopoly_cli::warn;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// How long the games in play have to end. `timeout` sends each signal twice,
/// so until then a second one is no reason to lose the result.
const GRACE: Duration = Duration::from_secs(1);

pub(crate) struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// From now on a signal asks the run to stop, and if that is slow another ends the program.
    pub(crate) fn listen() -> Self {
        let (asked, is_slow) = (Arc::<AtomicBool>::default(), Arc::<AtomicBool>::default());
        if let Err(cause) = register(&asked, &is_slow) {
            warn(format!("Ctrl-C will not print a partial result: {cause}"));
        }
        let interrupt = Self(Arc::clone(&asked));
        thread::spawn(move || {
            while !asked.load(Relaxed) {
                thread::sleep(GRACE / 10);
            }
            thread::sleep(GRACE);
            is_slow.store(true, Relaxed);
            warn("waiting for the games in play to end; Ctrl-C again quits without a result");
        });
        interrupt
    }

    pub(crate) fn has_come(&self) -> bool {
        self.0.load(Relaxed)
    }
}

fn register(asked: &Arc<AtomicBool>, is_slow: &Arc<AtomicBool>) -> io::Result<()> {
    for signal in [SIGINT, SIGTERM].into_iter().chain(hangup()) {
        flag::register_conditional_shutdown(signal, 1, Arc::clone(is_slow))?;
        flag::register(signal, Arc::clone(asked))?;
    }
    Ok(())
}

/// SIGHUP, unless `nohup` has set it to be ignored: a handler would undo that.
#[cfg(unix)]
fn hangup() -> Option<i32> {
    use std::io::IsTerminal;

    use signal_hook::consts::SIGHUP;

    let ignored = || {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
        u128::from_str_radix(mask.trim(), 16).ok()
    };
    let is_heeded = match ignored() {
        Some(signals) => signals & 1 << (SIGHUP - 1) == 0,
        // Only Linux says. `nohup` never leaves standard output on a terminal.
        None => io::stdout().is_terminal(),
    };
    is_heeded.then_some(SIGHUP)
}

#[cfg(not(unix))]
fn hangup() -> Option<i32> {
    None
}
