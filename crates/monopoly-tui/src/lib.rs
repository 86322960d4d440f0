//! The screens of the terminal game. They hold no rules: whatever is allowed, the engine says.
//!
//! [`App`] is the game as a function of keys and time, and [`run`] connects it to a terminal.
//!
//! This crate is internal to `monopoly-play`, and may change in any release.

mod app;
mod background;
mod command;
mod dialog;
mod game_screen;
mod help;
mod key;
mod log;
mod names;
mod panel;
mod playback;
mod review_screen;
mod saves;
mod settings;
mod setup_screen;
mod shown_game;
mod terminal;
mod theme;
mod widget;

pub use app::{App, Options};
pub use key::Key;
pub use saves::{Kept, SaveFolder};
pub use terminal::{has_terminal, run};
