//! The terminal game, driven by keys and by a clock that the tests wind on.

mod between_turns;
mod boards;
mod deal_hints;
mod deals;
mod money;
mod pace;
mod paste;
mod records;
mod review;
mod rig;
mod saves;
mod screens;
mod seats;
mod set_up;
mod settings;
mod short_games;
mod shortage;
mod speed_die;
mod whole_games;
