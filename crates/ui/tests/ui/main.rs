//! Whole sessions, held in memory.

mod beetle;
mod catalogues;
mod chess;
mod clock;
mod coach;
mod go;
mod go_estimate;
mod learn;
mod lesson_answers;
mod openings;
mod pacman;
mod point24;
mod practice;
mod prompt;
mod review;
mod saved_games;
mod sevens;
mod support;
mod viewer;
