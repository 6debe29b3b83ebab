//! Maze files, and `pacman-game maze`.

use std::path::{Path, PathBuf};

use common::{Game, Seat, Seed};
use pacman_core::{Config, Maze, MazeError, PacmanGame};
use serde_json::json;
use ui::{
    games::pacman::{
        maze::MazeFault,
        picture::{
            field::{Field, Motion},
            theme::{Colour, Theme},
        },
    },
    say,
    text::prefs::Prefs,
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
    let (width, height, ghosts) = (maze.width(), maze.height(), maze.ghosts());
    let (pellets, big) = (maze.pellets(), maze.big_pellets());
    if prefs.is_json() {
        return out::json(&json!({
            "width": width, "height": height, "pellets": pellets, "big_pellets": big, "ghosts": ghosts,
        }));
    }
    let game = PacmanGame::new(&Config::default().with_mazes([maze]), Seed::default());
    let (game, theme) = (game.map_err(|error| Failure::Bad(error.to_string()))?, Theme::of(prefs));
    let field = Field::small((i32::MAX, i32::MAX), game.view(Seat::FIRST), theme);
    field.draw(theme.pen(Colour::BLUE), Motion::Still).lines().try_for_each(out::line)?;
    out::line(say!(
        prefs,
        "pacman-maze-counts",
        width = width,
        height = height,
        pellets = pellets,
        big = big,
        ghosts = ghosts
    ))
}

fn parse(path: &Path) -> Result<Result<Maze, MazeError>> {
    Ok(Maze::from_bytes(&input::read_at_most(input::open(path)?, path, Maze::MAX_BYTES + 1)?))
}
