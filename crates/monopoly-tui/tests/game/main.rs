//! The terminal game, driven by keys and by a clock that the tests wind on.

mod boards;
mod deals;
mod money;
mod pace;
mod paste;
mod records;
mod rig;
mod saves;
mod screens;
mod seats;
mod set_up;
mod settings;
mod whole_games;
