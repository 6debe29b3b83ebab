//! Whole sessions, held in memory.

mod catalogues;
mod prompt;
mod support;
