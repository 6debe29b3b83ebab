//! Whole sessions, held in memory.

mod catalogues;
mod prompt;
mod saved_games;
mod support;
