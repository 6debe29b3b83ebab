//! The five programs, from outside: what only a real process can show.

mod chess;
mod free;
mod go;
mod go_analysis;
mod pacman;
mod point24;
mod point24_sheets;
mod sevens;
mod shell;
mod support;
