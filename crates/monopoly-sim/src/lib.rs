//! Plays Monopoly in parallel batches: statistics, comparisons, sweeps and look-ahead.
