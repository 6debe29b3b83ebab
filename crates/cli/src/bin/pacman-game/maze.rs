//! Maze files, and `pacman-game maze`.

use std::path::{Path, PathBuf};

use cli::{Failure, Result, files, out, say};
use common::{Game, Seat, Seed};
use pacman_core::{Config, Maze, MazeError, PacmanGame};
use serde_json::json;

use crate::picture::{Field, Ink, Motion, Theme};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  pacman-game maze mine.lay")]
pub struct Args {
    /// The maze, or - for standard input
    file: PathBuf,
}

pub fn read(path: &Path) -> Result<Maze> {
    parse(path)?.map_err(|error| Fault::of(error).failure(path))
}

pub fn run(args: &Args) -> Result {
    let maze = match parse(&args.file)?.map_err(Fault::of) {
        Ok(maze) => maze,
        Err(fault) => {
            if out::is_json() {
                out::json(&json!({ "error": fault }))?;
            }
            return Err(fault.failure(&args.file));
        }
    };
    let (width, height, ghosts) = (maze.width(), maze.height(), maze.ghosts());
    let (pellets, big) = (maze.pellets(), maze.big_pellets());
    if out::is_json() {
        return out::json(&json!({
            "width": width, "height": height, "pellets": pellets, "big_pellets": big, "ghosts": ghosts,
        }));
    }
    let game = PacmanGame::new(&Config::default().with_mazes([maze]), Seed::default());
    let (game, theme) = (game.map_err(|error| Failure::Bad(error.to_string()))?, Theme::chosen());
    let field = Field::small((i32::MAX, i32::MAX), game.view(Seat::FIRST), theme);
    field.draw(theme.pen(Ink::BLUE), Motion::Still).lines().try_for_each(out::line)?;
    out::line(say!(
        "pacman-maze-counts",
        width = width,
        height = height,
        pellets = pellets,
        big = big,
        ghosts = ghosts
    ))
}

fn parse(path: &Path) -> Result<Result<Maze, MazeError>> {
    Ok(Maze::from_bytes(&files::read_at_most(files::open(path)?, path, Maze::MAX_BYTES + 1)?))
}

/// A [`MazeError`] in the user's language, and in words that programs can rely on.
#[derive(serde::Serialize)]
struct Fault {
    reason: &'static str,
    message: String,
    line: Option<usize>,
    column: Option<usize>,
}

impl Fault {
    fn of(error: MazeError) -> Self {
        use MazeError::*;

        let (reason, line, column) = match error {
            TooLong => ("too_long", None, None),
            Encoding { line, column } => ("encoding", Some(line), Some(column)),
            Empty => ("empty", None, None),
            TooWide { line } => ("too_wide", Some(line), None),
            TooHigh { line } => ("too_high", Some(line), None),
            UnknownCharacter { line, column, .. } => {
                ("unknown_character", Some(line), Some(column))
            }
            NoPacman => ("no_pacman", None, None),
            SecondPacman { line, column } => ("second_pacman", Some(line), Some(column)),
            SecondFruit { line, column } => ("second_fruit", Some(line), Some(column)),
            NoPellet => ("no_pellet", None, None),
            UnreachablePellet { line, column } => ("unreachable_pellet", Some(line), Some(column)),
            UnreachableFruit { line, column } => ("unreachable_fruit", Some(line), Some(column)),
            _ => {
                return Self {
                    reason: "bad",
                    message: error.to_string(),
                    line: None,
                    column: None,
                };
            }
        };
        let character = match error {
            UnknownCharacter { character, .. } => format!("{character:?}"),
            _ => String::new(),
        };
        let id = format!("pacman-maze-{reason}");
        Self {
            reason,
            message: say!(id, most = Maze::MAX_SIDE, character = character),
            line,
            column,
        }
    }

    fn failure(self, path: &Path) -> Failure {
        let (file, cause) = (path.display(), self.message);
        Failure::Bad(match (self.line, self.column) {
            (Some(line), Some(column)) => {
                say!("pacman-at-column", file = file, line = line, column = column, cause = cause)
            }
            (Some(line), None) => say!("at-line", file = file, line = line, cause = cause),
            (None, _) => say!("in-file", file = file, cause = cause),
        })
    }
}
