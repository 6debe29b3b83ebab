use alloc::{borrow::ToOwned, vec::Vec};

use crate::maze::{Maze, Spot};

/// The pellets of either size that are still in a maze.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pellets {
    /// A bit for each tile.
    words: Vec<u64>,
    left: u32,
}

impl Pellets {
    /// No pellets, but room for those of any of `mazes`.
    pub fn with_room_for(mazes: &[Maze]) -> Self {
        let words = mazes.iter().map(|maze| maze.food.len()).max().unwrap_or(0);
        Self { words: Vec::with_capacity(words), left: 0 }
    }

    pub fn refill(&mut self, maze: &Maze) {
        maze.food[..].clone_into(&mut self.words);
        self.left = maze.pellets() + maze.big_pellets();
    }

    #[inline]
    pub fn left(&self) -> u32 {
        self.left
    }

    #[inline]
    pub fn contains(&self, spot: Spot) -> bool {
        self.words[spot.index() / 64] >> (spot.index() % 64) & 1 != 0
    }

    /// Takes the pellet at `spot`, and tells whether there was one.
    #[inline]
    pub fn take(&mut self, spot: Spot) -> bool {
        let found = self.contains(spot);
        self.words[spot.index() / 64] &= !(1 << (spot.index() % 64));
        self.left -= u32::from(found);
        found
    }
}

impl Clone for Pellets {
    fn clone(&self) -> Self {
        Self { words: self.words.clone(), left: self.left }
    }

    fn clone_from(&mut self, source: &Self) {
        self.words.clone_from(&source.words);
        self.left = source.left;
    }
}
