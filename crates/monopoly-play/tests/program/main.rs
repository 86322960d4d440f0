//! The program as it is run.

mod flags;
#[cfg(unix)]
mod terminal;
