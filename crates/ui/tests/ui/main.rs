//! Whole sessions, held in memory.

mod catalogues;
mod clock;
mod go;
mod pacman;
mod prompt;
mod saved_games;
mod support;
