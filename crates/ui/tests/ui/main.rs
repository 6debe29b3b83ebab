//! Whole sessions, held in memory.

mod beetle;
mod catalogues;
mod chess;
mod clock;
mod go;
mod pacman;
mod point24;
mod prompt;
mod saved_games;
mod sevens;
mod support;
