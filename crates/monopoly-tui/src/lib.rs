//! Internal to monopoly-play: the screens of the terminal game.
