//! `--rules free`: a bare chess or Go board.

mod chess;
mod face;
mod front;
mod go;

use board_core::free::FreeGame;
use cli::{Job, Result, Task};
use common::Game;

use face::Face;
use front::FreeFront;

/// Does a task that is for the free rules, and leaves any other to `lawful`.
pub fn run_or<B: Face, Tool>(
    task: Task<B::Options, Tool>,
    lawful: fn(Task<B::Options, Tool>) -> Result,
) -> Result {
    match task {
        Task::Shared(job) if is_free::<B>(&job) => job.run::<FreeFront<B>>(),
        task => lawful(task),
    }
}

/// A new game goes by its options, and an old one by its file.
fn is_free<B: Face>(job: &Job<B::Options>) -> bool {
    match job.options() {
        Some(options) => B::is_free(options),
        None => job.recorded_game(B::COMMAND).is_some_and(|game| game == FreeGame::<B>::NAME),
    }
}
