//! The engine's errors as Python's exceptions, and a Python bot's exceptions through the engine.

use std::collections::VecDeque;
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use monopoly_cfg::Diagnostic;
use monopoly_core::{Fault, Seed};
use monopoly_env::EnvError;
use monopoly_request::{Caller, Failure};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

use crate::locks::lock;

pyo3::import_exception!(monopoly_engine._errors, FileError);
pyo3::import_exception!(monopoly_engine._errors, IllegalAction);

/// When bots raise on several threads at once, only one exception is claimed. The rest age out.
const MOST_IN_FLIGHT: usize = 256;

/// Exceptions on their way from a bot to the caller, each with its ticket.
static IN_FLIGHT: Mutex<VecDeque<(String, PyErr)>> = Mutex::new(VecDeque::new());
static TICKETS: AtomicU64 = AtomicU64::new(0);

/// Leaves the game in which a bot has raised `error`.
///
/// A strategy cannot return an error, but a match catches its panic and says in which game it
/// happened. So this unwinds with a ticket as its message, which [`of_fault`] exchanges again.
pub(crate) fn unwind(error: PyErr) -> ! {
    let ticket = format!("Python exception {}", TICKETS.fetch_add(1, Ordering::Relaxed));
    let mut in_flight = lock(&IN_FLIGHT);
    in_flight.push_back((ticket.clone(), error));
    let oldest = (in_flight.len() > MOST_IN_FLIGHT).then(|| in_flight.pop_front());
    // Dropping an exception can run Python code, which must not find the list locked.
    drop((in_flight, oldest));
    resume_unwind(Box::new(ticket))
}

fn claim(ticket: &str) -> Option<PyErr> {
    let mut in_flight = lock(&IN_FLIGHT);
    let place = in_flight.iter().position(|(held, _)| held == ticket)?;
    in_flight.remove(place).map(|(_, error)| error)
}

/// Calls `play`, in which a bot may [`unwind`] where no match catches it.
pub(crate) fn catching<T>(play: impl FnOnce() -> T) -> PyResult<T> {
    catch_unwind(AssertUnwindSafe(play)).map_err(|panic| {
        let error = panic.downcast_ref::<String>().and_then(|ticket| claim(ticket));
        error.unwrap_or_else(|| resume_unwind(panic))
    })
}

/// `error`, which says `who` raised it in the game with that `seed`.
pub(crate) fn in_game(error: PyErr, who: &str, seed: Seed) -> PyErr {
    let (seed, game) = (seed.batch(), seed.game_number());
    noted(error, format!("Raised by {who} in game {game} of seed {seed}"))
}

pub(crate) fn noted(error: PyErr, note: String) -> PyErr {
    // An exception that takes no note is still worth more than the failure to add one.
    let _ = Python::attach(|py| error.add_note(py, note));
    error
}

pub(crate) fn of_fault(fault: &Fault) -> PyErr {
    match fault.panic_message().map(claim) {
        None => IllegalAction::new_err(fault.to_string()),
        Some(Some(error)) => in_game(error, &format!("{:?}", fault.name()), fault.seed()),
        Some(None) => PyRuntimeError::new_err(fault.to_string()),
    }
}

pub(crate) fn of_failure(failure: impl Into<Failure>) -> PyErr {
    match failure.into() {
        Failure::Usage(message) | Failure::Other(message) => bad_value(message),
        Failure::Misuse(misuse) => bad_value(misuse.message(Caller::Python)),
        Failure::Files(error) => FileError::new_err(error.to_string()),
        Failure::Strategy(fault) => of_fault(&fault),
        Failure::Reported | Failure::ClosedPipe => FileError::new_err("the output was closed"),
    }
}

pub(crate) fn of_env(error: EnvError) -> PyErr {
    match error {
        EnvError::Setup(error) => of_failure(error),
        EnvError::Fault(fault) => of_fault(&fault),
        EnvError::NoSuchAction { .. } | EnvError::Masked { .. } | EnvError::InRow { .. } => {
            IllegalAction::new_err(error.to_string())
        }
        EnvError::GameOver => PyRuntimeError::new_err(error.to_string()),
        _ => bad_value(error),
    }
}

pub(crate) fn bad_value(message: impl Display) -> PyErr {
    PyValueError::new_err(message.to_string())
}

pub(crate) fn warn(py: Python<'_>, warnings: &[Diagnostic]) -> PyResult<()> {
    for warning in warnings {
        py.import("monopoly_engine._errors")?.call_method1("warn", (warning.to_string(),))?;
    }
    Ok(())
}
