//! Describes a maze, and gives the messages for an invalid one.

use std::path::Path;

use common::{Game, Seat, Seed};
use pacman_core::{Config, Maze, MazeError, PacmanGame};
use ratatui::layout::Size;

use super::picture::{field::Field, theme::Theme};
use crate::{say, text::Prefs};

/// A drawing of the whole maze at the start of a game, with its size and counts of its contents.
pub fn describe(prefs: &Prefs, maze: &Maze) -> String {
    let game = PacmanGame::new(&Config::default().with_mazes([maze.clone()]), Seed::default());
    let picture = |game: PacmanGame| {
        Field::small(Size::MAX, game.view(Seat::FIRST), Theme::of(prefs)).printed()
    };
    let counts = say!(
        prefs,
        "pacman-maze-counts",
        width = maze.width(),
        height = maze.height(),
        pellets = maze.pellets(),
        big = maze.big_pellets(),
        ghosts = maze.ghosts()
    );
    format!("{}\n{counts}", game.map(picture).unwrap_or_default())
}

/// The maze in a file. Bytes that do not decode are reported as unknown characters.
pub fn from_bytes(bytes: &[u8]) -> Result<Maze, MazeError> {
    match bytes.len() {
        ..=Maze::MAX_BYTES => board_core::text::Decoding::default().decode(bytes).text().parse(),
        _ => Err(MazeError::TooLong),
    }
}

/// A [`MazeError`] as a message in the user's language, with a stable `reason` for programs.
#[derive(serde::Serialize)]
pub struct MazeFault {
    reason: &'static str,
    message: String,
    line: Option<usize>,
    column: Option<usize>,
}

impl MazeFault {
    pub fn of(prefs: &Prefs, error: MazeError) -> Self {
        let (reason, line, column) = (error.reason(), error.line(), error.column());
        let character = match error {
            MazeError::UnknownCharacter { character, .. } => format!("{character:?}"),
            _ => String::new(),
        };
        let id = format!("pacman-maze-{reason}");
        Self { reason, message: say!(prefs, id, most = Maze::MAX_SIDE, character), line, column }
    }

    /// The message with its file, line and column.
    pub fn in_file(self, prefs: &Prefs, path: &Path) -> String {
        let (file, cause) = (path.display(), self.message);
        match (self.line, self.column) {
            (Some(line), Some(column)) => {
                say!(prefs, "pacman-at-column", file, line, column, cause)
            }
            (Some(line), None) => say!(prefs, "at-line", file, line, cause),
            (None, _) => say!(prefs, "in-file", file, cause),
        }
    }
}
