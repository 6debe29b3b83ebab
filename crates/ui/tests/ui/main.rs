//! Whole sessions, held in memory.

mod catalogues;
mod clock;
mod go;
mod prompt;
mod saved_games;
mod support;
