//! A limit on Python code that plays games from within a game.
//!
//! Python counts only its own frames, and a game's are so much larger that the stack would
//! overflow first. Games on other threads would use up the threads instead.

use std::cell::Cell;

use pyo3::exceptions::PyRecursionError;
use pyo3::prelude::*;

const DEEPEST: u32 = 32;

thread_local! {
    static HERE: Cell<Depth> = const { Cell::new(Depth(0)) };
}

/// How many calls from the engine to Python are in progress around a game.
#[derive(Clone, Copy)]
pub(crate) struct Depth(u32);

impl Depth {
    /// That of a game which is made now, whichever thread will play it.
    pub(crate) fn here() -> Self {
        HERE.get()
    }

    /// Calls Python code from a game at this depth.
    pub(crate) fn call<T>(self, call: impl FnOnce(Python<'_>) -> PyResult<T>) -> PyResult<T> {
        let outside = HERE.get();
        let depth = self.0.max(outside.0) + 1;
        if depth > DEEPEST {
            let message = format!("calls between Python and its games go at most {DEEPEST} deep");
            return Err(PyRecursionError::new_err(message));
        }
        HERE.set(Self(depth));
        let answer = Python::attach(call);
        HERE.set(outside);
        answer
    }
}
