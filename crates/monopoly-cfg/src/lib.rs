//! Reads and writes Monopoly configuration files, positions and saved games.
