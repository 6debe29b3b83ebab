//! How a ghost finds its way.
//!
//! **Stability:** every choice here, and the draws that it takes, are frozen with the seed.

use common::Rng;
use serde::{Deserialize, Serialize};

use crate::{
    difficulty::{FRIGHTENED_PACE, FULL_PACE, is_one_of},
    direction::{Direction, Exits},
    maze::{Grid, Point, Spot},
};

/// A shy ghost this near to Pac-Man, as the crow flies, turns for its corner.
const SHY_RANGE: i32 = 6;

/// What a ghost is up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// Its touch hurts.
    Hunting,
    /// It flees, and can be eaten.
    Frightened,
    /// It waits on its starting tile, harmless.
    Caged,
}

/// How a ghost hunts. A maze's ghosts take these in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Temper {
    /// Goes straight at Pac-Man.
    Chaser,
    /// Aims four tiles ahead of him.
    Ambusher,
    /// Comes from the side opposite the chaser.
    Flanker,
    /// Chases from afar, and turns away when near.
    Shy,
}

impl Temper {
    #[inline]
    pub(crate) fn of_ghost(number: usize) -> Self {
        [Self::Chaser, Self::Ambusher, Self::Flanker, Self::Shy][number % 4]
    }

    /// The corner that the ghost scatters to.
    fn corner(self, grid: &Grid) -> Aim {
        let (right, bottom) = (i32::from(grid.width) - 1, i32::from(grid.height) - 1);
        match self {
            Self::Chaser => Aim(right, 0),
            Self::Ambusher => Aim(0, 0),
            Self::Flanker => Aim(right, bottom),
            Self::Shy => Aim(0, bottom),
        }
    }
}

/// A place to make for, which may lie in a wall or outside the maze.
#[derive(Clone, Copy)]
struct Aim(i32, i32);

impl Aim {
    #[inline]
    fn squared_distance(self, to: Point) -> i32 {
        let Self(x, y) = to.into();
        (self.0 - x).pow(2) + (self.1 - y).pow(2)
    }
}

impl From<Point> for Aim {
    #[inline]
    fn from(point: Point) -> Self {
        Self(point.x().into(), point.y().into())
    }
}

/// A place in a maze, and the step that led there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Walker {
    pub at: Spot,
    pub heading: Option<Direction>,
}

impl Walker {
    pub fn standing(at: Spot) -> Self {
        Self { at, heading: None }
    }

    #[inline]
    pub fn step(&mut self, grid: &Grid, way: Direction) {
        *self = Self { at: grid[self.at].toward(way), heading: Some(way) };
    }
}

/// What the ghosts go by in one tick.
pub(crate) struct Hunt<'a> {
    pub grid: &'a Grid,
    pub pacman: Walker,
    /// Where the first ghost stood when the tick began.
    pub chaser: Spot,
    pub scattering: bool,
    /// At how many junctions in 16 a ghost turns on a whim.
    pub whims: u32,
}

impl Hunt<'_> {
    fn target(&self, temper: Temper, from: Spot) -> Aim {
        let pacman = Aim::from(self.grid[self.pacman.at].point);
        let (dx, dy) = self.pacman.heading.map_or((0, 0), Direction::offset);
        let ahead = |tiles: i32| Aim(pacman.0 + tiles * dx, pacman.1 + tiles * dy);
        match temper {
            _ if self.scattering => temper.corner(self.grid),
            Temper::Chaser => pacman,
            Temper::Ambusher => ahead(4),
            Temper::Flanker => {
                let (pivot, chaser) = (ahead(2), Aim::from(self.grid[self.chaser].point));
                Aim(2 * pivot.0 - chaser.0, 2 * pivot.1 - chaser.1)
            }
            Temper::Shy if pacman.squared_distance(self.grid[from].point) > SHY_RANGE.pow(2) => {
                pacman
            }
            Temper::Shy => temper.corner(self.grid),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GhostState {
    pub walker: Walker,
    pub mode: Mode,
    /// The tick at whose end the ghost is released, if it is caged.
    pub release: u32,
}

impl GhostState {
    pub fn caged(cage: Spot, release: u32) -> Self {
        Self { walker: Walker::standing(cage), mode: Mode::Caged, release }
    }

    pub fn hunting(at: Spot) -> Self {
        Self { walker: Walker::standing(at), mode: Mode::Hunting, release: 0 }
    }

    /// A fright is the one time when a ghost may turn round in a corridor.
    pub fn frighten(&mut self) {
        if self.mode != Mode::Caged {
            self.mode = Mode::Frightened;
            self.walker.heading = None;
        }
    }

    /// Whether the ghost stands still on this beat, if hunting ghosts go at `pace`.
    #[inline]
    pub fn rests(&self, beat: u32, pace: u32) -> bool {
        match self.mode {
            Mode::Hunting => is_one_of(FULL_PACE.saturating_sub(pace), beat),
            Mode::Frightened => is_one_of(FULL_PACE - FRIGHTENED_PACE, beat),
            Mode::Caged => true,
        }
    }

    /// Whether the ghost takes a second step on this beat, as one faster than Pac-Man must.
    #[inline]
    pub fn hurries(&self, beat: u32, pace: u32) -> bool {
        self.mode == Mode::Hunting && is_one_of(pace.saturating_sub(FULL_PACE), beat)
    }

    /// Follows the corridor, and chooses at a junction.
    #[inline]
    pub fn step(&mut self, temper: Temper, hunt: &Hunt<'_>, rng: &mut Rng) {
        let mut ways = hunt.grid[self.walker.at].ghost_exits.onward(self.walker.heading);
        let way = if ways.len() > 1 { self.choose(ways, temper, hunt, rng) } else { ways.next() };
        if let Some(way) = way {
            self.walker.step(hunt.grid, way);
        }
    }

    fn choose(
        &self,
        ways: Exits,
        temper: Temper,
        hunt: &Hunt<'_>,
        rng: &mut Rng,
    ) -> Option<Direction> {
        if rng.below(16) < hunt.whims {
            return ways.pick(rng);
        }
        let Hunt { grid, pacman, .. } = *hunt;
        let (aim, sign) = match self.mode {
            Mode::Frightened => (grid[pacman.at].point.into(), -1),
            _ => (hunt.target(temper, self.walker.at), 1),
        };
        let here = &grid[self.walker.at];
        ways.min_by_key(|&way| sign * aim.squared_distance(grid[here.toward(way)].point))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Maze;

    /// Where a ghost at `from` aims in a room of 20 × 20, with Pac-Man at (10, 10) heading right
    /// and the chaser at (8, 4).
    fn target(temper: Temper, from: (u8, u8), scattering: bool) -> (i32, i32) {
        let room = "....................\n".repeat(20).replacen('.', "P", 1);
        let Maze { grid, .. } = &room.parse().unwrap();
        let spot = |(x, y)| grid.spot(Point::new(x, y));
        let pacman = Walker { at: spot((10, 10)), heading: Some(Direction::Right) };
        let hunt = Hunt { grid, pacman, chaser: spot((8, 4)), scattering, whims: 0 };
        let Aim(x, y) = hunt.target(temper, spot(from));
        (x, y)
    }

    #[test]
    fn the_shy_ghost_chases_from_afar_and_turns_away_when_near() {
        assert_eq!(target(Temper::Shy, (3, 10), false), (10, 10));
        assert_eq!(target(Temper::Shy, (4, 10), false), (0, 19));
    }

    #[test]
    fn scattering_ghosts_take_a_corner_each() {
        let corners = [0, 1, 2, 3].map(|number| target(Temper::of_ghost(number), (5, 5), true));
        assert_eq!(corners, [(19, 0), (0, 0), (19, 19), (0, 19)]);
    }
}
