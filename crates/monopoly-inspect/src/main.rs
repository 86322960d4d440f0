//! Shows a Monopoly game's board, cards, rules, odds and traces, and advises on positions.

fn main() {}
