//! Breadth-first floods through a maze.

use alloc::vec::Vec;

use super::grid::{Grid, Spot};
use crate::direction::Exits;

/// The steps from each tile to the nearest of some sources. Its memory serves flood after flood,
/// and a flood that stops early costs only the tiles that it reached.
#[derive(Clone, Debug, Default)]
pub(crate) struct Distances {
    steps: Vec<u16>,
    queue: Vec<Spot>,
}

impl Distances {
    const UNREACHED: u16 = u16::MAX;

    /// Spreads from `sources`, leaving each tile by its `exits`.
    pub fn flood(
        &mut self,
        grid: &Grid,
        sources: impl IntoIterator<Item = Spot>,
        exits: impl Fn(Spot) -> Exits,
    ) {
        self.flood_until(grid, sources, exits, |_, _| false);
    }

    /// Floods until a tile and its steps meet `is_goal`, and gives that tile. Every tile that is as
    /// near has been reached by then.
    #[inline]
    pub fn flood_until(
        &mut self,
        grid: &Grid,
        sources: impl IntoIterator<Item = Spot>,
        exits: impl Fn(Spot) -> Exits,
        mut is_goal: impl FnMut(Spot, u16) -> bool,
    ) -> Option<Spot> {
        self.queue.drain(..).for_each(|spot| self.steps[spot.index()] = Self::UNREACHED);
        self.steps.resize(grid.spots().len(), Self::UNREACHED);
        sources.into_iter().for_each(|source| self.reach(source, 0));
        let mut done = 0;
        while let Some(&spot) = self.queue.get(done) {
            done += 1;
            let steps = self.steps[spot.index()];
            if is_goal(spot, steps) {
                return Some(spot);
            }
            exits(spot).for_each(|way| self.reach(grid[spot].toward(way), steps + 1));
        }
        None
    }

    #[inline]
    fn reach(&mut self, spot: Spot, steps: u16) {
        if self.steps[spot.index()] == Self::UNREACHED {
            self.steps[spot.index()] = steps;
            self.queue.push(spot);
        }
    }

    /// The steps to `spot`, if the flood got there.
    #[inline]
    pub fn get(&self, spot: Spot) -> Option<u16> {
        Some(self.steps[spot.index()]).filter(|&steps| steps != Self::UNREACHED)
    }

    /// The tiles that the flood got to, the nearest first.
    pub fn reached(&self) -> &[Spot] {
        &self.queue
    }
}
