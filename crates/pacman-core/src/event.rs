use serde::{Deserialize, Serialize};

use crate::maze::Point;

/// Something that happened in a tick. Ghosts are numbered from 0, as a view lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// Pac-Man ate a pellet.
    #[non_exhaustive]
    Pellet {
        /// Where it lay.
        at: Point,
    },
    /// Pac-Man ate a big pellet, and the ghosts at large are frightened.
    #[non_exhaustive]
    BigPellet {
        /// Where it lay.
        at: Point,
    },
    /// The fright wore off.
    FrightEnded,
    /// A hunting ghost touched Pac-Man.
    #[non_exhaustive]
    Hurt {
        /// The ghost, or the first of several.
        ghost: u16,
        /// The health that he has left.
        health: u8,
    },
    /// Pac-Man ate a frightened ghost, which is now caged.
    #[non_exhaustive]
    GhostEaten {
        /// The ghost.
        ghost: u16,
        /// What it was worth.
        points: u32,
    },
    /// A caged ghost was let out.
    #[non_exhaustive]
    GhostReleased {
        /// The ghost.
        ghost: u16,
    },
    /// Fruit entered the maze.
    #[non_exhaustive]
    FruitAppeared {
        /// Where it entered.
        at: Point,
    },
    /// Pac-Man ate the fruit.
    #[non_exhaustive]
    FruitEaten {
        /// What it was worth.
        points: u32,
        /// The health that he now has.
        health: u8,
    },
    /// The fruit left uneaten.
    FruitLeft,
    /// Pac-Man ate a maze's last pellet. The next maze, if there is one, is already set up.
    #[non_exhaustive]
    LevelCleared {
        /// The level that was cleared, counted from 1.
        level: u32,
    },
}
