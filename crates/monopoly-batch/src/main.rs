//! Plays Monopoly in batches and reports who wins, with error bars.

fn main() {}
