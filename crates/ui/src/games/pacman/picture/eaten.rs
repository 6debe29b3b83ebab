//! The animation of an eaten ghost. The rules cage it at once, but its eyes are shown going home.

use pacman_core::{Point, View};

/// For how many ticks the points stay where the ghost was.
const POINTS_STAY: usize = 8;
/// The fewest tiles that an eaten ghost's eyes travel in a tick, on their way to the cage.
const PACE: usize = 2;

#[derive(Debug)]
pub struct Eaten {
    pub ghost: usize,
    points: u32,
    way_home: Vec<Point>,
    /// The tiles that the eyes move in a tick: enough to be home before the ghost is let out.
    pace: usize,
    ticks: usize,
}

impl Eaten {
    /// A ghost that was eaten in the tick that led to `view`.
    pub fn new(view: View<'_>, ghost: u16, points: u32) -> Self {
        let way_home = view.maze().way_to_cage(view.pacman(), ghost.into());
        let pace = way_home.len().div_ceil(view.config().cage().max(1) as usize).max(PACE);
        Self { ghost: ghost.into(), points, way_home, pace, ticks: 0 }
    }

    /// Advances the animation by a tick, and returns whether any of it is still visible.
    pub fn tick(&mut self) -> bool {
        self.ticks += 1;
        self.eyes().is_some() || self.points().is_some()
    }

    pub fn eyes(&self) -> Option<Point> {
        self.way_home.get((self.ticks + 1) * self.pace).copied()
    }

    pub fn points(&self) -> Option<(Point, u32)> {
        self.way_home.first().filter(|_| self.ticks < POINTS_STAY).map(|&at| (at, self.points))
    }
}
