//! Maze files, and `pacman-game maze`.

use std::path::{Path, PathBuf};

use pacman_core::{Maze, MazeError};
use serde_json::json;
use ui::{
    games::pacman::maze::{MazeFault, describe, from_bytes},
    text::Prefs,
};

use crate::{
    failure::{Failure, Result},
    storage::input,
    terminal::out,
};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  pacman-game maze mine.lay")]
pub struct Args {
    /// The maze, or - for standard input
    file: PathBuf,
}

pub fn read(prefs: &Prefs, path: &Path) -> Result<Maze> {
    parse(path)?.map_err(|error| Failure::Bad(MazeFault::of(prefs, error).in_file(prefs, path)))
}

pub fn run(prefs: &Prefs, args: &Args) -> Result {
    let maze = match parse(&args.file)?.map_err(|error| MazeFault::of(prefs, error)) {
        Ok(maze) => maze,
        Err(fault) => {
            if prefs.is_json() {
                out::json(&json!({ "error": fault }))?;
            }
            return Err(Failure::Bad(fault.in_file(prefs, &args.file)));
        }
    };
    if !prefs.is_json() {
        return out::line(describe(prefs, &maze));
    }
    out::json(&json!({
        "width": maze.width(), "height": maze.height(), "pellets": maze.pellets(),
        "big_pellets": maze.big_pellets(), "ghosts": maze.ghosts(),
    }))
}

fn parse(path: &Path) -> Result<Result<Maze, MazeError>> {
    Ok(from_bytes(&input::read_at_most(input::open(path)?, path, Maze::MAX_BYTES + 1)?))
}
