/// The most columns, and the most rows, of a maze.
pub(super) const MAX_SIDE: usize = u8::MAX as usize;
/// Room for the largest maze in UTF-16, with plenty of trailing spaces.
pub(super) const MAX_BYTES: usize = 1 << 20;

/// Why a text is no maze. Lines and columns count from 1, as an editor shows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MazeError {
    /// The text is longer than [`Maze::MAX_BYTES`](crate::Maze::MAX_BYTES).
    #[error("too long for a maze, which is at most {MAX_SIDE} × {MAX_SIDE} tiles and 1 MiB")]
    TooLong,
    /// There is nothing but white space.
    #[error("the maze is empty")]
    Empty,
    /// A row is longer than [`Maze::MAX_SIDE`](crate::Maze::MAX_SIDE).
    #[error("line {line}: a maze is at most {MAX_SIDE} tiles wide")]
    TooWide {
        /// The first such row's line.
        line: usize,
    },
    /// There are more rows than [`Maze::MAX_SIDE`](crate::Maze::MAX_SIDE).
    #[error("line {line}: a maze is at most {MAX_SIDE} tiles high")]
    TooHigh {
        /// The line of the first row too many.
        line: usize,
    },
    /// A character has no meaning in a maze.
    #[error("line {line}, column {column}: {character:?} is not a maze character")]
    UnknownCharacter {
        /// The character.
        character: char,
        /// Its line.
        line: usize,
        /// Its column.
        column: usize,
    },
    /// There is no `P`.
    #[error("the maze has no P for Pac-Man")]
    NoPacman,
    /// There is more than one `P`.
    #[error("line {line}, column {column}: a second P")]
    SecondPacman {
        /// The second one's line.
        line: usize,
        /// Its column.
        column: usize,
    },
    /// There is more than one `F`.
    #[error("line {line}, column {column}: a second F")]
    SecondFruit {
        /// The second one's line.
        line: usize,
        /// Its column.
        column: usize,
    },
    /// There is no pellet, small or big.
    #[error("the maze has no pellet")]
    NoPellet,
    /// Pac-Man cannot get to a pellet.
    #[error("line {line}, column {column}: Pac-Man cannot reach this pellet")]
    UnreachablePellet {
        /// The first such pellet's line.
        line: usize,
        /// Its column.
        column: usize,
    },
    /// Pac-Man cannot get to the `F`.
    #[error("line {line}, column {column}: Pac-Man cannot reach the fruit")]
    UnreachableFruit {
        /// The line of the `F`.
        line: usize,
        /// Its column.
        column: usize,
    },
}
