//! The screens of the terminal game. They hold no rules: whatever is allowed, the engine says.
//!
//! [`App`] is the game as a function of keys and time, and [`run`] connects it to a terminal.
//!
//! This crate is internal to `monopoly-play`, and may change in any release.

mod app;
mod dialog;
mod key;
mod lobby;
mod playback;
mod saves;
mod screen;
mod session;
mod settings;
mod table;
mod terminal;
mod theme;
mod widget;

pub use app::{App, Options};
pub use key::Key;
pub use saves::SaveFolder;
pub use terminal::{has_terminal, run};
