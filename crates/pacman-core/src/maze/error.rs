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

impl MazeError {
    /// A stable name for the kind of error, such as `no_pacman`.
    pub const fn reason(&self) -> &'static str {
        match self {
            Self::TooLong => "too_long",
            Self::Empty => "empty",
            Self::TooWide { .. } => "too_wide",
            Self::TooHigh { .. } => "too_high",
            Self::UnknownCharacter { .. } => "unknown_character",
            Self::NoPacman => "no_pacman",
            Self::SecondPacman { .. } => "second_pacman",
            Self::SecondFruit { .. } => "second_fruit",
            Self::NoPellet => "no_pellet",
            Self::UnreachablePellet { .. } => "unreachable_pellet",
            Self::UnreachableFruit { .. } => "unreachable_fruit",
        }
    }

    /// The line of the fault, from 1, if it has one.
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::TooWide { line } | Self::TooHigh { line } => Some(line),
            _ => self.place().map(|(line, _)| line),
        }
    }

    /// The column of the fault, from 1, if it is one character.
    pub fn column(&self) -> Option<usize> {
        self.place().map(|(_, column)| column)
    }

    const fn place(&self) -> Option<(usize, usize)> {
        match *self {
            Self::UnknownCharacter { line, column, .. }
            | Self::SecondPacman { line, column }
            | Self::SecondFruit { line, column }
            | Self::UnreachablePellet { line, column }
            | Self::UnreachableFruit { line, column } => Some((line, column)),
            _ => None,
        }
    }
}
