//! Monopoly in the terminal, against people or computers.

fn main() {}
