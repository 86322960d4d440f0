//! The environments, through their public interface.

mod choices;
mod layout;
mod observations;
mod random_play;
mod rewards;
mod story;
mod vectors;
