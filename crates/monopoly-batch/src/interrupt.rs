//! Ctrl-C, and the signal that a scheduler stops a job with.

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
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_shutdown(signal, 1, Arc::clone(is_slow))?;
        flag::register(signal, Arc::clone(asked))?;
    }
    Ok(())
}
