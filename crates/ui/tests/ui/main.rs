//! Whole sessions, held in memory.

mod catalogues;
